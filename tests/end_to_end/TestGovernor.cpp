#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/govern/ActionHistory.h"
#include "tests/support/Builds.h"
#include "tests/support/StandIns.h"

#include <csignal>

namespace tfw::test {

class TestGovernor : public QObject
{
    Q_OBJECT

    /// Three actions that grow, and then keep their memory until squeeze() lets them go.
    QList<QStringList> steady(const QStringList& prefix = {})
    {
        m_gate = newFolder() + "/gate";
        return times(3, prefix + QStringList{"/usr/bin/env", "GATE=" + m_gate} + allocation(500, 2));
    }

    /// Lets all of a steady workload grow, then takes the room away.
    void squeeze(Workspace& workspace, const QStringList& extra = {}) const
    {
        workspace.start(QStringList{"--jobs", "3", "--memory-limit", "3G"} + extra);
        const auto isGrown = [](const ActionStatus& action) { return action.memory > 450_MiB; };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count_if(workspace.state().actions, isGrown) == 3, patience);
        QCOMPARE(cli({"throttle", "--memory-limit", "1100M"}).exitCode, 0);
        QTRY_VERIFY_WITH_TIMEOUT(workspace.state().evictions + workspace.state().restarts > 0, patience);
        put(m_gate);
    }

    QString m_gate;

    static Environment on(const StandInMachine& machine) { return {{"TFWIZARD_SYSTEM_ROOT", machine.root}}; }

    /// The real Bazel, behind shell code that plays a fault.
    static QString bazelAfter(const QString& fault)
    {
        const Command real = probeBazel(testBazel()).launcher;
        return putScript(newFolder() + "/bazel", "[ \"$1\" = --version ] && exec echo bazel 4.2.3\n" + fault
                                                     + "JAVA_HOME=" + quoteWord(real.environment["JAVA_HOME"])
                                                     + " exec " + real.toText() + " \"$@\"");
    }

private slots:
    void staysUnderItsLimitAndLearns()
    {
        Workspace workspace(times(4, allocation(1000, 3)) + times(8, allocation(100, 0.5)));
        workspace.start({"--jobs", "8", "--memory-limit", "2G"});
        const RunState state = workspace.finish();
        QVERIFY2(state.status == RunStatus::Succeeded, qPrintable(workspace.log()));
        QCOMPARE_LE(state.peakMemory.mebibytes(), 2048);
        QCOMPARE(state.restarts, 0);
        const auto learned = ActionHistory::load(locations::learnedCosts(workspace.path)).records().values();
        const ActionRecord* first = findBy(learned, &ActionRecord::name, QString("s0.out"));
        QVERIFY(first && first->peak > 850_MiB && first->peak < 1020_MiB && first->duration > std::chrono::seconds(2));
    }

    void evictsForBazelToRetry_data()
    {
        QTest::addColumn<QStringList>("prefix");
        QTest::newRow("a compiler") << QStringList();
        QTest::newRow("behind a Python wrapper")
            << QStringList{"/usr/bin/python3", sourcePath("tests/data/wrapper.py")};
        QTest::newRow("behind a shell, as in a genrule") << QStringList{"/bin/bash", "-c", "\"$@\"; exit $?", "bash"};
    }

    void evictsForBazelToRetry()
    {
        QFETCH(QStringList, prefix);
        Workspace workspace(steady(prefix));
        squeeze(workspace);
        const RunState state = workspace.finish();
        QVERIFY2(state.status == RunStatus::Succeeded && state.evictions > 0 && state.restarts == 0,
                 qPrintable(workspace.log()));
    }

    void restartsWhenThisBazelLacksTheRetryFlag()
    {
        const QString refusing = "for word; do case $word in *retries_on_crash*) echo \"ERROR: $word :: Unrecognized "
                                 "option: $word\"; exit 2;; esac; done\n";
        Workspace workspace(steady());
        squeeze(workspace, {"--bazel", bazelAfter(refusing)});
        const RunState state = workspace.finish();
        QVERIFY2(state.status == RunStatus::Succeeded && state.evictions == 0 && state.restarts > 0,
                 qPrintable(workspace.log()));
        VERIFY_HAS(workspace.log(), "does not know --experimental_local_retries_on_crash");
    }

    void givesBazelMoreHeapWhenItRunsOut()
    {
        Workspace workspace({allocation(10, 0)});
        workspace.start({"--memory-limit", "4000M", "--bazel",
                         bazelAfter("case \"$*\" in *-Xmx1200m*' build '*) exit 33;; esac\n")});
        const RunState state = workspace.finish();
        QVERIFY2(state.status == RunStatus::Succeeded && state.restarts == 1, qPrintable(workspace.log()));
        VERIFY_HAS(workspace.log(), "-Xmx1800m");
    }

    void resumesWhenAWrapperDefeatsEviction()
    {
        Workspace workspace(steady({"/bin/bash", "-c", "trap 'exit 3' USR1; \"$@\"", "bash"}));
        squeeze(workspace);
        QVERIFY2(workspace.finish().status == RunStatus::Succeeded, qPrintable(workspace.log()));
        VERIFY_HAS(workspace.log(), "Resuming without eviction");
    }

    void anActionTooLargeIsNamedAndFitsOnceTheLimitIsRaised()
    {
        Workspace workspace({allocation(1500, 2)});
        workspace.start({"--memory-limit", "1G"});
        const RunState state = workspace.finish();
        QVERIFY2(state.failure, qPrintable(workspace.log()));
        VERIFY_HAS(state.failure->message, "s0.out needs more than");
        QCOMPARE_LE(state.peakMemory.mebibytes(), 1024);
        QCOMPARE(cli({"throttle", "--memory-limit", "3G"}).exitCode, 0);
        QCOMPARE(cli({"resume"}).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
    }

    void aLimitThatIsLoweredTooFarIsNamedAndWaitedFor()
    {
        Workspace workspace({allocation(900, 8)});
        workspace.start({"--memory-limit", "3G"});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.running() == 1 && workspace.state().actions.first().memory > 100_MiB,
                                 patience);
        QCOMPARE(cli({"throttle", "--memory-limit", "512M"}).exitCode, 0);
        QTRY_COMPARE_WITH_TIMEOUT(workspace.state().status, RunStatus::Paused, patience);
        VERIFY_HAS(workspace.state().governor, "over your memory limit of 512 MB");
        QCOMPARE(workspace.state().suggestedLimit, 3_GiB);
        VERIFY_HAS(cli({"resume"}).err, "too low");
        QCOMPARE(cli({"throttle", "--memory-limit", "3G"}).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
    }

    void resumesAfterAKill_data()
    {
        QTest::addColumn<QString>("victim");
        QTest::newRow("of a compiler") << locations::sibling("allocate");
        QTest::newRow("of the server") << "A-server.jar";
    }

    void resumesAfterAKill()
    {
        QFETCH(QString, victim);
        Workspace workspace(times(2, allocation(50, 4)));
        workspace.start({"--jobs", "2"});
        QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 2, patience);
        ::kill(workspace.processes(victim).first(), SIGKILL); // as the kernel would
        const RunState state = workspace.finish();
        QVERIFY2(state.status == RunStatus::Succeeded && state.restarts == 1, qPrintable(workspace.log()));
        QCOMPARE(workspace.processes(), QList<pid_t>());
    }

    void anActionThatIsAlwaysKilledEndsTheBuild()
    {
        Workspace workspace({{"/bin/bash", "-c", "sleep 0.5; kill -KILL $$"}});
        workspace.start({});
        const RunState state = workspace.finish();
        QVERIFY2(state.failure, qPrintable(workspace.log()));
        VERIFY_HAS(state.failure->message, "s0.out was killed again and again");
    }

    void followsTheThrottleLive()
    {
        Workspace workspace(times(8, allocation(5, 200)));
        workspace.start({"--jobs", "2", "--set", "memory_limit=1G"});
        QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 2, patience);
        const int slotCount = workspace.state().slotCount;
        QTRY_VERIFY_WITH_TIMEOUT(workspace.state().actions.size() >= 4, patience);
        for (const int jobs : {4, 1}) {
            QCOMPARE(cli({"throttle", "--jobs", QString::number(jobs)}).exitCode, 0);
            QCOMPARE(workspace.running(), jobs); // by the time that the command returns
        }
        const auto isStopped = [](pid_t pid) { return statField(pid, 3) == "T"; };
        QTRY_COMPARE(std::ranges::count_if(workspace.processes(locations::sibling("allocate")), isStopped),
                     workspace.state().actions.size() - 1);
        if (slotCount < 8)
            VERIFY_HAS(cli({"throttle", "--jobs", "8"}).err, "--restart");
        QCOMPARE(cli({"throttle", "--jobs", "8", "--restart"}).exitCode, 0);
        QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 8, patience);
    }

    void yieldsToTheRestOfTheMachine()
    {
        const StandInMachine machine;
        const QString sensor = put(machine.root + "/sys/class/hwmon/hwmon0/temp1_input", "50000\n");
        put(parentOf(sensor) + "/name", "coretemp\n");
        Workspace workspace(times(4, allocation(5, 300)));
        workspace.start({"--jobs", "4", "--set", "temperature_limit=80"}, on(machine));
        const auto recovers = [&] { QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 4, patience); };
        recovers();

        machine.memory(16384, 500); // another program has taken it
        QTRY_COMPARE(workspace.running(), 1);
        VERIFY_HAS(workspace.state().governor, "Holding 3 compilers");
        machine.memory(16384, 14000);
        recovers();

        const QList<QStringList> strains{
            {"/proc/vmstat", "pswpout 900000\n", "swapping"},
            {"/proc/pressure/memory", "some total=1\nfull avg10=9.0 total=900000\n", "waiting for memory"},
            {sensor.mid(machine.root.size()), "95000\n", "temperature"}};
        for (const QStringList& strain : strains) {
            recovers();
            put(machine.root + strain[0], strain[1]);
            QTRY_VERIFY(workspace.state().governor.contains(strain[2]) && workspace.running() < 4);
        }
    }
};

const bool addedGovernor = addTest<TestGovernor>();

} // namespace tfw::test

#include "TestGovernor.moc"
