#include "tests/supervise/FakeRun.h"

using namespace std::chrono_literals;

namespace tfw::test {

/// Stopping, pausing and restarting a run.
class TestRequests : public QObject
{
    Q_OBJECT

    using Program = FakeRun::Program;

private slots:
    void succeedsWhenLeftAlone()
    {
        FakeRun run;
        run.reach(Program::Build);
        run.compileToItsEnd("a.cc");
        run.reach(Program::Import);
        run.exit(0, "tfwizard-report: {\"summary\": \"fine\"}");
        QVERIFY(run.hasEndedAs(RunStatus::Succeeded));
        QCOMPARE(run.state().proof.outcome, Verification::Passed);
        QVERIFY(QFileInfo::exists(run.plan.checkout + "/saved/library.so"));
        VERIFY_FAILS(run.ask(Request::Kind::Stop), "has ended");
    }

    void stopsDuringEachProgram_data()
    {
        QTest::addColumn<Program>("program");
        QTest::addColumn<int>("status");
        for (const int status : {0, 130}) {
            QTest::addRow("shutdown ends with %d", status) << Program::Shutdown << status;
            QTest::addRow("fetch ends with %d", status) << Program::Fetch << status;
            QTest::addRow("listing ends with %d", status) << Program::Listing << status;
            QTest::addRow("build ends with %d", status) << Program::Build << status;
            QTest::addRow("package ends with %d", status) << Program::Package << status;
            QTest::addRow("import ends with %d", status) << Program::Import << status;
        }
    }

    void stopsDuringEachProgram()
    {
        QFETCH(Program, program);
        QFETCH(int, status);
        FakeRun run;
        run.reach(program);
        run.server();
        const int step = run.state().step;
        VERIFY_OK(run.ask(Request::Kind::Stop));
        QVERIFY(run.child.isInterrupted());
        run.exit(status);
        QVERIFY(run.hasEndedAs(RunStatus::Stopped));
        QCOMPARE(run.state().step, step);
        QVERIFY(!QFileInfo::exists(run.plan.scratch));
    }

    void stopsBetweenPrograms_data()
    {
        QTest::addColumn<Program>("last");
        QTest::newRow("reading the list of actions") << Program::Listing;
        QTest::newRow("saving the result") << Program::Package;
    }

    void stopsBetweenPrograms()
    {
        QFETCH(Program, last);
        FakeRun run;
        run.reach(last);
        run.succeedWithoutWaiting();
        QVERIFY(!run.child.isRunning());
        VERIFY_OK(run.ask(Request::Kind::Stop));
        run.settle();
        QVERIFY(run.hasEndedAs(RunStatus::Stopped));
    }

    void savesTheCacheOfAStoppedBuild()
    {
        FakeRun run;
        run.reach(Program::Build);
        run.child.print("[5 / 9] Compiling a.cc");
        const FakeProcess& compiler = run.compile("a.cc");
        VERIFY_OK(run.ask(Request::Kind::Stop));
        QVERIFY(!compiler.isAlive());
        run.exit(FakeRun::Interrupted);
        VERIFY_HAS(run.child.commandLine(), " build ");
        QVERIFY(!run.runs(Program::Build));
        QVERIFY(run.server().receivedSignals.isEmpty());
        run.pass(20s);
        QVERIFY(run.child.isInterrupted());
        run.exit(FakeRun::Interrupted);
        QVERIFY(run.hasEndedAs(RunStatus::Stopped));
    }

    void pausesEverythingAndItsClock()
    {
        FakeRun run;
        run.reach(Program::Build);
        const FakeProcess& compiler = run.compile("a.cc");
        VERIFY_OK(run.ask(Request::Kind::Pause));
        QCOMPARE(run.state().status, RunStatus::Paused);
        QVERIFY(compiler.isStopped && run.server().isStopped && run.child.isStopped());
        const RunState before = run.state();
        run.pass(1min);
        VERIFY_FAILS(run.ask(Request::Kind::Restart), "Resume the build");
        VERIFY_OK(run.ask(Request::Kind::Resume));
        QVERIFY(!compiler.isStopped && !run.server().isStopped && !run.child.isStopped());
        QCOMPARE(run.state().elapsed, before.elapsed);
        QCOMPARE(run.state().actions.first().work, before.actions.first().work);
    }

    void stopsAPausedBuild()
    {
        FakeRun run;
        run.reach(Program::Build);
        run.compile("a.cc");
        VERIFY_OK(run.ask(Request::Kind::Pause));
        VERIFY_OK(run.ask(Request::Kind::Stop));
        QVERIFY(!run.server().isStopped);
        run.exit(FakeRun::Interrupted);
        QVERIFY(run.hasEndedAs(RunStatus::Stopped));
    }

    void restartsBazelForMoreJobs()
    {
        FakeRun run;
        run.reach(Program::Build);
        run.compile("a.cc");
        run.pass(5s);
        const std::chrono::milliseconds work = run.state().actions.first().work;
        VERIFY_OK(run.supervisor().handle({Request::Kind::Throttle, {.memoryLimit = 4_GiB, .jobs = 10}}));
        QVERIFY(!run.child.isInterrupted());
        VERIFY_OK(run.ask(Request::Kind::Restart));
        QVERIFY(run.child.isInterrupted());
        run.exit(FakeRun::Interrupted);
        VERIFY_HAS(run.child.commandLine(), "--jobs=18");
        QCOMPARE(run.state().lostWork, work);
    }

    void countsNoTimeSpentSuspended()
    {
        FakeRun run;
        run.reach(Program::Listing);
        run.pass(2s);
        run.system.advance(8h);
        run.pass(1100ms);
        QCOMPARE(run.state().elapsed, 3s);
        QVERIFY(!run.child.isInterrupted());
    }
};

const bool addedRequests = addTest<TestRequests>();

} // namespace tfw::test

#include "TestRequests.moc"
