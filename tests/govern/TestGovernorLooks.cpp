#include "core/govern/Governor.h"
#include "tests/support/FakeSystem.h"
#include "tests/support/Testing.h"

#include <csignal>

using namespace std::chrono_literals;

namespace tfw::test {

/// The governor on a fake system.
class TestGovernorLooks : public QObject
{
    Q_OBJECT

    struct Build
    {
        FakeSystem system;
        FakeProcess& server = system.startServer();
        ProcessTree tree{system};
        Governor governor{tree, ActionHistory()};
        Governor::Terms terms{.throttle = {.memoryLimit = 4_GiB, .jobs = 4}, .heap = 1_GiB};
        bool isPaused = false;

        /// Returns the last report.
        GovernorReport pass(std::chrono::milliseconds duration = 100ms)
        {
            GovernorReport report;
            for (auto left = duration; left > 0ms; left -= 100ms) {
                system.advance(100ms);
                report = governor.look(terms, isPaused);
            }
            return report;
        }

        FakeProcess& compile(const QString& source)
        {
            FakeProcess& compiler = system.startAction(server, source);
            pass(200ms);
            return compiler;
        }

        ActionRecord onlyRecord() const
        {
            const QList<ActionRecord> records = governor.history().records().values();
            return records.size() == 1 ? records.first() : ActionRecord();
        }
    };

private slots:
    void holdsWhatIsBeyondItsJobs()
    {
        Build build;
        build.terms.throttle.jobs = 1;
        FakeProcess& first = build.compile("a.cc");
        const FakeProcess& second = build.compile("b.cc");
        QVERIFY(!first.isStopped && second.isStopped);
        build.system.end(first);
        build.pass();
        QVERIFY(!second.isStopped);
    }

    void learnsWhatAnActionTakes()
    {
        Build build;
        FakeProcess& compiler = build.compile("a.cc");
        compiler.memory = 700_MiB;
        build.pass(2s);
        compiler.memory = 300_MiB;
        build.pass();
        build.system.end(compiler);
        const GovernorReport report = build.pass();
        QCOMPARE(report.ended.size(), 1);
        QCOMPARE(report.ended.first().name, "a.cc");
        QCOMPARE(build.onlyRecord().peak, 701_MiB);
        QVERIFY(build.onlyRecord().isComplete);
        QVERIFY(build.pass().ended.isEmpty());
    }

    void tellsAnActionsEffortFromItsWaitForACore()
    {
        Build build;
        FakeProcess& compiler = build.compile("a.cc");
        build.pass(20s);
        compiler.cpuShare = 0.25;
        compiler.starvedShare = 0.75;
        build.pass(80s);
        build.system.end(compiler);
        const ActionSpan span = ActionSpan::fromLine(build.pass().ended.value(0).toLine()).value();
        QCOMPARE(std::chrono::round<std::chrono::seconds>(span.work), 100s);
        QVERIFY(std::chrono::abs(span.effort() - 40s) < 2s);
    }

    void actionsThatWaitForEachOtherAreNotStarved()
    {
        const auto starvedCoresAt = [](double cpuShare) {
            Build build;
            FakeProcess& compiler = build.compile("a.cc"); // its 16 threads want twice the machine's cores
            compiler.cpuShare = cpuShare;
            compiler.starvedShare = 16 - cpuShare;
            return qRound(build.pass(10s).starvedCores);
        };
        QCOMPARE(starvedCoresAt(8), 0);
        QCOMPARE(starvedCoresAt(2), 6);
    }

    void doubtsAnActionThatEndedAsBazelFailed()
    {
        Build build;
        FakeProcess& compiler = build.compile("a.cc");
        build.pass(2s);
        build.system.end(compiler);
        build.pass();
        build.governor.doubtLastEndings();
        QVERIFY(!build.onlyRecord().isComplete);
        QCOMPARE(build.governor.finishedCount(), 0);
    }

    void evictsTheActionWithTheLeastWork()
    {
        Build build;
        FakeProcess& largest = build.compile("largest.cc");
        FakeProcess& older = build.compile("older.cc");
        FakeProcess& wrapper = build.compile("younger.cc");
        FakeProcess& inner = build.system.start(wrapper.pid, {"cc1plus"}, 1_GiB);
        largest.memory = 2_GiB;
        older.memory = 1_GiB;
        const GovernorReport report = build.pass();
        QCOMPARE(report.evicted.size(), 1);
        QCOMPARE(wrapper.endedBy, SIGUSR1);
        QCOMPARE(inner.endedBy, SIGKILL);
        QVERIFY(largest.isAlive() && older.isAlive());
        QCOMPARE(build.onlyRecord().name, "younger.cc");
        QVERIFY(!build.onlyRecord().isComplete);
    }

    void letsAnActionFinishWhoseLargeChildHasExited()
    {
        Build build;
        FakeProcess& other = build.compile("other.cc");
        const FakeProcess& driver = build.compile("assembling.cc");
        FakeProcess& compiler = build.system.start(driver.pid, {"cc1plus"}, 2_GiB);
        build.pass(1s);
        build.system.end(compiler);
        other.memory = 3_GiB;
        build.pass(1s);
        QVERIFY(!driver.isStopped);
        build.terms.throttle.jobs = 1;
        build.pass();
        QVERIFY(!driver.isStopped && other.isStopped);
    }

    void countsWhatIsSwappedOut()
    {
        Build build;
        FakeProcess& compiler = build.compile("a.cc");
        compiler.swapped = 1_GiB;
        const GovernorReport report = build.pass(1s);
        QCOMPARE(report.actions.first().memory, 1_GiB + 11_MiB);
        QCOMPARE(report.build.swapped, 1_GiB);
    }

    void cutsJobsUnderStrainAndClimbsBack_data()
    {
        QTest::addColumn<Strain>("strain");
        QTest::newRow("swapping") << Strain::Swapping;
        QTest::newRow("stalling") << Strain::Stalling;
        QTest::newRow("heat") << Strain::Heat;
    }

    void cutsJobsUnderStrainAndClimbsBack()
    {
        QFETCH(Strain, strain);
        Build build;
        build.terms.throttle.temperatureLimit = 80;
        build.pass(1s);
        FakeSystem::Machine& machine = build.system.machine;
        machine.counters.pagesSwappedOut = strain == Strain::Swapping ? 2000 : 500;
        machine.counters.memoryStall = strain == Strain::Stalling ? 300ms : 100ms;
        machine.temperature = strain == Strain::Heat ? 81 : 80;
        const GovernorReport report = build.pass(1s);
        QCOMPARE(report.strain, strain);
        QCOMPARE(report.jobs, 2);
        machine.temperature = 60;
        QCOMPARE(build.pass(4s).jobs, 3);
        QCOMPARE(build.pass(4s).strain, Strain::None);
    }

    void stopsAProcessThatIsBornIntoAPause()
    {
        Build build;
        build.isPaused = true;
        build.pass();
        const FakeProcess& late = build.system.startAction(build.server, "a.cc");
        build.pass(1s);
        QVERIFY(late.isStopped);
    }

    void keepsHoldingAfterAPause()
    {
        Build build;
        build.terms.throttle.jobs = 1;
        const FakeProcess& running = build.compile("a.cc");
        const FakeProcess& held = build.compile("b.cc");
        build.isPaused = true;
        build.pass(2s);
        build.isPaused = false;
        build.pass();
        QVERIFY(!running.isStopped && held.isStopped);
    }

    void takesTimeSpentSuspendedForNeitherWorkNorStrain()
    {
        Build build;
        build.compile("a.cc");
        const std::chrono::milliseconds work = build.pass(1s).actions.first().work;
        build.system.advance(1h);
        build.system.machine.counters = {.pagesSwappedOut = 36'000, .memoryStall = 5s};
        const GovernorReport report = build.pass(1100ms);
        QCOMPARE(report.actions.first().work, work + 1s);
        QCOMPARE(report.strain, Strain::None);
    }
};

const bool addedGovernorLooks = addTest<TestGovernorLooks>();

} // namespace tfw::test

#include "TestGovernorLooks.moc"
