#include "core/base/Locations.h"
#include "core/source/Diff.h"
#include "core/source/PracticeProject.h"
#include "tests/support/Builds.h"
#include "tests/support/SmallDisk.h"

#include <QDirIterator>

namespace tfw::test {

class TestFullDisk : public QObject
{
    Q_OBJECT

    static QMap<QString, QString> contentsOf(const QString& folder)
    {
        QMap<QString, QString> digests;
        for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();) {
            const QString path = entry.next();
            digests.insert(path, sha256OfFile(path));
        }
        return digests;
    }

private slots:
    void everyCommandThatWritesFailsAndKeepsWhatWasThere_data()
    {
        QTest::addColumn<bool>("isCacheFull");
        QTest::newRow("all on one disk") << true;
        QTest::newRow("with room for temporary files") << false;
    }

    void everyCommandThatWritesFailsAndKeepsWhatWasThere()
    {
        QFETCH(bool, isCacheFull);
        const SmallDisk disk(4_MiB);
        if (!disk.isMounted())
            QSKIP("Only root can mount a small disk.");
        const Environment there{{"XDG_CONFIG_HOME", disk.path + "/config"},
                                {"XDG_DATA_HOME", disk.path + "/data"},
                                {"XDG_CACHE_HOME", isCacheFull ? disk.path + "/cache" : newFolder()}};
        const QString source = disk.path + "/source";
        must(unpackPracticeProject(source));
        put(source + "/edited", "1\nuncommitted\n");
        const QString patch =
            "patches="
            + put(newFolder() + "/p", QString::fromUtf8(makeDiff("edited", "1\nuncommitted\n", "2\nuncommitted\n")));
        const QString rcFile = put(disk.path + "/theirs.bazelrc", "build --config=cuda\n");
        QCOMPARE(cli({"configure", "--source", source, "--save-profile", "mine"}, there).exitCode, 0);
        disk.fill();
        const QMap<QString, QString> before = contentsOf(disk.path);

        QList<QStringList> commands{{"patch", "apply", "--source", source, "--set", patch},
                                    {"configure", "--source", source, "--jobs", "7", "--set", "bazel_flags=-s"},
                                    {"options", "--source", source, "--save-profile", "another"},
                                    {"build", "--source", source, "--skip-checks", "--detach"},
                                    {"profile", "create", "new", "--source", source},
                                    {"profile", "edit", "mine", "--set", "jobs=3"},
                                    {"profile", "rename", "mine", "renamed"},
                                    {"profile", "duplicate", "mine", "copy"},
                                    {"profile", "import", rcFile}};
        if (isCacheFull)
            commands.append(QStringList{"configure", "--practice"});
        for (const QStringList& command : std::as_const(commands)) {
            const Output output = cli(command, there);
            const QByteArray what = (command.join(' ') + ": " + output.out + output.err).toUtf8();
            QVERIFY2(output.exitCode != 0 && output.err.contains("No space left on device"), what.constData());
            QVERIFY2(contentsOf(disk.path) == before, what.constData());
        }
        disk.makeRoom();
        for (const QStringList& command : {commands.first(), QStringList{"configure", "--practice"}})
            QCOMPARE(cli(command, there).exitCode, 0);
    }

    void aResultThatCannotBePrintedIsAFailure()
    {
        const Output output =
            run({"/bin/sh", {"-c", R"("$0" profile schema >/dev/full)", locations::sibling("tfwizard-cli")}}).value();
        QCOMPARE(output.exitCode, 1);
        VERIFY_HAS(output.err, "standard output");
    }

    void aPracticeProjectThatWasEmptiedIsRestored()
    {
        const QString file = practiceCopy() + "/WORKSPACE";
        const QString whole = textOf(file);
        put(file);
        VERIFY_OK(unpackPracticeProject(parentOf(file)));
        QCOMPARE(textOf(file), whole);
    }

    void aBuildWhoseRecordsHaveNoRoomPausesAndCarriesOn()
    {
        const SmallDisk disk(16_MiB);
        if (!disk.isMounted())
            QSKIP("Only root can mount a small disk.");
        const QByteArray usualData = qgetenv("XDG_DATA_HOME");
        const auto restore = qScopeGuard([&] { qputenv("XDG_DATA_HOME", usualData); });
        qputenv("XDG_DATA_HOME", disk.path.toUtf8());
        const QString gate = newFolder() + "/gate";
        Workspace workspace({gated(gate)});
        workspace.start({"--set", "disk_reserve=0"});

        for (const bool stops : {false, true}) {
            QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 1, patience);
            disk.fill();
            QTRY_COMPARE_WITH_TIMEOUT(workspace.state().status, RunStatus::Paused, patience);
            QTRY_VERIFY_WITH_TIMEOUT(cli({"runs", workspace.run.id(), "--json"}).out.contains("may be full"), patience);
            if (stops)
                VERIFY_HAS(cli({"stop"}).out, "Stopped");
            disk.makeRoom();
            QTRY_VERIFY_WITH_TIMEOUT(workspace.state().status != RunStatus::Paused, patience);
            VERIFY_HAS(workspace.log(), "may be full");
        }
        put(gate);
        QCOMPARE(cli({"resume"}).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
    }
};

const bool addedFullDisk = addTest<TestFullDisk>();

} // namespace tfw::test

#include "TestFullDisk.moc"
