#include "core/base/Command.h"
#include "core/base/Redaction.h"
#include "core/base/Version.h"
#include "core/profile/Library.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace tfw::test {

class TestBase : public QObject
{
    Q_OBJECT

private slots:
    void readsSizes()
    {
        QCOMPARE(Bytes::parse("3G"), 3_GiB);
        QCOMPARE(Bytes::parse(" 1.5 gib "), 1536_MiB);
        QCOMPARE(Bytes::parse("2048"), 2_GiB);
        for (const QString& bad : QStringList{"", "-1G", "1,5G", "3X", "G", "999999999999T"})
            QVERIFY2(!Bytes::parse(bad), qPrintable(bad));
        QCOMPARE((1536_MiB).toSetting(), "1.5G");
        QCOMPARE((1100_MiB).toSetting(), "1100M");
    }

    void rangesCountAsFarAsTheyAreSpelled()
    {
        const auto within = [](const QString& range, const QString& version) {
            return VersionRange::parse(range).contains(Version::fromString(version));
        };
        QVERIFY(within("-2.3", "2.3.4") && within("2.9-2.10", "2.10") && within("2.0", "2.0.1") && within("", "1")
                && within("4-7", "7.4.1"));
        QVERIFY(!within("-2.3", "2.4") && !within("2.10-", "2.9") && !within("2.1", "2.10") && !within("-2.0", "2.1"));
    }

    void quotedWordsComeBackFromBothTheSplitterAndTheShell()
    {
        const QString alphabet = "a 'b\"\\$#`*;é=\t";
        QRandomGenerator random(1);
        QStringList words;
        for (int i = 0; i < 300; ++i) {
            QString& word = words.emplace_back();
            for (int length = random.bounded(7); length > 0; --length)
                word += alphabet[random.bounded(alphabet.size())];
        }
        QCOMPARE(splitWords(joinWords(words)), words);
        QCOMPARE(outputOf({"/bin/sh", {"-c", "printf '%s\\n' " + joinWords(words)}}), words.join('\n') + '\n');
        QVERIFY(!splitWords("a 'b"));
    }

    void backupsNeverReplaceEachOther()
    {
        const QString file = put(newFolder() + "/rc", "one");
        QCOMPARE(backUp(file), file + ".bak");
        QCOMPARE(backUp(file), file + ".bak");
        put(file, "two");
        QCOMPARE(backUp(file), file + ".bak.2");
        QCOMPARE(textOf(file + ".bak"), "one");
    }

    void aStarInAFoldersNameIsNoPattern()
    {
        const QString root = newFolder();
        const QString own = put(root + "/a*b/x.json");
        put(root + "/another-b/y.json");
        QCOMPARE(glob(root + "/a*b/*.json"), QStringList{own});
        QCOMPARE(glob(root + "/*/*.json").size(), 2);
        const QStringList odd{put(root + "/v/[1]?.o"), put(root + "/v-2/[1]?.o")};
        put(root + "/v/1x.o");
        put(root + "/.v/[1]?.o");
        QVERIFY(QFile::link("nowhere", root + "/v/[1]?gone.o"));
        QCOMPARE(glob(root + "/*/[1]?*.o"), odd);
    }

    void bytesThatAreNoTextAreRefusedByLine()
    {
        const QString file = newFolder() + "/rc";
        must(writeFile(file, "# größe\nbuild --python_path=/home/j\xf6rg/python\n"));
        VERIFY_FAILS(readText(file), "line 2");
        VERIFY_FAILS(importFile(file), "line 2");
    }

    void passwordsAreHiddenInAnyAddress()
    {
        for (const QString& text :
             QStringList{"--repo_env=https_proxy=alice:s3cr@proxy:8080", "HTTP_PROXY='alice:s3cr/x@proxy'",
                         "https_proxy=http://alice:12/s3cr@x@proxy", "--remote_cache=https://alice:a/s3cr@proxy/x"})
            QVERIFY2(!withoutSecrets(text).contains("s3cr") && withoutSecrets(text).contains("@proxy"),
                     qPrintable(text));
        const QString harmless = "https_proxy=http://proxy:8080 https://host:8080/a@b";
        QCOMPARE(withoutSecrets(harmless), harmless);
    }

    void refusesWhatIsNoSmallFile()
    {
        VERIFY_FAILS(readFile("/dev/zero"), "not a regular file");
        VERIFY_FAILS(readFile(put(newFolder() + "/big", "12345"), Bytes(4)), "larger than");
    }

    void aHangingCommandIsKilledWithItsChildren()
    {
        const QString mark = newFolder() + "/pid";
        VERIFY_FAILS(
            run({"/bin/sh", {"-c", "sleep 100 & echo $! > " + quoteWord(mark) + "; wait"}}, std::chrono::seconds(1)),
            "no answer");
        QTRY_VERIFY(textOf("/proc/" + textOf(mark).trimmed() + "/cmdline").isEmpty());
        VERIFY_FAILS(run({"/no/such/program"}), "does not start");
    }
};

const bool addedBase = addTest<TestBase>();

} // namespace tfw::test

#include "TestBase.moc"
