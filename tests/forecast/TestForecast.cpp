#include "core/forecast/Activity.h"
#include "core/forecast/TimeLeft.h"
#include "core/record/Series.h"
#include "tests/support/Replay.h"
#include "tests/support/Testing.h"

namespace tfw::test {

using namespace std::chrono_literals;

class TestForecast : public QObject
{
    Q_OBJECT

    /// A hundred actions of 10 s on two cores, then a link of 300 s.
    static QList<ActionSpan> precedent()
    {
        QList<ActionSpan> spans;
        for (int index = 0; index < 100; ++index)
            spans.append({index / 2 * 10s, (index / 2 + 1) * 10s, 10s, 1_GiB, true, QString::number(index)});
        return spans << ActionSpan{500s, 800s, 300s, 4_GiB, true, "link"};
    }

private slots:
    void historyWeighsTheActionsAndFollowsThePace()
    {
        for (const int slowness : {1, 2}) {
            TimeLeftEstimator estimator({precedent()});
            QVERIFY(!estimator.estimate({1s, {0, 0}}));
            std::optional<TimeLeft> left = estimator.estimate({0s, {0, 101}, {{"0", 1ms}}}).value().time;
            const auto widthAtFirst = left->most - left->least;
            for (const ActionSpan& span : precedent().mid(0, 100)) {
                estimator.addFinished(span);
                left = estimator.estimate({span.end * slowness, {span.key.toInt() + 1, 101}}).value().time;
            }
            QVERIFY2(left->likely > (slowness == 1 ? 290s : 400s) && left->likely < 310s * slowness,
                     qPrintable(left->toText()));
            QVERIFY(left->most - left->least < widthAtFirst);
        }
    }

    void aSmallRebuildIsNotTakenForAWholeOne()
    {
        TimeLeftEstimator estimator({precedent()});
        QVERIFY(!estimator.estimate({1s, {96, 101}, {{"7", 1s}}}));
    }

    void recordedBuildsAreEstimatedBetterThanByTheCounter()
    {
        const QList<ReplayErrors> replays = replayAll(0.2);
        QVERIFY(replays.size() >= 3);
        for (const ReplayErrors& errors : replays) {
            // This one loses, as the manual says: its share of a core trebled midway. Its work must still be foreseen.
            const bool isGood =
                errors.workload == "tensorflow-1.15-ops" ? errors.workLeft < 0.25 : errors.firstBuild < errors.counter;
            QVERIFY2(errors.withHistory < 0.3 && isGood, qPrintable(errors.workload));
        }
        const ReplayErrors usual = medianOf(replays);
        QVERIFY(usual.withHistory < 0.1);
        QVERIFY(usual.firstBuild < usual.counter / 2);
    }

    void theBarOfRecordedBuildsStaysNearTheShareOfTheWork()
    {
        // The generated build has no list of compiles. It misses the goal, as the manual says, and must not get worse.
        for (const ReplayErrors& errors : replayAll(0))
            QVERIFY2(errors.bar <= (errors.workload == "shaped" ? 0.375 : 0.1), qPrintable(errors.workload));
    }

    void aRangeIsNoMoreExactThanItIs()
    {
        QCOMPARE((TimeLeft{127min, 140min, 161min}.toText()), "2 h 05 min to 2 h 40 min");
        QCOMPARE((TimeLeft{250s, 300s, 350s}.toText()), "4 min to 6 min");
        QCOMPARE((TimeLeft{1s, 2s, 3s}.toText()), "about 5 s");
    }

    void aStandingCounterHasItsReason()
    {
        const auto after = [](const ActivityReader::Signs& signs, const GovernorReport& report) {
            ActivityReader reader;
            reader.read({0s, signs.statusLine, signs.download, signs.progress}, report);
            return reader.read(signs, report);
        };
        const QList<ActionStatus> linking{{"tensorflow/libtensorflow_cc.so.2", 3174_MiB, 6min}};
        QCOMPARE(after({6min, {}, {}, {5, 9}}, {.busyCores = 1, .actions = linking}).text,
                 "Linking libtensorflow_cc.so.2 for 6 min 00 s, 3.1 GB, CPU busy");
        VERIFY_HAS(after({6min, {}, {}, {5, 9}}, {.starvedCores = 1, .actions = linking}).text, "waiting for a core");
        const QList<ActionStatus> brief{{"a/b.cc", 1_GiB, 2s}};
        QCOMPARE(after({6min, {}, {}, {5, 9}}, {.busyCores = 0.4, .starvedCores = 1.6, .actions = brief}).text,
                 "Working on b.cc, slowed down by other programs");
        QCOMPARE(after({6min, {}, {}, {5, 9}}, {.busyCores = 1.6, .starvedCores = 0.4, .actions = brief}).text,
                 "Working on b.cc");
        QCOMPARE(after({6min, {}, {}, {5, 9}}, {.actions = linking}).phase, Phase::Stalled);
        QCOMPARE(after({6min, {}, {}, {5, 9}}, {.shortage = policy::Shortage::Exhausted}).phase, Phase::Held);
        QCOMPARE(after({1min, "Analyzing: x", "Fetching llvm; 3 MiB 9s"}, {}).phase, Phase::Fetching);
        QCOMPARE(after({6min, "Analyzing: x"}, {.busyCores = 1}).phase, Phase::Analysing);
    }

    void aDayInAFewPixelsKeepsItsPeak()
    {
        QList<RunSample> samples;
        for (int second = 0; second < 86'400; ++second)
            samples.append({second * 1s, second == 40'001 ? 9_GiB : 1_GiB});
        const QList<RunSample> peaks = peaksOf(samples, 0s, 24h, 300);
        QCOMPARE(peaks.size(), 300);
        QCOMPARE(std::ranges::count(peaks, 9_GiB, &RunSample::build), 1);
    }
};

const bool addedForecast = addTest<TestForecast>();

} // namespace tfw::test

#include "TestForecast.moc"
