#include "core/base/Files.h"
#include "core/source/Diff.h"
#include "core/source/Patches.h"
#include "tests/support/Makings.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestPatches : public QObject
{
    Q_OBJECT

    static QString patchFile(const QByteArray& text) { return put(newFolder() + "/p.patch", QString::fromUtf8(text)); }

private slots:
    void gitsOwnPatchesApplyOnceAndComeOffAgain()
    {
        const QString work = newFolder();
        put(work + "/a b/größe.txt", "1\n2\n3\n");
        put(work + "/gone", "x");
        commitAll(work, "base");
        const QString archive = newFolder();
        git(work, {"checkout-index", "--all", "--prefix=" + archive + '/'});
        QStringList patches;
        for (const QString& line : QStringList{"two", "deux"}) {
            put(work + "/a b/größe.txt", "1\n" + line + "\n3\n");
            putScript(work + "/new/tool", line);
            QFile::remove(work + "/gone");
            commitAll(work);
            patches.append(git(work, {"format-patch", "-1", "-o", newFolder()}));
        }

        VERIFY_HAS(applyPatches(archive, patches.mid(0, 1), PatchDirection::Apply).value().join('\n'), "Applied");
        QCOMPARE(applyPatches(archive, patches, PatchDirection::Apply).value(),
                 (QStringList{patches[0] + " is applied already", "Applied " + patches[1]}));
        QCOMPARE(applyPatches(archive, patches, PatchDirection::Apply).value().filter("already").size(), 2);
        QCOMPARE(textOf(archive + "/a b/größe.txt"), "1\ndeux\n3\n");
        QVERIFY(isProgram(archive + "/new/tool") && !QFile::exists(archive + "/gone"));
        VERIFY_OK(applyPatches(archive, patches, PatchDirection::Undo));
        QCOMPARE(textOf(archive + "/a b/größe.txt") + textOf(archive + "/gone"), "1\n2\n3\nx");
        QVERIFY(!QFile::exists(archive + "/new/tool"));
    }

    void oneThatFailsChangesNothing()
    {
        const QString root = newFolder();
        put(root + "/a", "1\n");
        put(root + "/b", "other\n");
        QVERIFY(QFile::link(newFolder(), root + "/out"));
        const QString good = patchFile(makeDiff("a", "1\n", "2\n"));
        const QMap<QString, QByteArray> bad{
            {"b: patch does not apply", makeDiff("b", "1\n", "2\n")},
            {"../c is not a file of the checkout", makeDiff("../c", "1\n", "2\n")},
            {"out/c is not a file of the checkout", "--- /dev/null\n+++ b/out/c\n@@ -0,0 +1 @@\n+x\n"},
            {"No valid patches", "hello"},
            {"corrupt patch at line", "--- a/a\n+++ b/a\n@@ -1,5 +1 @@\n-1\n"}};
        for (const auto& [cause, text] : bad.asKeyValueRange())
            VERIFY_FAILS(applyPatches(root, {good, patchFile(text)}, PatchDirection::Apply), cause);
        QCOMPARE(textOf(root + "/a"), "1\n");
    }

    void aPatchWithWindowsLineBreaksApplies()
    {
        const QString root = newFolder();
        put(root + "/a", "moved\n0\n1\n2\n");
        VERIFY_OK(applyPatches(
            root, {patchFile("\xef\xbb\xbf--- a.orig\r\n+++ a\r\n@@ -1,3 +1,3 @@\r\n 0\r\n-1\r\n+one\r\n 2")},
            PatchDirection::Apply));
        QCOMPARE(*readFile(root + "/a"), "moved\n0\none\n2\n");
    }

    void aLookAlikeFurtherDownIsLeftAlone()
    {
        const QByteArray rule = "rule(\n  deps = [\n    'a',\n    'b',\n%1  ],\n  x = 1,\n)\n";
        const auto ruleWith = [&](const char* line) { return QByteArray(rule).replace("%1", line); };
        const QByteArray before = ruleWith("") + ruleWith("    'c',\n");
        const QByteArray after = ruleWith("    'c',\n") + ruleWith("    'c',\n");
        const QString root = newFolder();
        const QString file = put(root + "/BUILD", QString::fromUtf8(before));
        const QStringList patch{patchFile(makeDiff("BUILD", before, after))};

        VERIFY_HAS(applyPatches(root, patch, PatchDirection::Undo).value().join('\n'), "is not applied");
        QCOMPARE(*readFile(file), before);
        VERIFY_HAS(applyPatches(root, patch, PatchDirection::Apply).value().join('\n'), "Applied");
        QCOMPARE(*readFile(file), after);
        put(file, "# mine\n" + textOf(file));
        VERIFY_HAS(applyPatches(root, patch, PatchDirection::Apply).value().join('\n'), "applied already");
        VERIFY_OK(applyPatches(root, patch, PatchDirection::Undo));
        QCOMPARE(*readFile(file), "# mine\n" + before);
    }

    void newFilesLandWhereTheyAreMeant_data()
    {
        QTest::addColumn<QByteArray>("patch");
        QTest::addColumn<QString>("path");
        const auto creating = [](const QByteArray& name) {
            return "--- /dev/null\n+++ " + name + "\n@@ -0,0 +1 @@\n+x\n";
        };
        QTest::newRow("no prefix") << creating("a/b/new.h") << "a/b/new.h";
        QTest::newRow("no prefix, in a new folder") << creating("fresh/new.h") << "fresh/new.h";
        QTest::newRow("the usual prefix") << creating("b/fresh/new.h") << "fresh/new.h";
        QTest::newRow("a copy of the tree") << creating("mine/a/b/new.h") << "a/b/new.h";
        QTest::newRow("empty") << QByteArray(
            "diff --git a/a/e.py b/a/e.py\nnew file mode 100644\nindex 0000000..e69de29\n")
                               << "a/e.py";
    }

    void newFilesLandWhereTheyAreMeant()
    {
        QFETCH(QByteArray, patch);
        QFETCH(QString, path);
        const QString root = newFolder();
        put(root + "/a/b/old.h");
        VERIFY_OK(applyPatches(root, {patchFile(patch)}, PatchDirection::Apply));
        QVERIFY(QFile::exists(root + '/' + path));
        VERIFY_OK(applyPatches(root, {patchFile(patch)}, PatchDirection::Undo));
        QVERIFY(!QFile::exists(root + '/' + path));
    }

    void anotherProfilesPatchComesOffUnlessItWasCommitted()
    {
        const QString root = newFolder();
        put(root + "/a", "1\n");
        commitAll(root);
        const QString patch = patchFile(makeDiff("a", "1\n", "2\n"));
        VERIFY_OK(applyPatches(root, {patch}, PatchDirection::Apply));
        QVERIFY(QFile::rename(patch, patch + ".gone"));
        VERIFY_HAS(applyPatches(root, {}, PatchDirection::Apply).value().join('\n'), "taken off");
        QCOMPARE(textOf(root + "/a"), "1\n");

        VERIFY_OK(applyPatches(root, {patch + ".gone"}, PatchDirection::Apply));
        commitAll(root);
        QCOMPARE(applyPatches(root, {}, PatchDirection::Apply).value(), QStringList());
        QCOMPARE(textOf(root + "/a"), "2\n");
    }

    void aPatchWithoutARecordIsRecognised()
    {
        const QString root = newFolder();
        put(root + "/a", "2\n");
        const QStringList patch{patchFile(makeDiff("a", "1\n", "2\n"))};
        VERIFY_HAS(applyPatches(root, patch, PatchDirection::Apply).value().join('\n'), "applied already");
        put(root + "/a", "1\n"); // as after `git checkout .`
        VERIFY_HAS(applyPatches(root, patch, PatchDirection::Apply).value().join('\n'), "Applied");
        put(root + "/a", "mine\n");
        VERIFY_FAILS(applyPatches(root, patch, PatchDirection::Undo), "does not apply");
        VERIFY_HAS(applyPatches(root, {}, PatchDirection::Apply).value().join('\n'), "cannot be taken off");
        QCOMPARE(textOf(root + "/a"), "mine\n");
    }
};

const bool addedPatches = addTest<TestPatches>();

} // namespace tfw::test

#include "TestPatches.moc"
