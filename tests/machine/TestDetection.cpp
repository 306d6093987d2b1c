#include "core/base/Lists.h"
#include "core/machine/Gauges.h"
#include "tests/support/Builds.h"
#include "tests/support/StandIns.h"

namespace tfw::test {

class TestDetection : public QObject
{
    Q_OBJECT

    static Machine detect(const Host& host) { return askAll(discoverProbes(host)); }

private slots:
    void findsThisMachinesRealTools()
    {
        const Machine machine = detect(Host::current());
        QVERIFY(machine.platform->memory > 512_MiB);
        const Python* python = findBy(
            machine.pythons, [](const Python& one) { return realPath(one.path); }, realPath("/usr/bin/python3"));
        QVERIFY(python && python->hasHeaders && python->canMakeVenv);
        VERIFY_HAS(outputOf({python->path, {"--version"}}).value(), python->version.toString());
        const Compiler* gcc = findBy(machine.compilers, &Compiler::path, realPath("/usr/bin/gcc"));
        QVERIFY(gcc && gcc->compilesCxx);
        QCOMPARE(gcc->version.toString(), outputOf({gcc->path, {"-dumpfullversion"}})->trimmed());
        QVERIFY(probeBazel(testBazel()).version >= Version(4));
    }

    void aClangIsKnownByTheHeadersThatItUses()
    {
        const Compiler clang = probeCompiler(
            putScript(newFolder() + "/clang",
                      "case $* in --version) echo 'Debian clang version 14.0.6';; *) exec /usr/bin/g++ \"$@\";; esac"));
        QCOMPARE(clang.kind, CompilerKind::Clang);
        QCOMPARE(clang.libstdcxx, Version(probeCompiler("/usr/bin/gcc").version.majorVersion()));
    }

    void readsTheRealToolkitsOwnLimits()
    {
        if (!isProgram("/usr/local/cuda/bin/nvcc"))
            QSKIP("No CUDA toolkit is installed.");
        const CudaToolkit toolkit = probeCudaToolkit("/usr/local/cuda");
        QCOMPARE(toolkit.problem, "");
        QCOMPARE(toolkit.limits.newestGcc, cudaLimits(toolkit.version).newestGcc);
        QCOMPARE(toolkit.limits.capabilities, cudaLimits(toolkit.version).capabilities);
    }

    void findsPythonsOfEveryKindAndSurvivesBadOnes()
    {
        const StandInMachine machine;
        machine.python("3.11.2");
        machine.python("3.8.1", {}, "/home/.pyenv/versions/3.8.1");
        machine.python("3.12.0", {}, "/home/.local/share/uv/python/cpython-3.12");
        machine.python("3.9.0", {}, "/home/miniconda3/envs/ml");
        put(machine.root + "/home/miniconda3/envs/ml/conda-meta/history");
        machine.python("3.10.0", {"numpy-1.26.4"}, "/home/project/.venv");
        put(machine.root + "/home/project/.venv/pyvenv.cfg");
        const QString slow = machine.python("3.6.9", {}, "/home/.pyenv/versions/3.6.9");
        put(slow, textOf(slow).replace("#!/bin/sh\n", "#!/bin/sh\nsleep 3\n"));
        putScript(machine.root + "/usr/bin/python3.7", "echo 'No module named encodings' >&2; exit 1");

        QStringList found = mapped(detect(machine.host()).pythons, [](const Python& python) {
            return python.problem.isEmpty() ? nameOf(python.kind) + ' ' + python.version.toString()
                                            : python.problem.section(' ', -3);
        });
        found.sort();
        QCOMPARE(found, (QStringList{"conda 3.9.0", "module named encodings.", "pyenv 3.6.9", "pyenv 3.8.1",
                                     "system 3.11.2", "uv 3.12.0", "venv 3.10.0"}));

        const QString hanging = putScript(newFolder() + "/python", "exec sleep 600");
        QCOMPARE(probePython(machine.host(), hanging, {}, std::chrono::seconds(1)).answer, Python::Answer::Overdue);
    }

    void findsToolkitsSideBySide()
    {
        const StandInMachine machine;
        machine.cuda("10.1");
        QFile::link(machine.cuda("11.0"), machine.root + "/usr/local/cuda");
        machine.cuda("11.8", "/usr");
        machine.cuda("12.4", "/opt/conda");
        put(machine.root + "/opt/conda/conda-meta/history");
        machine.cudnn("/usr", 7, 6);
        machine.cudnn("/opt/conda", 9, 3);
        put(machine.root + "/opt/TensorRT-10/include/NvInferVersion.h",
            "#define TRT_MAJOR_ENTERPRISE 10\n#define NV_TENSORRT_MAJOR TRT_MAJOR_ENTERPRISE\n");
        put(machine.root + "/opt/TensorRT-10/lib/libnvinfer.so.10");
        put(machine.root + "/usr/include/nccl.h", "#define NCCL_MAJOR 2\n"); // without its library

        const Machine found = detect(machine.host());
        QCOMPARE(mapped(found.cudaToolkits,
                        [](const CudaToolkit& one) {
                            return nameOf(one.layout) + ' ' + one.version.toString() + one.missingParts.join(' ');
                        }),
                 (QStringList{"conda 12.4", "debian 11.8", "nvidia 10.1", "nvidia 11.0"}));
        QCOMPARE(mapped(found.cudaLibraries,
                        [](const CudaLibrary& one) { return nameOf(one.kind) + ' ' + one.version.toString(); }),
                 (QStringList{"tensorrt 10.0", "cudnn 9.3", "cudnn 7.6"}));
    }

    void asksAnOldDriverAgainAndLooksTheCardUp()
    {
        const StandInMachine machine;
        machine.nvidiaGpu("GeForce GTX 1650 with Max-Q Design", "470.82.00");
        const NvidiaDriver driver = probeNvidiaDriver(machine.host());
        QCOMPARE(driver.version, Version(470, 82, 0));
        QCOMPARE(driver.gpus.value(0).target, "7.5");
    }

    void findsAmdGpus()
    {
        const StandInMachine machine;
        machine.amdGpu(90010);
        QCOMPARE(mapped(probeAmdGpus(machine.host()), &Gpu::target), QStringList{"gfx90a"});
        putScript(
            machine.root + "/usr/bin/rocminfo",
            R"(printf '*****\nAgent 1\n*****\n  Name:  Ryzen\n  Marketing Name: Ryzen\n*****\nAgent 2\n*****\n  Name:   gfx1100  \n  Marketing Name:  Radeon RX 7900 XTX  \n      Name: amdgcn-amd-amdhsa--gfx1100\n')");
        QCOMPARE(mapped(probeAmdGpus(machine.host()), &Gpu::name), QStringList{"Radeon RX 7900 XTX"});
    }

    void tellsCardsApartByWholeWords()
    {
        const QMap<QString, QString> cards{{"NVIDIA A10", "8.6"},
                                           {"NVIDIA A100-SXM4-80GB", "8.0"},
                                           {"Quadro RTX 6000", "7.5"},
                                           {"RTX A6000", "8.6"},
                                           {"NVIDIA RTX 6000 Ada Generation", "8.9"},
                                           {"RTX PRO 6000", "12.0"},
                                           {"gtx1080ti", "6.1"},
                                           {"3090", "8.6"},
                                           {"Tesla V100-PCIE-16GB", "7.0"},
                                           {"RTX 6000", ""},
                                           {"Voodoo 2", ""}};
        for (const auto& [name, target] : cards.asKeyValueRange()) {
            const Gpu* gpu = identifyGpu(GpuVendor::Nvidia, name);
            QCOMPARE(name + ' ' + (gpu ? gpu->target : QString()), name + ' ' + target);
        }
    }

    void neverRunsBazelisk()
    {
        const QString folder = newFolder();
        QVERIFY(probeBazel(putScript(folder + "/bazel", "touch " + folder + "/ran # BAZELISK_HOME")).isBazelisk);
        QVERIFY(!QFile::exists(folder + "/ran"));
        VERIFY_HAS(probeBazel("/bin/echo").problem, "not Bazel");
    }

    void readsAMac()
    {
        const QString root = newFolder();
        putScript(
            root + "/usr/sbin/sysctl",
            R"(printf 'hw.ncpu: 4\nhw.memsize: 17179869184\nmachdep.cpu.brand_string: Intel(R) Core(TM) i5\nmachdep.cpu.features: FPU SSE4.2 AVX1.0\n')");
        const Platform platform = probePlatform({root});
        QCOMPARE(platform.cpu.system, OperatingSystem::MacOs);
        QCOMPARE(platform.memory, 16_GiB);
        QCOMPARE(platform.cores, 4);
        const Compiler clang =
            probeCompiler(putScript(root + "/clang", "echo 'Apple clang version 11.0.3 (clang-1103.0.32.62)'"));
        QCOMPARE(clang.title(), "Apple Clang 11.0.3");
    }

    void takesTheTightestCgroupOfEitherVersion()
    {
        const StandInMachine machine;
        const auto bytes = [](Bytes amount) { return QString::number(amount.count()); };
        const QString base = machine.root + "/sys/fs/cgroup";
        put(machine.root + "/proc/self/cgroup", "0::/user.slice/app\n");
        put(base + "/user.slice/app/memory.max", "max\n");
        QVERIFY(!Gauges(*machine.host().system()).cgroup());

        put(base + "/user.slice/memory.max", bytes(8_GiB));
        put(base + "/user.slice/memory.high", bytes(6_GiB));
        put(base + "/user.slice/memory.current", bytes(5_GiB));
        put(base + "/user.slice/memory.stat",
            "anon 1\ninactive_file " + bytes(2_GiB) + "\nactive_file " + bytes(1_GiB) + '\n');
        put(base + "/user.slice/cpu.max", "150000 100000\n");
        QCOMPARE(Gauges(*machine.host().system()).cgroup()->limit, 6_GiB);
        QCOMPARE(Gauges(*machine.host().system()).cgroup()->free, 4_GiB);
        QCOMPARE(Gauges(*machine.host().system()).cores(), 2);

        put(machine.root + "/proc/self/cgroup", "4:memory:/docker/abc\n");
        put(base + "/memory/memory.limit_in_bytes", bytes(2_GiB));
        put(base + "/memory/memory.usage_in_bytes", bytes(2_GiB));
        put(base + "/memory/memory.stat",
            "total_inactive_file " + bytes(1_GiB) + "\ntotal_mapped_file " + bytes(100_MiB) + '\n');
        QCOMPARE(Gauges(*machine.host().system()).cgroup()->free, 924_MiB);
    }
};

const bool addedDetection = addTest<TestDetection>();

} // namespace tfw::test

#include "TestDetection.moc"
