#include "tests/supervise/FakeRun.h"

using namespace std::chrono_literals;

namespace tfw::test {

/// Runs that lack memory or disk.
class TestShortages : public QObject
{
    Q_OBJECT

    using Program = FakeRun::Program;

private slots:
    void pausesWhileTheLimitIsTooLow()
    {
        FakeRun run;
        run.reach(Program::Build);
        const FakeProcess& compiler = run.compile("large.cc", 2_GiB);
        VERIFY_OK(run.limitTo(1_GiB));
        run.pass(10min);
        QCOMPARE(run.state().status, RunStatus::Paused);
        QCOMPARE(run.state().suggestedLimit, 4_GiB);
        QVERIFY(compiler.isStopped);
        VERIFY_FAILS(run.ask(Request::Kind::Resume), "large.cc needs more than");

        VERIFY_OK(run.limitTo(2_GiB));
        QCOMPARE(run.state().status, RunStatus::Paused);
        VERIFY_OK(run.limitTo(3_GiB));
        QCOMPARE(run.state().status, RunStatus::Running);
        QCOMPARE(run.state().suggestedLimit, Bytes());
        QVERIFY(compiler.isAlive() && !compiler.isStopped);
    }

    void failsWhenOneActionOutgrowsTheLimit()
    {
        FakeRun run;
        run.reach(Program::Build);
        QVERIFY(!run.compile("huge.cc", 4_GiB).isAlive());
        run.exit(FakeRun::Interrupted);
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        QCOMPARE(run.failure().kind, Kind::OutOfMemory);
        VERIFY_HAS(run.failure().message, "over your memory limit");
    }

    void waitsFiveMinutesForOthersToGiveMemoryBack()
    {
        FakeRun run;
        run.reach(Program::Build);
        const FakeProcess& compiler = run.compile("a.cc", 1_GiB);
        run.system.machine.usedByOthers = 15_GiB;
        run.pass(4min);
        QVERIFY(compiler.isStopped);
        run.system.machine.usedByOthers = 2_GiB;
        run.pass(1s);
        QVERIFY(compiler.isAlive() && !compiler.isStopped);

        run.system.machine.usedByOthers = 15_GiB;
        run.pass(4min);
        QVERIFY(!run.child.isInterrupted());
        run.pass(2min);
        QVERIFY(run.child.isInterrupted());
        run.exit(FakeRun::Interrupted);
        VERIFY_HAS(run.failure().message, "The machine has no more to give.");
    }

    void pausesWhileTheDiskIsNearlyFull()
    {
        FakeRun run;
        run.reach(Program::Build);
        const FakeProcess& compiler = run.compile("a.cc");
        run.freeDisk = 1_GiB;
        run.pass(2s);
        QVERIFY(compiler.isStopped);
        VERIFY_FAILS(run.ask(Request::Kind::Resume), "nearly full");
        run.freeDisk = 2100_MiB;
        run.pass(2s);
        QCOMPARE(run.state().status, RunStatus::Paused);
        run.freeDisk = 3_GiB;
        run.pass(2s);
        QCOMPARE(run.state().status, RunStatus::Running);
        QVERIFY(!compiler.isStopped);
    }

    void keepsTheUsersPauseWhenTheDiskHasRoomAgain()
    {
        FakeRun run;
        run.reach(Program::Build);
        VERIFY_OK(run.ask(Request::Kind::Pause));
        run.freeDisk = 1_GiB;
        run.pass(2s);
        VERIFY_HAS(run.state().governor, "nearly full");
        run.freeDisk = 100_GiB;
        run.pass(2s);
        VERIFY_HAS(run.state().governor, "The build keeps its memory");
        QVERIFY(run.child.isStopped());
    }

    void blamesADiskThatWasFullJustThen_data()
    {
        QTest::addColumn<int>("secondsAgo");
        QTest::addColumn<Kind>("kind");
        QTest::newRow("just then") << 2 << Kind::DiskFull;
        QTest::newRow("a minute ago") << 60 << Kind::None;
    }

    void blamesADiskThatWasFullJustThen()
    {
        QFETCH(int, secondsAgo);
        QFETCH(Kind, kind);
        FakeRun run;
        run.reach(Program::Package);
        run.freeDisk = {};
        run.pass(1s);
        run.freeDisk = 100_GiB;
        run.pass(std::chrono::seconds(secondsAgo));
        run.exit(1);
        QVERIFY(run.hasEndedAs(RunStatus::Failed));
        QCOMPARE(run.failure().kind, kind);
    }
};

const bool addedShortages = addTest<TestShortages>();

} // namespace tfw::test

#include "TestShortages.moc"
