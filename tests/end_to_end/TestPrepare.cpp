#include "core/prepare/Toolchains.h"
#include "core/recipe/Resolve.h"
#include "tests/support/Builds.h"
#include "tests/support/StandIns.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tfw::test {

class TestPrepare : public QObject
{
    Q_OBJECT

    static QJsonObject jsonOf(const Output& output) { return QJsonDocument::fromJson(output.out.toUtf8()).object(); }

    static bool mayInstall() { return qEnvironmentVariableIsSet("TFWIZARD_TEST_TOOLCHAINS"); }

private slots:
    void aDryRunListsAndNothingIsDownloadedWithoutConsent()
    {
        const QStringList prepare{"prepare", "--json", "--source", standInTensorFlow("2.4.0")};
        const Output dry = cli(prepare + QStringList{"--dry-run"});
        QCOMPARE(dry.exitCode, 0);
        VERIFY_HAS(dry.out, "Bazel 3.1.0");
        QVERIFY(jsonOf(dry)["remaining"].isArray());
        const Output refused = cli(prepare);
        QCOMPARE(refused.exitCode, 2);
        VERIFY_HAS(refused.out, "--yes");
        QCOMPARE(jsonOf(cli({"toolchain", "list", "--json"}))["toolchains"], QJsonArray());
    }

    void theToolchainOfEachEraBuildsThePracticeProject_data()
    {
        QTest::addColumn<QString>("release");
        for (const char* release : {"1.15.0", "2.12.0", "2.15.0", "2.17.0", "2.19.0"})
            QTest::newRow(release) << QString::fromLatin1(release);
    }

    void theToolchainOfEachEraBuildsThePracticeProject()
    {
        if (!mayInstall())
            QSKIP("scripts/test-full toolchains runs this, since it installs gigabytes.");
        QFETCH(const QString, release);
        const Setup setup = survey({}, readCheckout(standInTensorFlow(release)).value(), Host::current());
        const ToolchainPlan compiler = compilerToolchains(setup).first();
        const ToolchainPlan python = pythonToolchains(setup).first();
        for (const ToolchainPlan& plan : {compiler, python})
            VERIFY_OK(installToolchain(plan, setup.machine.conda, Host::current(), {}));
        const Output built = cli({"build", "--json", "--source", practiceCopy(), "--bazel", testBazel(), "--output",
                                  newFolder(), "--set", "compiler=" + compiler.program, "--set",
                                  "python=" + python.program, "--set", "cpu_target=x86-64-v2"});
        QVERIFY2(jsonOf(built)["verification"] == "passed", qPrintable(built.out + built.err));
    }

    void theProvidedNvccBuildsThePracticeKernels()
    {
        if (!mayInstall())
            QSKIP("scripts/test-full toolchains runs this, since it installs gigabytes.");
        const Setup setup = survey({}, readCheckout(standInTensorFlow("2.16.0")).value(), Host::current());
        const ToolchainPlan cuda = cudaToolchains(setup).first();
        VERIFY_OK(installToolchain(cuda, setup.machine.conda, Host::current(), {}));
        const Output built =
            cli({"build", "--json", "--source", practiceCopy(), "--bazel", testBazel(), "--output", newFolder(),
                 "--set", "accelerator=cuda", "--set", "cuda_toolkit=" + cuda.folder, "--set", "capabilities=sm_90"});
        QVERIFY2(built.exitCode == 0, qPrintable(built.out + built.err));
        VERIFY_HAS(cli({"verify", "--json", jsonOf(built)["result"].toString()}).out, "sm_90");
    }

    void aWheelForAnOldSystemIsConfirmedAndTagged()
    {
        if (!mayInstall())
            QSKIP("scripts/test-full toolchains runs this, since it installs gigabytes.");
        const QString output = newFolder();
        const QStringList choices{"--source", practiceCopy(),      "--bazel",  testBazel(),
                                  "--set",    "oldest_glibc=2.17", "--output", output};
        const Output prepared = cli(QStringList{"prepare", "--yes"} + choices);
        QVERIFY2(prepared.exitCode == 0, qPrintable(prepared.out + prepared.err));
        const Output built = cli(QStringList{"build", "--json"} + choices);
        QVERIFY2(jsonOf(built)["verification"] == "passed", qPrintable(built.out + built.err));
        VERIFY_HAS(jsonOf(built)["result"].toString(), "manylinux_2_17_x86_64");
        QCOMPARE(glob(output + "/*-linux_x86_64.whl*"), QStringList());
    }
};

const bool addedPrepare = addTest<TestPrepare>();

} // namespace tfw::test

#include "TestPrepare.moc"
