#include "core/check/Trials.h"
#include "core/log/Diagnosis.h"
#include "core/recipe/Differences.h"
#include "core/recipe/Forecast.h"
#include "core/recipe/MakePlan.h"
#include "tests/support/StandIns.h"

namespace tfw::test {

class TestSavings : public QObject
{
    Q_OBJECT

    static Setup on(const QString& source, const QStringList& choices = {})
    {
        const StandInMachine machine;
        machine.python("3.7.5");
        machine.gcc("9.3.0");
        return machine.setup(source.startsWith('/') ? source : standInTensorFlow(source), choices);
    }

private slots:
    void eachEraGetsItsOwn()
    {
        const QString old = standInTensorFlow("1.15.0");
        put(old + "/tensorflow/python/tools/api/generator/api_gen.bzl", "python_version = \"PY2\",");
        for (const char* flag :
             {"--distinct_host_configuration=false", "--force_pic", "--incompatible_py3_is_default=false"}) {
            VERIFY_HAS(planText(on(old)), QString::fromLatin1(flag));
            QVERIFY(!planText(on(old, {"savings=no"})).contains(QLatin1StringView(flag)));
        }
        QVERIFY(!planText(on("2.4.0")).contains("py3_is_default"));
        VERIFY_HAS(planText(on("2.19.0")), "--host_per_file_copt=");
        QVERIFY(!planText(on("2.19.0")).contains("distinct_host"));
        VERIFY_HAS(findingOf(on(old), "savings").message, "share their compiles");
    }

    void onlyGccGetsALargerHeap()
    {
        const QString flag = "--param=ggc-min-heapsize";
        VERIFY_HAS(planText(on("1.15.0")), flag);
        QVERIFY(!planText(on("1.15.0", {"savings=no"})).contains(flag));
        QVERIFY(!planText(on("1.15.0", {"download_clang=yes"})).contains(flag));
        QVERIFY(!planText(on("1.15.0", {"bazel_flags=--config=android_arm"})).contains(flag));
        QVERIFY(!planText(on("2.19.0", {"use_clang=no"})).contains(flag));
        const StandInMachine machine;
        const QString clang = machine.clang("14.0.6");
        QVERIFY(!planText(machine.setup(standInTensorFlow("1.15.0"), {"compiler=" + clang})).contains(flag));
    }

    void toolsAreNeverCompiledForAnotherCpu_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::newRow("a level") << "cpu_target=v4";
        QTest::newRow("a pasted machine") << "other_machine=fpu sse2 avx avx2 avx512f";
        QTest::newRow("a set") << "opt_flags=-mavx512f";
        QTest::newRow("a model") << "opt_flags=-march=znver4";
    }

    void toolsAreNeverCompiledForAnotherCpu()
    {
        QFETCH(QString, choice);
        QVERIFY(!planText(on("1.15.0", {choice})).contains("distinct_host_configuration=false"));
        QVERIFY(!planText(on("2.19.0", {choice})).contains("--host_copt=-m"));
        const QString sharing = standInTensorFlow("2.6.0");
        put(sharing + "/.bazelrc", textOf(sharing + "/.bazelrc") + "build:linux --distinct_host_configuration=false\n");
        VERIFY_HAS(planText(on(sharing, {choice})), "--distinct_host_configuration=true");
    }

    void aBazelGetsNoFlagThatItIsKnownToRefuse()
    {
        QVERIFY(!planText(on("1.15.0")).contains("retries_on_crash"));
        QVERIFY(!makePlan(on("1.15.0")).first<RunBazel>().tuning.eviction);
        VERIFY_HAS(planText(on("2.19.0")), "retries_on_crash");
        QCOMPARE(diagnoseText("ERROR: Unrecognized option: --experimental_local_retries_on_crash=30\n").kind(),
                 Kind::None);
    }

    void onlySomeFlagsRecompileEverything()
    {
        const auto costOf = [](const QString& added) {
            return differences({{"bazel_flags", "--copt=-O0"}}, {{"bazel_flags", "--copt=-O0 " + added}})
                .first()
                .recompiles;
        };
        QCOMPARE(costOf("--copt -g"), Recompiles::Everything);
        QCOMPARE(costOf("-c dbg"), Recompiles::Everything);
        QCOMPARE(costOf("--override_repository=a=/b"), Recompiles::Some);
        QCOMPARE(costOf("--verbose_failures -k"), Recompiles::Nothing);
    }

    void theForecastFollowsTheChoices()
    {
        const auto forecast = [](const QStringList& choices) { return forecastOf(on("1.15.0", choices)).value(); };
        const Forecast plain = forecast({"xla=no", "jobs=4", "pace=full"});
        QCOMPARE(forecast({"xla=yes", "jobs=4", "pace=full"}).time, plain.time + plain.xla.value());
        QVERIFY(forecast({"xla=no", "jobs=1"}).time > plain.time * 3);
        QVERIFY(forecast({"xla=no", "jobs=4", "savings=no"}).time > plain.time);
        QVERIFY(forecast({"xla=no", "jobs=4", "bazel_flags=--copt=-O0"}).time < plain.time);
        QVERIFY(forecast({"memory_limit=3G"}).jobs < 4);
        const Forecast one = forecast({"accelerator=cuda", "capabilities=6.1"});
        QCOMPARE(forecast({"accelerator=cuda", "capabilities=6.1,7.0"}).time, one.time + one.eachCapability.value());
        VERIFY_HAS(plain.toText(), "was measured on this release");
        VERIFY_HAS(forecastOf(on("2.19.0")).value().toText(), "All of this is extrapolated");
    }

    void theForecastIsScaledByATrialOfTheCompiler()
    {
        Setup setup = on("1.15.0", {"compiler=/usr/bin/gcc"});
        QVERIFY(!forecastOf(setup).value().isCompilerTimed); // which would cost every command a second or two
        setup = withTrials(setup);
        const Forecast timed = forecastOf(setup).value();
        QVERIFY(timed.isCompilerTimed);
        for (CompilerSpeed& speed : setup.machine.speeds)
            speed.trialTime *= 2;
        QCOMPARE(qRound(10.0 * forecastOf(setup).value().time / timed.time), 20);
    }

    void theCompilerOfTheChosenEnvironmentIsPreferred()
    {
        const StandInMachine machine;
        const QString system = machine.gcc("7.5.0");
        const QString python = machine.python("3.7.5", {}, "/elsewhere");
        put(machine.root + "/elsewhere/conda-meta/history");
        const QString own = parentOf(python) + "/x86_64-conda-linux-gnu-gcc";
        QVERIFY(QFile::copy(system, own));
        QCOMPARE(machine.setup(standInTensorFlow("1.15.0"), {"python=" + python})[key::compiler], own);
    }
};

const bool addedSavings = addTest<TestSavings>();

} // namespace tfw::test

#include "TestSavings.moc"
