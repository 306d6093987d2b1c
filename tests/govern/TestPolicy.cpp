#include "core/govern/ActionName.h"
#include "core/govern/Backoff.h"
#include "core/govern/Headroom.h"
#include "core/govern/KnownCosts.h"
#include "core/govern/WakingClock.h"
#include "tests/govern/Simulation.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace tfw::test {

class TestPolicy : public QObject
{
    Q_OBJECT

    using Job = Simulation::Job;
    using Time = Simulation::Time;

private slots:
    void finishesAnyWorkloadWithinItsMemory_data()
    {
        QTest::addColumn<bool>("canEvict");
        QTest::newRow("with eviction") << true;
        QTest::newRow("with restarts") << false;
    }

    void finishesAnyWorkloadWithinItsMemory()
    {
        QFETCH(bool, canEvict);
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            Simulation simulation{1_MiB * random.bounded(2000, 16000), random.bounded(1, 17), canEvict};
            const Bytes largest = simulation.capacity - 40_MiB * (2 * simulation.jobs);
            QList<Job> workload;
            for (int count = random.bounded(5, 60); count > 0; --count) {
                const Bytes peak = largest * std::pow(random.generateDouble(), random.bounded(1, 6));
                workload.append(
                    {peak, Time(500 + peak.mebibytes() * random.bounded(2, 6)), 0.8 + random.generateDouble() * 1.2});
            }
            for (const char* history : {"no history", "peaks known"}) {
                const Simulation::Outcome outcome = simulation.run(workload);
                const QByteArray where = "seed " + QByteArray::number(seed) + ", " + history;
                QVERIFY2(outcome.finished, where.constData());
                QVERIFY2(outcome.idleLooks == 0, where.constData());
                QVERIFY2(outcome.mostRunning <= simulation.jobs, where.constData());
                // Bazel's new actions take their first megabytes before anything can hold them.
                QVERIFY2(outcome.mostUsed <= simulation.capacity + 64_MiB + Simulation::atBirth * simulation.jobs,
                         where.constData());
            }
        }
    }

    void aLargeActionIsNotStarvedByAStreamOfSmallOnes()
    {
        for (quint32 seed = 0; seed < 20; ++seed) {
            QRandomGenerator random(seed);
            QList<Job> workload;
            while (workload.size() < 400)
                workload.append({1_MiB * random.bounded(200, 500), Time(random.bounded(500, 2000))});
            workload[20] = {3700_MiB, Time(4000)};
            Simulation simulation{4_GiB};
            for (int build = 0; build < 2; ++build)
                QVERIFY(simulation.run(workload).order.mid(0, 80).contains(20));
        }
    }

    void anActionWhoseLargePartIsOverIsNotHeld()
    {
        const policy::Action large{1, 1, 1_GiB, 2_GiB, 8_MiB, Time(5000)};
        policy::Action assembling{2, 2, 3_MiB, 2_GiB, 8_MiB, Time(9000)};
        QCOMPARE(policy::decide({.headroom = 200_MiB, .jobs = 2, .actions = {large, assembling}}).run.size(), 1);
        assembling.isFinishing = true;
        for (const Bytes headroom : {200_MiB, Bytes() - 10_MiB})
            QCOMPARE(policy::decide({headroom, 100_MiB, {}, 2, true, {large, assembling}}).run,
                     (QList<policy::ActionId>{1, 2}));
    }

    void aKnownHeavySourceIsExpectedBeforeItIsSeen()
    {
        const QString source = "tensorflow/core/kernels/cwise_op_add_1.cc";
        const Bytes known = knownCostOf(source).value().peak;
        QVERIFY(!knownCostOf("tensorflow/core/lib/io/path.cc"));
        ActionHistory history;
        QVERIFY(history.expectedPeak("new", 20_MiB, {}) < known);
        QVERIFY(history.expectedPeak("new", 20_MiB, {}, known) >= known);
        history.record("seen", {source, known * 0.5, Time(9000)}); // this compiler needs half
        QVERIFY(history.expectedPeak("new", 20_MiB, {}, known * 2) < known * 1.1);
    }

    void twoBuildsShareOneBudget()
    {
        const Throttle throttle{.memoryLimit = defaultMemoryLimit(64_GiB), .pace = Pace::Full};
        const auto room = [&](Bytes mine, Bytes theirs) {
            const MemoryReading machine{.total = 64_GiB, .available = 64_GiB - mine - theirs};
            return headroomOf(throttle, {mine}, machine, {}, {1, theirs, throttle.memoryLimit}).amount;
        };
        QVERIFY(room(10_GiB, 30_GiB) > 7_GiB);
        QVERIFY(room(10_GiB, 30_GiB) + room(30_GiB, 10_GiB) + 40_GiB <= throttle.memoryLimit);
        QVERIFY(room(28_GiB, 28_GiB) < Bytes());
    }

    void timeSpentSuspendedIsNoWork()
    {
        WakingClock clock;
        const auto start = WakingClock::Source::now();
        clock.tick(start);
        const Time before = clock.now();
        for (const int second : {1, 2, 3600, 3601})
            clock.tick(start + std::chrono::seconds(second));
        QCOMPARE(clock.now() - before, Time(3000));
    }

    void holdsNothingWhenMemoryIsAmple()
    {
        const Simulation::Outcome outcome = Simulation{64_GiB}.run(QList<Job>(16, {500_MiB, Time(1000)}));
        QCOMPARE(outcome.time, Time(2000));
        QCOMPARE(outcome.evictions, 0);
    }

    void anActionTooLargeEndsTheBuildInsteadOfLooping()
    {
        const Simulation::Outcome outcome = Simulation{2_GiB}.run({{500_MiB, Time(1000)}, {3_GiB, Time(3000)}});
        QVERIFY(!outcome.finished);
        QCOMPARE(outcome.order, QList<qsizetype>{0});
        QCOMPARE_LT(outcome.time, Time(3000));
    }

    void evictsTheLeastWorkAndNeverTheLargest()
    {
        const policy::Decisions decisions = policy::decide({.headroom = Bytes() - 100_MiB,
                                                            .jobs = 4,
                                                            .actions = {{1, 1, 2_GiB, 3_GiB, {}, Time(100)},
                                                                        {2, 2, 500_MiB, 1_GiB, {}, Time(9000)},
                                                                        {3, 3, 300_MiB, 1_GiB, {}, Time(2000)},
                                                                        {4, 4, 10_MiB, 1_GiB}}});
        QCOMPARE(decisions.evict, QList<policy::ActionId>{3});
        QCOMPARE(decisions.run, QList<policy::ActionId>{1});
    }

    void headroomIsTheLeastOfThree()
    {
        const Throttle throttle{12_GiB, 4};
        const Bytes reserve = throttle.desktopReserve(16_GiB);
        QCOMPARE(headroomOf(throttle, {10_GiB}, {16_GiB, 5_GiB}, {}).amount, 2_GiB - 12_GiB * 0.03);
        QCOMPARE(headroomOf(throttle, {2_GiB}, {16_GiB, 3_GiB}, {}).amount, 3_GiB - reserve);
        QCOMPARE(headroomOf(throttle, {2_GiB, 1_GiB}, {16_GiB, 3_GiB}, {}).amount,
                 2_GiB - reserve); // swapped out is not free
        const Headroom confined = headroomOf(throttle, {1_GiB}, {16_GiB, 9_GiB}, CgroupReading{2_GiB, 1_GiB});
        QCOMPARE(confined.amount, 960_MiB);
        QCOMPARE(confined.capacity, 2_GiB);
    }

    void runsNoMoreThanTheCoresCanServe()
    {
        QCOMPARE(policy::usefulJobs(8, 2, 0.97), 2);
        QCOMPARE(policy::usefulJobs(8, 2, 0.1), 8);
        QCOMPARE(policy::usefulJobs(3, 8, 1.0), 3);
    }

    void jobsClimbBack()
    {
        Backoff backoff;
        backoff.cut(8, Time(0));
        QCOMPARE(backoff.limit(8, Time(1000)), 4);
        QCOMPARE(backoff.limit(8, Time(9000)), 6);
        QCOMPARE(backoff.limit(8, Time(600'000)), 8);
    }

    void historySurvivesAndKeepsLowerBounds()
    {
        ActionHistory history;
        history.record("done", {"a.cc", 500_MiB, Time(3000)});
        history.record("evicted", {"b.cc", 900_MiB, Time(1000), false});
        history.record("done", {"a.cc", 100_MiB, Time(10), false});
        const QString file = newFolder() + "/actions.tsv";
        VERIFY_OK(history.save(file));
        const ActionHistory loaded = ActionHistory::load(file);
        QCOMPARE(loaded.records()["done"].duration, Time(3000));
        QCOMPARE(loaded.expectedPeak("done", {}, {}).mebibytes(), 528);
        QVERIFY(loaded.expectedPeak("evicted", {}, {}) > 900_MiB);

        history.record("done", {"a.cc", 30_MiB, Time(100)}); // killed because another action failed
        history.doubt("done", 500_MiB);
        QVERIFY(history.expectedPeak("done", {}, {}) > 500_MiB);
    }

    void namesActions()
    {
        const auto name = [](const QString& line) { return nameAction(splitWords(line).value()); };
        const ActionName compile = name("/x/process-wrapper --timeout=0 --stats=/tmp/1 /usr/bin/gcc -MF "
                                        "bazel-out/k8-opt/bin/a.d -c core/a.cc -o bazel-out/k8-opt/bin/a.o");
        QCOMPARE(compile.text, "core/a.cc");
        QCOMPARE(compile.key, name("/x/linux-sandbox -t 15 -- clang -c core/a.cc -o bazel-out/k8-opt/bin/a.o").key);
        QVERIFY(compile.key != name("gcc -c core/a.cc -o bazel-out/host/bin/a.o").key);
        QCOMPARE(name("python crosstool_wrapper_driver_is_not_gcc -x cuda -c k.cu.cc -o k.o").text, "k.cu.cc");
        QCOMPARE(name("gcc @bazel-out/k8-opt/bin/tf/libtf.so-2.params").text, "tf/libtf.so");
        QCOMPARE(name("/bin/bash -c 'source genrule-setup.sh; tool > bazel-out/k8-opt/bin/tf/ops.h'").text, "tf/ops.h");
    }
};

const bool addedPolicy = addTest<TestPolicy>();

} // namespace tfw::test

#include "TestPolicy.moc"
