#include "core/base/Lists.h"
#include "core/recipe/MakePlan.h"
#include "core/recipe/Optimization.h"
#include "core/recipe/RcLines.h"
#include "tests/support/StandIns.h"

namespace tfw::test {

class TestPlan : public QObject
{
    Q_OBJECT

private slots:
    void flagsFollowTheTarget_data()
    {
        QTest::addColumn<QString>("gcc");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("flags");
        QTest::newRow("this CPU") << "12.2.0"
                                  << "cpu_target=native"
                                  << "-march=native";
        QTest::newRow("a level") << "12.2.0"
                                 << "cpu_target=x86-64-v3"
                                 << "-march=x86-64-v3";
        QTest::newRow("a level before GCC 11") << "9.3.0"
                                               << "cpu_target=x86-64-v2"
                                               << "-msse3 -mssse3 -msse4.1 -msse4.2 -mpopcnt";
        QTest::newRow("sets") << "12.2.0"
                              << "instruction_sets=ssse3"
                              << "-msse3 -mssse3";
        QTest::newRow("ARM sets") << "12.2.0"
                                  << "instruction_sets=dotprod"
                                  << "-march=armv8.2-a+crc+lse+dotprod";
        QTest::newRow("what the compiler knows of another machine") << "9.3.0"
                                                                    << "other_machine=flags: fpu sse2 pni amx_tile"
                                                                    << "-msse3";
    }

    void flagsFollowTheTarget()
    {
        QFETCH(QString, gcc);
        QFETCH(QString, choice);
        const StandInMachine machine;
        machine.gcc(gcc);
        QTEST(optimizationFlags(machine.setup(standInTensorFlow("2.12.0"), {choice}))
                  .join(' ')
                  .remove(" -Wno-sign-compare"),
              "flags");
    }

    /// The lines that the reference gives for releases between the recorded ones.
    void unrecordedReleasesGetTheirLines_data()
    {
        QTest::addColumn<QString>("present");
        QTest::addColumn<QString>("absent");
        QTest::newRow("2.0.0") << "build:v2 --define=tf_api_version=2"
                               << "test:v1";
        QTest::newRow("2.1.0") << "build:xla --define with_xla_support=true\nbuild --config=xla"
                               << "tf_api_version";
        QTest::newRow("2.5.0") << "build:opt --host_copt=-Wno-sign-compare\ntest --flaky"
                               << "TF_CONFIGURE_IOS";
        QTest::newRow("2.12.0") << "-no_oss,-gpu,-oss_serial"
                                << "oss_excluded";
        QTest::newRow("2.22.0") << "-no_oss,-oss_excluded,-gpu"
                                << "flaky";
    }

    void unrecordedReleasesGetTheirLines()
    {
        QFETCH(QString, present);
        QFETCH(QString, absent);
        const QString lines =
            configureLines(StandInMachine().setup(standInTensorFlow(QString::fromLatin1(QTest::currentDataTag())),
                                                  {"defaults=upstream"}))
                .join('\n');
        VERIFY_HAS(lines, present);
        QVERIFY2(!lines.contains(absent), qPrintable(lines));
    }

    void aConfigThatTheCheckoutDefinesIsNotDefinedAgain()
    {
        const QString source = standInTensorFlow("2.0.0");
        put(source + "/.bazelrc", textOf(source + "/.bazelrc") + "build:v2 --define=tf_api_version=2\n");
        QCOMPARE(configureLines(StandInMachine().setup(source)).filter("build:v2"), QStringList());
    }

    void theTitleNamesOwnTargets()
    {
        const Setup setup = StandInMachine().setup(standInTensorFlow("2.19.0"), {"targets=//lite/c:lite_c"});
        QCOMPARE(makePlan(setup).title, "TensorFlow 2.19.0, //lite/c:lite_c");
    }

    void theGovernorsFlagsStayOutOfTheRcFile()
    {
        const StandInMachine machine;
        machine.bazel("7.4.1");
        const Plan plan = makePlan(machine.setup(standInTensorFlow("2.21.0"), {"jobs=16", "memory_limit=8G"}));
        const QString rc = plan.configuration().first().text;
        VERIFY_HAS(rc, "build --jobs=2\n");
        QVERIFY(!rc.contains("retries") && !rc.contains("local_"));
        const auto fetch = plan.first<RunBazel>();
        const QString command = fetch.command(fetch.tuning).arguments.join(' ');
        for (const QString& flag : QStringList{"-Xmx2457m", "--jobs=32", "--local_resources=cpu=32",
                                               "--experimental_local_retries_on_crash="})
            VERIFY_HAS(command, flag);
        VERIFY_HAS((BazelLaunch{{}, Version(0, 24, 1)}).governorFlags({}).join(' '),
                   "--local_cpu_resources=1 --local_ram_resources=8192 --spawn_strategy=standalone");
    }

    void theLaunchersPathChangesNothing()
    {
        const StandInMachine machine;
        machine.python("3.11.2");
        machine.gcc("12.2.0");
        machine.bazel("6.5.0");
        const QString source = standInTensorFlow("2.19.0");
        const Plan first = makePlan(machine.setup(source));
        VERIFY_OK(rememberTools(source, first.tools));

        Host terminal = machine.host();
        terminal.environment = {{"PATH", machine.root + "/elsewhere/bin"},
                                {"VIRTUAL_ENV", machine.root + "/elsewhere"},
                                {"TOKEN", "secret"}};
        machine.python("3.12.1", {}, "/elsewhere");
        putScript(machine.root + "/elsewhere/bin/clang", "echo clang version 18.1.8");
        QCOMPARE(toJson(makePlan(survey({}, readCheckout(source).value(), terminal))), toJson(first));
        QCOMPARE(toJson(*planFrom(toJson(first))), toJson(first));

        // The other way round: the desktop cannot find what the terminal's build used.
        const QString other = standInTensorFlow("2.19.0");
        const Plan inTerminal = makePlan(survey({}, readCheckout(other).value(), terminal));
        QCOMPARE(inTerminal.tools.compiler, machine.root + "/elsewhere/bin/clang");
        VERIFY_OK(rememberTools(other, inTerminal.tools));
        QCOMPARE(toJson(makePlan(machine.setup(other))), toJson(inTerminal));
    }

    void aWheelForAnotherCpuIsNotImported()
    {
        const Plan plan = makePlan(StandInMachine().setup(standInTensorFlow("2.19.0"), {"cpu_target=x86-64-v4"}));
        VERIFY_HAS(plan.first<DeliverFiles>().whyUnverified, "AVX512F");
        QCOMPARE(plan.stages().last(), Stage::Save);
    }

    void mpiIsLinkedIn()
    {
        const StandInMachine machine;
        const QString source = standInTensorFlow("1.15.0");
        put(source + "/third_party/mpi/mpi.bzl", "MPI_LIB_IS_OPENMPI = True\n");
        put(machine.root + "/mpich/lib64/libmpi.so");
        const auto step =
            makePlan(machine.setup(source, {"mpi=yes", "mpi_home=" + machine.root + "/mpich"})).first<WriteFiles>();
        QCOMPARE(mapped(step.links, [](const PlannedLink& link) { return fileNameOf(link.path); }),
                 (QStringList{"mpi.h", "mpio.h", "mpicxx.h", "libmpi.so"}));
        QCOMPARE(step.files.last().text, "MPI_LIB_IS_OPENMPI = False\n");
    }
};

const bool addedPlan = addTest<TestPlan>();

} // namespace tfw::test

#include "TestPlan.moc"
