#include "core/base/Lists.h"
#include "core/profile/Library.h"
#include "core/recipe/MakePlan.h"
#include "tests/support/Remedies.h"
#include "tests/support/StandIns.h"

namespace tfw::test {

class TestScenarios : public QObject
{
    Q_OBJECT

    static Profile starter(const QString& name) { return findProfile(name).value(); }

    static QStringList oldPackages()
    {
        return {"numpy-1.18.5",
                "six-1.15",
                "setuptools-50",
                "wheel-0.35",
                "keras_applications-1.0.8",
                "keras_preprocessing-1.1.2"};
    }

private slots:
    void cpuBuildOf23()
    {
        const StandInMachine machine;
        machine.gcc("7.5.0");
        machine.bazel("6.5.0");
        machine.python("3.8.5", {"numpy-1.19.2", "six-1.15", "setuptools-50", "wheel-0.35"});
        const QString source = standInTensorFlow("2.3.0");
        const Setup bare = machine.setup(source, {}, starter("cpu-2.3"));
        QCOMPARE(problemsOf(bare),
                 (QStringList{"error:python-package-missing", "error:numpy-too-new", "error:bazel-version"}));
        VERIFY_HAS(findingOf(bare, "python-package-missing").command(),
                   "pip install --no-deps keras_applications keras_preprocessing");
        VERIFY_HAS(findingOf(bare, "numpy-too-new").command(), "'numpy<1.19'");

        const QString bazel = machine.bazel("3.1.0");
        const QString venv = machine.python("3.8.5", oldPackages(), "/home/venv");
        put(machine.root + "/home/venv/pyvenv.cfg");
        const Setup ready = machine.setup(source, {}, starter("cpu-2.3"));
        QCOMPARE(problemsOf(ready), QStringList());
        const Plan plan = makePlan(ready);
        QCOMPARE(plan.first<RunBazel>().launch.launcher.program, bazel);
        QCOMPARE(plan.configuration()[1].text, "export PYTHON_BIN_PATH=\"" + venv + '"');
        VERIFY_HAS(planText(ready),
                   "--copt=-mavx\nbuild:opt --copt=-mavx2\nbuild:opt --copt=-mfma\nbuild:opt --copt=-msse4.2\n");
        VERIFY_HAS(planText(ready),
                   source + "/bazel-bin/tensorflow/tools/pip_package/build_pip_package " + plan.scratch);
        QCOMPARE(plan.throttle.memoryLimit, 13824_MiB);
        QCOMPARE(plan.steps.size(), 8);
    }

    void theSameOnAMac()
    {
        const StandInMachine machine;
        QFile::remove(machine.root + "/proc/cpuinfo");
        putScript(
            machine.root + "/usr/sbin/sysctl",
            R"(printf 'hw.ncpu: 4\nhw.memsize: 17179869184\nmachdep.cpu.features: FPU FMA SSE4.2 AVX1.0\nmachdep.cpu.leaf7_features: AVX2\n')");
        putScript(machine.root + "/usr/bin/clang", "echo 'Apple clang version 11.0.3'");
        machine.python("3.8.5", oldPackages());
        machine.bazel("3.1.0");
        const Setup setup = machine.setup(standInTensorFlow("2.3.0"), {}, starter("quiet-mac"));
        QCOMPARE(problemsOf(setup), QStringList());
        VERIFY_HAS(planText(setup),
                   "test:v2 --test_tag_filters=-benchmark-test,-no_oss,-gpu,-nomac,-no_mac,-oss_serial,-v1only\n");
        VERIFY_HAS(findingOf(setup, "wheel-fits").message, "only on macOS x86_64 with Python 3.8");
        QCOMPARE(makePlan(setup).throttle.pacedJobs(4), 1);
        QCOMPARE(problemsOf(machine.setup(standInTensorFlow("2.3.0"), {"other_machine=flags: fpu sse2 avx"})),
                 QStringList{"error:wheel-not-supported"});
    }

    void anUntestedCudaIsAllowedAndKnownBadOnesAreNot()
    {
        const StandInMachine machine;
        machine.python("3.8.5", oldPackages());
        machine.bazel("3.1.0");
        const QString gcc9 = machine.gcc("9.3.0");
        const QString gcc10 = machine.gcc("10.2.0");
        const QString cuda = machine.cuda("11.0");
        const QString tooNew = machine.cuda("11.1");
        machine.cudnn("/usr", 8, 0);
        machine.nvidiaGpu("GeForce GTX 1650", "455.23.05");
        const QString source = standInTensorFlow("2.3.0");
        const Setup setup = machine.setup(source, {"build_type=debug"}, starter("cuda-11.0"));
        QVERIFY2(problemsOf(setup).filter("error:").isEmpty(), qPrintable(problemsOf(setup).join(' ')));
        QVERIFY(problemsOf(setup).contains("warning:untested-combination")
                && problemsOf(setup).contains("warning:link-too-large"));
        VERIFY_HAS(planText(setup),
                   "TF_CUDA_PATHS=\"" + cuda + ',' + cuda + "/targets/x86_64-linux," + machine.root + "/usr\"");
        VERIFY_HAS(planText(setup), "GCC_HOST_COMPILER_PATH=\"" + gcc9);
        VERIFY_HAS(planText(setup), "build -c dbg --strip=never");

        QCOMPARE(valueSetBy(findingOf(machine.setup(source, {"capabilities=5.2,sm_61"}), "gpu-not-covered")),
                 "5.2,sm_61,7.5");
        QCOMPARE(valueSetBy(findingOf(machine.setup(source, {"compiler=" + gcc10}), "cuda-host-compiler-too-new")),
                 gcc9);
        QCOMPARE(valueSetBy(findingOf(machine.setup(source, {"cuda_toolkit=" + tooNew}), "cuda-version-mismatch")),
                 cuda);
    }

    void anOldXeonWithScatteredLibraries()
    {
        const StandInMachine machine;
        machine.cpu("pni ssse3 sse4_1 sse4_2 popcnt");
        machine.python("3.6.9", oldPackages());
        machine.bazel("2.0.0");
        machine.gcc("9.3.0");
        const QString gcc7 = machine.gcc("7.5.0");
        machine.cuda("10.1");
        machine.cudnn("/usr", 7, 6);
        put(machine.root + "/usr/include/nccl.h", "#define NCCL_MAJOR 2\n");
        put(machine.root + "/usr/lib/x86_64-linux-gnu/libnccl.so.2");
        machine.nvidiaGpu("GeForce GTX 1050 Ti", "440.100");
        const Setup setup =
            machine.setup(standInTensorFlow("2.2.0"), {"configs=mkl monolithic", "nccl_path=" + machine.root + "/usr"},
                          starter("no-avx-cuda-10.1"));
        QCOMPARE(problemsOf(setup), QStringList());
        const QString text = planText(setup);
        for (const QString& part : QStringList{gcc7, "TF_CUDNN_VERSION=\"7\"", "TF_NCCL_VERSION=\"2\"",
                                               "CAPABILITIES=\"6.1\"", "-msse4.2", "--config=monolithic"})
            VERIFY_HAS(text, part);
        QVERIFY(!text.contains("avx"));
        QCOMPARE(mapped(setup.settings["accelerator"].candidates, &Candidate::value).last(), "sycl");
        QVERIFY(setup.applies(key::xla) && setup.applies(key::tensorrt) && setup.applies(key::android)
                && !setup.applies(key::mpi));

        const Setup older = machine.setup(standInTensorFlow("1.11.0"));
        for (const QString& id : QStringList{"jemalloc", "gcp", "hdfs", "aws", "kafka", "gdr", "verbs", "mpi"})
            QVERIFY2(older.settings.contains(id), qPrintable(id));
    }

    void debiansToolkitGetsALayoutThatTensorFlowAccepts()
    {
        const StandInMachine machine;
        const QString usr = machine.cuda("11.2", "/usr");
        const Plan plan = makePlan(machine.setup(standInTensorFlow("2.6.0"), {"accelerator=cuda"}));
        const QList<PlannedLink> links = plan.first<WriteFiles>().links;
        QCOMPARE(mapped(links, &PlannedLink::target),
                 (QStringList{usr + "/lib/nvidia-cuda-toolkit/bin", usr + "/lib/nvidia-cuda-toolkit/libdevice"}));
        VERIFY_HAS(plan.configuration().first().text,
                   "TF_CUDA_PATHS=\"" + parentOf(links.first().path) + ',' + usr + '"');
    }

    void amdsFork()
    {
        const StandInMachine machine;
        machine.python("3.6.9", oldPackages());
        machine.bazel("3.1.0");
        machine.gcc("7.5.0");
        machine.rocm("5.7.1");
        const QString rocm = machine.rocm("3.8.0");
        machine.amdGpu(90006);
        const QString source = standInTensorFlow("2.3.0");
        put(source + "/build_rocm_python3");
        const Setup setup = machine.setup(source, {}, starter("rocm"));
        QCOMPARE(problemsOf(setup), QStringList());
        const Plan plan = makePlan(setup);
        const Environment environment = plan.first<RunBazel>().launch.launcher.environment;
        QCOMPARE((QStringList{environment["ROCM_PATH"], environment["ROCM_TOOLKIT_PATH"], environment["HCC_HOME"],
                              environment["HIP_PATH"]}),
                 (QStringList{rocm, rocm, rocm + "/hcc", rocm + "/hip"}));
        VERIFY_HAS(environment["PATH"], rocm + "/hip/bin");
        VERIFY_HAS(planText(setup), "TF_ROCM_AMDGPU_TARGETS=\"gfx906\"");
        QCOMPARE(plan.first<RunCommands>().commands.first().arguments.last(), "--rocm");
    }

    void addonsAgainstOnesOwnTensorFlow()
    {
        const StandInMachine machine;
        machine.python("3.8.5");
        machine.python("3.6.9", {"tensorflow-2.2.0", "setuptools-50", "wheel-0.35"}, "/home/venv");
        put(machine.root + "/home/venv/pyvenv.cfg");
        machine.bazel("2.0.0");
        machine.gcc("9.3.0");
        const QString gcc = putScript(machine.root + "/opt/rh/devtoolset-7/root/usr/bin/gcc",
                                      "echo 'gcc (GCC) 7.3.1 20180303 (Red Hat 7.3.1-5)'");
        machine.cuda("10.0");
        machine.cudnn("/usr/local/cuda-10.0", 7, 5);
        const Setup setup = machine.setup(standInAddons("0.10.0"), {"capabilities=7.5"}, starter("addons-cuda"));
        QCOMPARE(problemsOf(setup),
                 (QStringList{"warning:untested-combination", "warning:untested-combination"})); // Bazel and CUDA
        for (const QString& part :
             QStringList{"TF_HEADER_DIR=\"" + machine.root + "/home/venv/lib/site-packages/tensorflow/include\"",
                         "TF_CUDA_VERSION=\"10.0\"", gcc, "CAPABILITIES=\"7.5\"", "--enable_runfiles",
                         "-- //:build_pip_pkg", "/bazel-bin/build_pip_pkg "})
            VERIFY_HAS(planText(setup), part);
        VERIFY_HAS(
            findingOf(machine.setup(standInAddons("0.13.0"), {"python=" + setup[key::python]}), "abi-mismatch").fix,
            "Addons 0.10.0");
    }

    void todaysRelease()
    {
        const StandInMachine machine;
        machine.python("3.12.3");
        machine.bazel("6.5.0");
        machine.gcc("13.2.0");
        const QString clang = machine.clang("18.1.8");
        machine.nvidiaGpu("NVIDIA GeForce RTX 3090", "570.86", "8.6");
        const QString source = standInTensorFlow("2.19.0");
        const Setup setup = machine.setup(source, {}, starter("current-cuda"));
        QCOMPARE(problemsOf(setup), QStringList());
        VERIFY_HAS(planText(setup), "CLANG_CUDA_COMPILER_PATH=\"" + clang);
        VERIFY_HAS(planText(setup), "=sm_86,compute_89\n");

        machine.nvidiaGpu("NVIDIA GeForce RTX 5090", "570.86", "12.0");
        const Setup blackwell = machine.setup(source);
        QCOMPARE(problemsOf(blackwell), QStringList());
        for (const QString& part : QStringList{"HERMETIC_CUDA_VERSION=12.8.0", "HERMETIC_CUDNN_VERSION=9.7.0",
                                               "--config=cuda_nvcc", "=compute_120"})
            VERIFY_HAS(planText(blackwell), part);
    }
};

const bool addedScenarios = addTest<TestScenarios>();

} // namespace tfw::test

#include "TestScenarios.moc"
