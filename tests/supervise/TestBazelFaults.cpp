#include "tests/supervise/FakeRun.h"

#include <csignal>

using namespace std::chrono_literals;

namespace tfw::test {

/// What the supervisor makes of each way in which Bazel can end.
class TestBazelFaults : public QObject
{
    Q_OBJECT

    using Program = FakeRun::Program;

    static void failToDownload(FakeRun& run)
    {
        run.exit(FakeRun::BuildFailed,
                 "ERROR: Error downloading [https://example.invalid/a.zip] to /a.zip: Unknown host: example.invalid");
    }

    static void loseCompiler(FakeRun& run, const QString& source)
    {
        FakeProcess& compiler = run.compile(source, 900_MiB);
        run.system.end(compiler);
        run.pass(100ms);
        run.exit(FakeRun::BuildFailed, "gcc: fatal error: Killed signal terminated program cc1plus");
    }

    /// Returns the one that has to go.
    static FakeProcess& outgrowTheLimit(FakeRun& run)
    {
        FakeProcess& large = run.compile("large.cc");
        FakeProcess& small = run.compile("small.cc");
        large.memory = 2500_MiB;
        small.memory = 1500_MiB;
        run.pass(100ms);
        return small;
    }

private slots:
    void goesOnWithoutARefusedFlag()
    {
        FakeRun run;
        run.reach(Program::Fetch);
        VERIFY_HAS(run.child.commandLine(), "--local_cpu_resources=8");
        run.exit(FakeRun::BadCommandLine, "ERROR: Unrecognized option: --local_cpu_resources=8");
        QVERIFY(run.runs(Program::Fetch));
        QVERIFY(!run.child.commandLine().contains("--local_cpu_resources"));
        run.reach(Program::Build);
        QVERIFY(!run.child.commandLine().contains("--local_cpu_resources"));
        VERIFY_HAS(run.child.commandLine(), "--local_ram_resources");
    }

    void asksAgainForAnErrorThatKeepingGoingHides()
    {
        FakeRun run;
        std::get<RunBazel>(run.plan.steps.first()).distdir = "/archives";
        run.reach(Program::Fetch);
        VERIFY_HAS(run.child.commandLine(), "--keep_going");
        run.exit(FakeRun::BuildFailed, "ERROR: command succeeded, but not all targets were analyzed");
        QVERIFY(run.runs(Program::Fetch));
        QVERIFY(!run.child.commandLine().contains("--keep_going"));
        run.exit(FakeRun::BuildFailed, "ERROR: /src/a.bzl:3:1: name 'missing' is not defined");
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        VERIFY_HAS(run.failure().message, "a.bzl");
    }

    void theLogNamesAnActionWhereBazelOnlyCountsThem()
    {
        FakeRun run;
        run.reach(Program::Build);
        run.compile("conv.cc");
        run.pass(2s);
        run.child.print("[5 / 90] 2 actions running");
        run.pass(2s);
        QTRY_VERIFY(run.log().contains("[5 / 90] 2 actions running: conv.cc"));
    }

    void failsOnARefusedFlagOfTheUser()
    {
        FakeRun run;
        run.reach(Program::Fetch);
        run.exit(FakeRun::BadCommandLine, "ERROR: Unrecognized option: --fast");
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        VERIFY_HAS(run.failure().message, "--fast");
    }

    void restartsForMemoryOnceTheRetryFlagIsRefused()
    {
        FakeRun run;
        run.reach(Program::Build);
        run.exit(FakeRun::BadCommandLine, "ERROR: Unrecognized option: --experimental_local_retries_on_crash=30");
        QCOMPARE(outgrowTheLimit(run).endedBy, SIGKILL);
        QVERIFY(run.child.isInterrupted());
        run.exit(FakeRun::Interrupted);
        QVERIFY(run.runs(Program::Build));
        QCOMPARE(run.state().evictions, 0);
        QCOMPARE(run.state().restarts, 1);
    }

    void evictsWithoutDisturbingBazel()
    {
        FakeRun run;
        run.reach(Program::Build);
        QCOMPARE(outgrowTheLimit(run).endedBy, SIGUSR1);
        QVERIFY(!run.child.isInterrupted());
        QCOMPARE(run.state().evictions, 1);
        QCOMPARE(run.state().lostWork, 200ms);
    }

    void givesEvictionUpWhenBazelDoesNotRetry()
    {
        FakeRun run;
        run.reach(Program::Build);
        outgrowTheLimit(run);
        run.exit(FakeRun::BuildFailed, "ERROR: BUILD:1:1: Compiling small.cc failed: (Exit 1)");
        QVERIFY(run.runs(Program::Build));
        QVERIFY(!run.child.commandLine().contains("retries"));
        QCOMPARE(run.state().restarts, 1);
    }

    void blamesNoOldEvictionForAFailure()
    {
        FakeRun run;
        run.reach(Program::Build);
        outgrowTheLimit(run);
        run.pass(4s);
        run.exit(FakeRun::BuildFailed, "ERROR: BUILD:1:1: Compiling large.cc failed: (Exit 1)");
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        QCOMPARE(run.state().restarts, 0);
    }

    void resumesWithFewerJobsAfterAKilledCompiler()
    {
        FakeRun run;
        run.reach(Program::Build);
        loseCompiler(run, "large.cc");
        QVERIFY(run.runs(Program::Build));
        QCOMPARE(run.state().restarts, 1);
        run.pass(100ms);
        VERIFY_HAS(run.state().governor, "Jobs cut to 2 after running out of memory");
    }

    void givesUpWhenCompilersAreKilledAndNoneFinishes()
    {
        FakeRun run;
        run.reach(Program::Build);
        for (const char* source : {"a.cc", "b.cc", "c.cc"})
            loseCompiler(run, QString::fromLatin1(source));
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        QCOMPARE(run.failure().kind, Kind::OutOfMemory);
        VERIFY_HAS(run.failure().message, "c.cc was killed again and again");
    }

    void bearsKilledCompilersWhileOthersFinish()
    {
        FakeRun run;
        run.reach(Program::Build);
        for (int round = 0; round < 5; ++round) {
            run.compileToItsEnd(QString("small%1.cc").arg(round));
            loseCompiler(run, "large.cc");
        }
        QVERIFY(run.runs(Program::Build));
        QCOMPARE(run.state().restarts, 5);
    }

    void endsTheActionsOfADeadServer()
    {
        FakeRun run;
        run.reach(Program::Build);
        run.compile("seen.cc");
        const FakeProcess& unseen = run.system.startAction(run.server(), "unseen.cc");
        run.system.end(run.server());
        run.exit(FakeRun::ServerDied, "Server terminated abruptly (error code: 14)");
        QVERIFY(!unseen.isAlive());
        QVERIFY(run.runs(Program::Build));
    }

    void growsTheHeapAsFarAsTheLimitAllows()
    {
        FakeRun run;
        run.reach(Program::Build);
        const FakeProcess& firstServer = run.server();
        run.exit(FakeRun::OutOfHeap);
        QVERIFY(!firstServer.isAlive());
        VERIFY_HAS(run.child.commandLine(), "-Xmx1536m");
        run.exit(FakeRun::ServerDied, "java.lang.OutOfMemoryError: Java heap space");
        VERIFY_HAS(run.child.commandLine(), "-Xmx2304m");
        run.exit(FakeRun::OutOfHeap);
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        QCOMPARE(run.failure().kind, Kind::BazelJvmHeap);
    }

    void retriesADownloadThreeTimesEverLater()
    {
        FakeRun run;
        run.reach(Program::Fetch);
        for (const auto wait : {1s, 3s, 9s}) {
            failToDownload(run);
            run.pass(wait - 100ms);
            QVERIFY(!run.child.isRunning());
            run.pass(100ms);
            QVERIFY(run.runs(Program::Fetch));
        }
        failToDownload(run);
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        QCOMPARE(run.failure().kind, Kind::NetworkUnreachable);
    }

    void givesEachStepItsOwnRetries()
    {
        FakeRun run;
        run.reach(Program::Fetch);
        for (const auto wait : {1s, 3s, 9s}) {
            failToDownload(run);
            run.pass(wait);
        }
        run.reach(Program::Build);
        failToDownload(run);
        run.pass(1s);
        QVERIFY(run.runs(Program::Build));
    }

    void retriesNothingWhilePaused()
    {
        FakeRun run;
        run.reach(Program::Fetch);
        failToDownload(run);
        VERIFY_OK(run.ask(Request::Kind::Pause));
        run.pass(5s);
        QVERIFY(!run.child.isRunning());
        VERIFY_OK(run.ask(Request::Kind::Resume));
        run.pass(1s);
        QVERIFY(run.runs(Program::Fetch));
    }

    void stopsWhileWaitingToRetry()
    {
        FakeRun run;
        run.reach(Program::Fetch);
        failToDownload(run);
        VERIFY_OK(run.ask(Request::Kind::Stop));
        run.settle();
        QVERIFY(run.hasEndedAs(RunStatus::Stopped));
    }

    void leavesABusyServerAlone()
    {
        FakeRun run;
        const FakeProcess& theirs = run.system.start(FakeSystem::init, {"bazel", "-jar", "/install/A-server.jar"});
        run.reach(Program::Shutdown);
        run.exit(FakeRun::LockHeld, "Another command (pid=7) is running. Exiting immediately.");
        QCOMPARE(run.failure().kind, Kind::BazelBusy);
        QVERIFY(!run.child.isRunning());
        QVERIFY(theirs.receivedSignals.isEmpty());
    }

    void buildsWithoutAListThatTakesTooLong()
    {
        FakeRun run;
        run.reach(Program::Listing);
        run.pass(4min);
        QVERIFY(!run.child.isInterrupted());
        run.pass(1min);
        QVERIFY(run.child.isInterrupted());
        run.exit(FakeRun::Interrupted);
        QVERIFY(run.runs(Program::Build));
    }

    void survivesAFailureRightAfterAKilledListing()
    {
        FakeRun run;
        run.reach(Program::Listing);
        const FakeProcess& helper = run.compile("of_a_repository_rule.cc");
        run.exit(128 + SIGKILL);
        QVERIFY(!helper.isAlive());
        run.exit(127);
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
    }
};

const bool addedBazelFaults = addTest<TestBazelFaults>();

} // namespace tfw::test

#include "TestBazelFaults.moc"
