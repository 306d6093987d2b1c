#include "tests/support/StandIns.h"

#include <QDir>

namespace tfw::test {

class TestChecks : public QObject
{
    Q_OBJECT

    std::unique_ptr<StandInMachine> m_machine;

private slots:
    void init()
    {
        m_machine = std::make_unique<StandInMachine>();
        m_machine->python("3.11.2");
        m_machine->clang("18.1.8");
        m_machine->bazel("6.5.0");
    }

    void eachFaultGivesJustItsFinding_data()
    {
        QTest::addColumn<QString>("problem");
        QTest::newRow("jobs=2") << "";
        QTest::newRow("python=/no/python") << "error:python-not-found";
        QTest::newRow("bazel=/bin/true") << "error:bazel-version";
        QTest::newRow("compiler=/bin/true") << "error:cxx-toolchain-incomplete";
        QTest::newRow("opt_flags=core2") << "error:bad-optimization-flags";
        QTest::newRow("cpu_target=other") << "error:bad-optimization-flags";
        QTest::newRow("cpu_target=armv8-a") << "error:wheel-not-supported";
        QTest::newRow("opt_flags=-mavx512f") << "warning:illegal-instruction";
        QTest::newRow("output=/proc/version/x") << "error:folder-not-writable";
        QTest::newRow("memory_limit=3G") << "warning:bazel-jvm-heap";
        QTest::newRow("temperature_limit=80") << "warning:no-sensor";
        QTest::newRow("accelerator=sycl") << "error:bad-build-command";
        QTest::newRow("accelerator=rocm gfx_targets=gfx906 use_clang=yes") << "error:rocm-not-found";
        QTest::newRow("accelerator=cuda capabilities=11.8") << "error:gpu-arch-unsupported";
        QTest::newRow("accelerator=cuda capabilities=12.0 cuda_compiler=clang") << "error:gpu-arch-unsupported";
        QTest::newRow("accelerator=cuda local_cuda_path=/no/cuda") << "error:path-not-found";
    }

    void eachFaultGivesJustItsFinding()
    {
        QTEST(problemsOf(m_machine->setup(standInTensorFlow("2.19.0"),
                                          QString::fromLatin1(QTest::currentDataTag()).split(' ')))
                  .join(' '),
              "problem");
    }

    void missingToolsComeWithTheirCommand()
    {
        QFile::remove(m_machine->root + "/usr/bin/patchelf");
        QFile::remove(m_machine->root + "/usr/bin/bazel-6.5.0");
        const Setup setup = m_machine->setup(standInTensorFlow("2.19.0"));
        QCOMPARE(findingOf(setup, "patchelf-missing").command(), "sudo apt install patchelf");
        VERIFY_HAS(findingOf(setup, "bazel-version").fix, "Bazel 6.5.0");
    }

    void theDriverIsHeldAgainstTheToolkit()
    {
        m_machine->nvidiaGpu("Tesla T4", "470.82.01");
        QCOMPARE(problemsOf(m_machine->setup(standInTensorFlow("2.19.0"))), QStringList{"warning:cuda-driver-too-old"});
    }

    void aSpaceInThePathIsRefused()
    {
        const QString source = standInTensorFlow("2.19.0");
        QVERIFY(QDir().rename(source, source + " x"));
        QCOMPARE(problemsOf(m_machine->setup(source + " x")), QStringList{"error:path-special-characters"});
    }

    void lettersBeyondAsciiNeedBazelsLocale()
    {
        Setup setup = m_machine->setup(standInTensorFlow("2.19.0"), {"bazel_flags=--action_env=NAME=José"});
        setup.machine.platform->hasLatin1Locale = false;
        QCOMPARE(problemsOf(setup), QStringList{"warning:path-special-characters"});
        setup.machine.platform->hasLatin1Locale = true;
        QCOMPARE(problemsOf(setup), QStringList());
    }

    void theUsersOwnRcFilesAreRead()
    {
        const QString source = standInTensorFlow("2.19.0");
        put(source + "/.bazelrc.user",
            "build --color=yes\nbuild:other -c dbg\nbuild --repo_env HERMETIC_PYTHON_VERSION=\"3.9\" # old\n");
        const Setup setup = m_machine->setup(source);
        QCOMPARE(problemsOf(setup), QStringList{"warning:rc-override"});
        VERIFY_HAS(findingOf(setup, "rc-override").message,
                   "Line 3 of " + source
                       + "/.bazelrc.user overrides your choice: it sets HERMETIC_PYTHON_VERSION to 3.9, not 3.11");
    }
};

const bool addedChecks = addTest<TestChecks>();

} // namespace tfw::test

#include "TestChecks.moc"
