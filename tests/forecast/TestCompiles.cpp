#include "core/base/Lists.h"
#include "core/forecast/Backlog.h"
#include "core/forecast/IncludeGraph.h"
#include "core/forecast/TimeLeft.h"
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

    /// The seconds left after the first fifty have taken ten each, one at a time.
    static qint64 leftAfterFifty(const QList<Compile>& compiles, const std::function<Progress(int)>& counterAt)
    {
        TimeLeftEstimator estimator({}, compiles);
        std::optional<TimeLeft> left;
        for (int done = 1; done <= 50; ++done) {
            estimator.addFinished({(done - 1) * 10s, done * 10s, 10s, {}, true, {}, compiles[done - 1].source});
            left = estimator.estimate({done * 10s, counterAt(done)});
        }
        return std::chrono::round<std::chrono::seconds>(left.value().likely).count();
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
        const auto action = [](const QString& what, const QString& target) {
            return "action 'Compiling " + what + "'\n  Mnemonic: CppCompile\n  Target: " + target + "\n\n";
        };
        const QString listing =
            put(base + "/listing", "INFO: Found 1 target...\n" + action("a b.cc", "//:l") + action("a b.cc", "//:l")
                                       + action("a b.cc [for tool]", "//:l") + action("d/e.cc", "@@my-ext//:e")
                                       + action("external/my-ext/d/e.cc", "@my-ext//:f") + action("x.pb.cc", "//:p"));
        QCOMPARE(mapped(measureCompiles(listing, checkout, base), &Compile::toLine).join(),
                 "5\t0\ta b.cc\n5\t0\ta b.cc\n3\t0\td/e.cc\n3\t0\td/e.cc\n0\t0\tx.pb.cc\n");
        QVERIFY(measureCompiles(put(base + "/refusal", "ERROR: Unrecognized option\n"), checkout, base).isEmpty());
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
        QCOMPARE(qRound(backlog.secondsOf("kernels/100.cc").value()), 87);
        QCOMPARE(qRound(backlog.secondsOf("llvm/100.cc").value()), 13);
        QCOMPARE(qRound(backlog.secondsOf("new/0.cc").value()), 50);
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
        QCOMPARE(leftAfterFifty(alike("%1.cc", 1000), mostlyCached), 500);
    }
};

const bool addedCompiles = addTest<TestCompiles>();

} // namespace tfw::test

#include "TestCompiles.moc"
