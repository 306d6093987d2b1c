#include "core/base/Durations.h"
#include "core/base/Lists.h"
#include "core/forecast/Backlog.h"
#include "core/forecast/IncludeGraph.h"
#include "core/forecast/TimeLeft.h"
#include "core/govern/KnownCosts.h"
#include "tests/support/Testing.h"

namespace tfw::test {

using namespace std::chrono_literals;

class TestCompiles : public QObject
{
    Q_OBJECT

    static QList<Compile> alike(const QString& pattern, int count, Bytes headers = 1_MiB)
    {
        QList<Compile> compiles;
        for (int index = 0; index < count; ++index)
            compiles.append({pattern.arg(index), Bytes(10'000), headers});
        return compiles;
    }

    /// The estimate after the first fifty have taken ten seconds each, one at a time.
    static TimeLeftEstimator::Estimate afterFifty(const TimeLeftEstimator::Foreknowledge& known,
                                                  const std::function<Progress(int)>& counterAt)
    {
        TimeLeftEstimator estimator(known);
        std::optional<TimeLeftEstimator::Estimate> estimate;
        for (int done = 1; done <= 50; ++done) {
            estimator.addFinished(
                {(done - 1) * 10s, done * 10s, 10s, {}, true, {}, known.listing.compiles[done - 1].source});
            estimate = estimator.estimate({done * 10s, counterAt(done)});
        }
        return estimate.value();
    }

    static qint64 leftAfterFifty(const QList<Compile>& compiles, const std::function<Progress(int)>& counterAt,
                                 bool sharesCache = false)
    {
        const auto estimate = afterFifty({{}, {compiles, int(compiles.size())}, 1, sharesCache}, counterAt);
        return std::chrono::round<std::chrono::seconds>(estimate.time.likely).count();
    }

    static QString listed(const QString& what, const QString& target, const QString& configuration = "k8-opt",
                          const QString& key = "1")
    {
        return QString("action 'Compiling %1'\n  Mnemonic: CppCompile\n  Target: %2\n  Configuration: %3\n  ActionKey: "
                       "%4\n\n")
            .arg(what, target, configuration, key);
    }

private slots:
    void headersCountOnceWhereverTheyLie()
    {
        const QString own = newFolder();
        const QString other = newFolder();
        const QString source = put(own + "/a/x.cc", "#include \"x.h\"\n# include <far/y.h>\n#include <vector>\n");
        put(own + "/a/x.h", QString("#include \"b/z.h\"\n").leftJustified(100));
        put(own + "/b/z.h", QString("#include \"a/x.h\"\n#include \"../a/x.cc\"\n").leftJustified(1000));
        put(other + "/part/include/far/y.h", QString("#include \"b/z.h\"\n").leftJustified(10'000));
        IncludeGraph graph({own, other});
        QCOMPARE(graph.sizeOfHeaders(source).count(), 11'100);
        QCOMPARE(graph.sizeOfHeaders(source).count(), 11'100);
        QCOMPARE(graph.sizeOfHeaders(own + "/missing.cc").count(), 0);
    }

    void aListingHasEachCompileOnce()
    {
        const QString checkout = newFolder();
        const QString base = newFolder();
        put(checkout + "/a b.cc", "12345");
        put(base + "/external/my-ext/d/e.cc", "123");
        const QString answer = put(
            base + "/answer", "INFO: Found 1 target...\n" + listed("a b.cc", "//:l") + listed("a b.cc", "//:l")
                                  + listed("a b.cc", "//:l", "host") + listed("d/e.cc", "@@my-ext//:e")
                                  + listed("external/my-ext/d/e.cc", "@my-ext//:f") + listed("x.pb.cc", "//:p")
                                  + listed("src/tools/launcher/dummy.cc", "@bazel_tools//src/tools/launcher:launcher")
                                  + "runfiles for //:g\n  Mnemonic: Middleman\n  Target: //:g\n"
                                    "action 'Making g'\n  Mnemonic: Genrule\n  Target: //:g\n"
                                    "action 'Writing f'\n  Mnemonic: FileWrite\n  Target: //:g\n");
        const Listing listing = readListing({answer, checkout, base, base + "/keys"});
        QCOMPARE(mapped(listing.compiles, &Compile::toLine).join(),
                 "5\t0\ta b.cc\n5\t0\ta b.cc\n3\t0\td/e.cc\n3\t0\td/e.cc\n0\t0\tx.pb.cc\n");
        QCOMPARE(listing.actions, 6);
        const QString refusal = put(base + "/refusal", "ERROR: Unrecognized option\n");
        QCOMPARE(readListing({refusal, checkout, base, base + "/keys"}).actions, 0);
    }

    void aToolsCompileCountsApartWhateverItsConfigurationIsCalled()
    {
        const QString checkout = newFolder();
        const QString base = newFolder();
        const auto aheadWith = [&](const QString& configuration) {
            const QString answer =
                put(base + "/answer", listed("p/a.cc", "//p:l") + listed("p/a.cc [for host]", "//p:l", configuration));
            return readListing({answer, checkout, base, newFolder() + "/keys"}).compiles.size();
        };
        QCOMPARE(aheadWith("k8-opt"), 2);
        put(base + "/execroot/main/bazel-out/host/bin/p/_objs/l/a.o", "");
        QCOMPARE(aheadWith("k8-opt"), 1);
        QCOMPARE(aheadWith("host"), 1);
        QCOMPARE(aheadWith("k8-opt-exec-2B5CBBC6"), 2);
    }

    void onlyWhatIsOutOfDateIsAhead()
    {
        const QString checkout = newFolder();
        const QString base = newFolder();
        const auto dated = [](const QString& path, int secondsAgo) {
            QFile file(put(path, textOf(path)));
            QVERIFY(
                file.open(QIODevice::ReadWrite)
                && file.setFileTime(QDateTime::currentDateTime().addSecs(-secondsAgo), QFile::FileModificationTime));
        };
        for (const QString& name : QStringList{"a", "b"}) {
            const QString object = base + "/execroot/main/bazel-out/k8-opt/bin/p/_objs/l/" + name + ".pic.";
            dated(checkout + "/p/" + name + ".h", 90);
            put(object + 'd', name + ".o: \\\n p/" + name + ".h /usr/include/stdio.h\n");
            dated(object + 'o', 60);
        }
        const auto ahead = [&](const QString& key, const QStringList& finished = {}) {
            const QString answer = put(base + "/answer", listed("p/a.cc", "//p:l", "k8-opt", key)
                                                             + listed("p/b.cc", "//p:l") + listed("p/c.cc", "//p:l"));
            return mapped(readListing({answer, checkout, base, base + "/keys", finished}).compiles, &Compile::source)
                .join(' ');
        };
        QCOMPARE(ahead("1"), "p/c.cc");
        QCOMPARE(ahead("1", {"p/a.cc"}), "p/a.cc p/c.cc");
        dated(checkout + "/p/b.h", 30);
        QCOMPARE(ahead("1"), "p/b.cc p/c.cc");
        QCOMPARE(ahead("other flags"), "p/a.cc p/b.cc p/c.cc");
    }

    void anActionIsKnownByThePathThatItsCompilerGets()
    {
        Backlog backlog(alike("a/%1.cc", 3));
        QVERIFY(backlog.finish("external/zlib/a/0.cc", 1));
        QVERIFY(backlog.finish("bazel-out/k8-opt/bin/external/zlib/a/1.cc", 1));
        QVERIFY(!backlog.finish("a/1.cc", 1));
        QCOMPARE(backlog.count(), 1);
    }

    void aSlowFolderDoesNotSlowTheOthers()
    {
        Backlog backlog(alike("kernels/%1.cc", 101) + alike("llvm/%1.cc", 101) + alike("new/%1.cc", 1));
        for (int index = 0; index < 100; ++index) {
            backlog.finish(QString("kernels/%1.cc").arg(index), 90);
            backlog.finish(QString("llvm/%1.cc").arg(index), 10);
        }
        QCOMPARE(qRound(backlog.secondsOf("kernels/100.cc").value()), 85);
        QCOMPARE(qRound(backlog.secondsOf("llvm/100.cc").value()), 15);
        QCOMPARE(qRound(backlog.secondsOf("new/0.cc").value()), 50);
    }

    void oneSlowSourceDoesNotSpeakForItsFolder()
    {
        Backlog backlog(alike("tools/%1.cc", 100) + alike("kernels/%1.cc", 100));
        for (int index = 0; index < 100; ++index)
            backlog.finish(QString("tools/%1.cc").arg(index), 2);
        backlog.finish("kernels/0.cc", 20);
        QVERIFY(backlog.secondsOf("kernels/1.cc").value() < 4);
    }

    void twoSlowGeneratorsDoNotSpeakForAllTheOthers()
    {
        const QList<Compile> compiles = alike("%1.cc", 100);
        TimeLeftEstimator estimator({{}, {compiles, 200}});
        QStringList names = mapped(compiles.first(48), &Compile::source) << "a.inc"
                                                                         << "b.inc";
        std::optional<TimeLeftEstimator::Estimate> estimate;
        for (int done = 1; done <= names.size(); ++done) {
            estimator.addFinished({(done - 1) * 10s, done * 10s, 10s, {}, true, {}, names[done - 1]});
            estimate = estimator.estimate({done * 10s, {done, 200}});
        }
        QVERIFY(estimate.value().time.likely > 520s); // the compiles alone
        QVERIFY(estimate.value().time.likely < 750s); // it is 1,500 s if all 98 others are as slow
    }

    void theListSaysWhatTheCounterCannot()
    {
        const auto settled = [](int done) { return Progress{done, 100}; };
        QCOMPARE(leftAfterFifty(alike("%1.cc", 100), settled), 500);
        QVERIFY(leftAfterFifty(alike("%1.cc", 50) + alike("big%1.cc", 50, 32_MiB), settled) > 1900);

        const auto growing = [](int done) { return Progress{done, done + 10}; };
        const auto aboutToJump = [](int done) { return Progress{done, 60}; };
        const auto mostlyCached = [](int done) { return Progress{900 + done, 1000}; };
        QCOMPARE(leftAfterFifty(alike("%1.cc", 100), growing), 500);
        QCOMPARE(leftAfterFifty(alike("%1.cc", 100), aboutToJump), 500);
        QCOMPARE(leftAfterFifty(alike("%1.cc", 1000), mostlyCached, true), 500);
    }

    void theShareDoneIsOfTheWorkAndNotOfTheCounter()
    {
        const auto nearlyDone = [](int done) { return Progress{done, done + 2}; };
        QCOMPARE(qRound(afterFifty({{}, {alike("%1.cc", 1000), 1000}}, nearlyDone).fractionDone * 100), 5);

        const QList<Compile> kernels = alike("%1.cc", 50) + alike("tensorflow/core/kernels/cwise_op_%1.cc", 50);
        const double each = secondsIn(knownCostOf(kernels.last().source).value().time) * 2;
        QCOMPARE(afterFifty({{}, {kernels, 100}, 2}, nearlyDone).fractionDone, 10 / (10 + each));
    }

    void otherProgramsChangeThePaceAndNotTheShareDone()
    {
        const QList<Compile> compiles = alike("fast/%1.cc", 40) + alike("starved/%1.cc", 60);
        TimeLeftEstimator estimator({{}, {compiles, 100}});
        TimeLeftEstimator::Estimate estimate;
        std::chrono::milliseconds time{};
        for (int done = 1; done <= 60; ++done) {
            const std::chrono::seconds starved = done > 40 ? 30s : 0s;
            const std::chrono::milliseconds start = std::exchange(time, time + 10s + starved);
            estimator.addFinished({start, time, time - start, {}, true, {}, compiles[done - 1].source, starved});
            estimate = estimator.estimate({time, {done, 100}}).value_or(estimate);
        }
        QCOMPARE(qRound(estimate.fractionDone * 100), 60);
        QCOMPARE(qRound(secondsIn(estimate.time.likely)), 800); // it has had a core for half of its time
        QVERIFY(estimate.time.least < 400s);
    }

    void avxKernelsAreNotJudgedByPlainC()
    {
        Backlog backlog(alike("tensorflow/%1.cc", 20) + alike("src/f32/%1-scalar.c", 21)
                        + alike("src/f32/%1-avx2.c", 1));
        for (int index = 0; index < 20; ++index) {
            backlog.finish(QString("tensorflow/%1.cc").arg(index), 2);
            backlog.finish(QString("src/f32/%1-scalar.c").arg(index), 0.05);
        }
        QVERIFY(backlog.secondsOf("src/f32/0-avx2.c").value() > 5 * backlog.secondsOf("src/f32/20-scalar.c").value());
    }

    void anIncrementalBuildExpectsTheLinkThatFollowsAnyCompile()
    {
        QList<ActionSpan> precedent;
        for (const Compile& compile : alike("%1.cc", 100))
            precedent.append({0s, 10s, 10s, {}, true, compile.source, compile.source});
        precedent.append({10s, 100s, 90s, {}, true, "link", "libx.so"});
        TimeLeftEstimator estimator({precedent, {alike("%1.cc", 1), 100}});
        estimator.estimate({0s, {90, 101}, {{"0.cc", 1ms, "0.cc"}}});
        const auto estimate = estimator.estimate({5s, {99, 101}, {{"0.cc", 5s, "0.cc"}}}).value();
        QCOMPARE(qRound(estimate.fractionDone * 100), 5);
    }

    void anIncrementalBuildDoesNotWaitForItsFewNewSources()
    {
        QList<ActionSpan> precedent;
        for (const Compile& compile : alike("%1.cc", 100))
            precedent.append({0s, 10s, 10s, {}, true, compile.source, compile.source});
        TimeLeftEstimator estimator({precedent, {alike("%1.cc", 9) + alike("new%1.cc", 1), 100}});
        estimator.estimate({0s, {90, 100}, {{"0.cc", 1ms, "0.cc"}}});
        const auto estimate = estimator.estimate({5s, {90, 100}, {{"0.cc", 5s, "0.cc"}}});
        QVERIFY(estimate);
        QCOMPARE(qRound(estimate->fractionDone * 100), 5);
        QCOMPARE(qRound(secondsIn(estimate->time.likely)), 95);
    }
};

const bool addedCompiles = addTest<TestCompiles>();

} // namespace tfw::test

#include "TestCompiles.moc"
