#include "core/record/Lock.h"
#include "core/record/RunFolder.h"
#include "core/steps/Failure.h"
#include "core/supervise/BazelOutcome.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestRunFiles : public QObject
{
    Q_OBJECT

private slots:
    void tellsWhyRealBazelEnded()
    {
        const QList<std::tuple<QString, int, Ending>> cases{
            {"compiler-oom-killed", 1, Ending::Killed},    {"mixed-memory-oom", 1, Ending::Killed},
            {"server-killed", 37, Ending::Killed},         {"compile-error", 1, Ending::Failed},
            {"download-failure", 1, Ending::NetworkFault}, {"disk-full", 1, Ending::Failed},
            {"unknown-flag", 2, Ending::Failed},           {"lock-noblock", 9, Ending::Busy}};
        for (const auto& [name, status, kind] : cases) {
            const QStringList files = glob(sourcePath("tests/data/bazel-logs/*-" + name + ".log"));
            QVERIFY(!files.isEmpty());
            for (const QString& file : files)
                QVERIFY2(readBazelOutcome(status, textOf(file), {"--jobs=2"}, false).ending == kind, qPrintable(file));
        }
        QCOMPARE(readBazelOutcome(2, "ERROR: --x=3 :: Unrecognized option: --x=3\n", {"--x=3"}, false).flag, "--x");
    }

    void aFailureQuotesTheCompilersOwnLine()
    {
        VERIFY_HAS(
            explainFailure(Stage::Build, 1, diagnoseFile(sourcePath("tests/data/bazel-logs/6.5.0-keep-going.log"), 0))
                .message,
            "bad/syntax.cc:1:18: error: 'undeclared_name' was not declared");
        VERIFY_HAS(explainFailure(Stage::Build, 1,
                                  diagnoseFile(sourcePath("tests/data/bazel-logs/7.4.1-missing-dependency.log"), 0))
                       .message,
                   "no such package 'not/there'");
    }

    void configuringBacksUpOnlyWhatDiffers()
    {
        const QString file = put(newFolder() + "/.tf_configure.bazelrc", "mine");
        const WriteFiles step{.files = {{file, "new"}}};
        VERIFY_OK(step.write());
        VERIFY_HAS(step.write()->join(' '), "up to date");
        QCOMPARE(textOf(file + ".bak"), "mine");
        VERIFY_OK((WriteFiles{.files = {{file, "newer"}}}.write()));
        QVERIFY(!QFile::exists(file + ".bak.2"));
        put(file, "newer, and edited");
        VERIFY_OK(step.write());
        QCOMPARE(textOf(file + ".bak.2"), "newer, and edited");
    }

    void deliveryKeepsAnEarlierWheel()
    {
        const QString from = newFolder();
        const QString to = newFolder();
        put(from + "/t-cp39-x.whl", "other");
        put(from + "/t-cp311-x.whl", "new");
        put(from + "/include/a/b.h", "header");
        put(to + "/t-cp311-x.whl", "old");
        QCOMPARE((DeliverFiles{from + "/*-cp311-*.whl", {from + "/include"}, to}.copy()), to + "/t-cp311-x.whl");
        QCOMPARE(textOf(to + "/t-cp311-x.whl") + textOf(to + "/t-cp311-x.whl.bak") + textOf(to + "/include/a/b.h"),
                 "newoldheader");
        VERIFY_FAILS((DeliverFiles{from + "/*.tar.gz", {}, to}.copy()), "left nothing");
    }

    void aRunWithoutItsSupervisorIsInterrupted()
    {
        const RunFolder run = RunFolder::create({}, {}).value();
        QCOMPARE(QFile::permissions(run.path()) & (QFile::ExeGroup | QFile::ExeOther), QFile::Permissions());
        const RunState written{.title = "x",
                               .steps = {Stage::Build},
                               .progress = {1, 2},
                               .actions = {{"a.cc", 1_GiB}},
                               .failure = Failure{{"a", "b"}, Kind::DiskFull, {3, 40, "c"}}};
        VERIFY_OK(run.write(written));
        auto lock = takeLock(run.lockFile());
        QCOMPARE(toJson(run.state().value()), toJson(written));
        lock.reset();
        QCOMPARE(run.state()->status, RunStatus::Interrupted);
    }
};

const bool addedRunFiles = addTest<TestRunFiles>();

} // namespace tfw::test

#include "TestRunFiles.moc"
