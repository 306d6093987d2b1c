#include "tests/support/StandIns.h"

#include "core/base/Lists.h"
#include "core/check/Checks.h"
#include "core/recipe/MakePlan.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tfw::test {
namespace {

/// Each entry is `RELEASES WORDS...`.
QStringList wordsFor(const Version& version, const QStringList& table)
{
    QStringList words;
    for (const QString& entry : table) {
        if (VersionRange::parse(entry.section(' ', 0, 0)).contains(version))
            words += entry.split(' ').mid(1);
    }
    return words;
}

QString withEach(const QString& pattern, const QStringList& words)
{
    return mapped(words, [&](const QString& word) { return pattern.arg(word); }).join(QString());
}

} // namespace

QString standInTensorFlow(const QString& version)
{
    QString root = newFolder();
    const auto words = [number = versionIn(version)](const QStringList& table) { return wordsFor(number, table); };
    put(root + "/WORKSPACE");
    put(root + "/tensorflow/tensorflow.bzl",
        words({"-2.20 x"}).isEmpty() ? QString("VERSION = TF_VERSION\n") : "VERSION = \"" + version + "\"\n");
    if (words({"-2.20 x"}).isEmpty())
        put(root + "/tensorflow/tf_version.bzl", "TF_VERSION = \"" + version + "\"\n");
    put(root + "/configure.py",
        withEach("_TF_MIN_BAZEL_VERSION = '%1'\n",
                 words({"1.15-2.0 0.24.1", "2.1 0.27.1", "2.2 2.0.0", "2.3-2.4 3.1.0", "2.5-2.6 3.7.2"}))
            + withEach("_TF_MAX_BAZEL_VERSION = '%1'\n",
                       words({"1.15-2.0 0.26.1", "2.1 0.29.1", "2.2 2.0.0", "2.3-2.6 3.99.0"}))
            + withEach("# %1\n",
                       words({"0- TF_NEED_CUDA TF_NEED_ROCM TF_CUDA_CLANG TF_ENABLE_XLA TF_NEED_MPI",
                              "0- TF_DOWNLOAD_CLANG TF_SET_ANDROID_WORKSPACE TF_SYSTEM_LIBS TF_CONFIGURE_IOS",
                              "-1.12 TF_NEED_JEMALLOC TF_NEED_GCP TF_NEED_HDFS TF_NEED_AWS TF_NEED_KAFKA",
                              "-1.12 TF_NEED_GDR TF_NEED_VERBS", "-2.3 TF_NEED_OPENCL_SYCL", "-2.17 TF_NEED_TENSORRT",
                              "2.14- TF_NEED_CLANG", "2.18- HERMETIC_CUDA_VERSION"})));
    put(root + "/.bazelversion",
        withEach("%1\n# NOTE: a comment\n",
                 words({"2.1 0.29.1", "2.2 2.0.0", "2.3-2.4 3.1.0", "2.5-2.6 3.7.2", "2.12-2.13 5.3.0",
                        "2.14-2.15 6.1.0", "2.16-2.19 6.5.0", "2.20- 7.4.1"})));
    put(root + "/.bazelrc", withEach("build:%1 --define=stand_in=1\n",
                                     words({"0- cuda cuda_clang rocm mkl monolithic nonccl", "-2.1 download_clang",
                                            "-2.13 numa", "-2.17 tensorrt", "2.2- xla dbg", "2.16- nvcc_clang",
                                            "2.18- cuda_wheel", "2.19- cuda_nvcc", "2.21- clang_local"}))
                                + withEach("build:cuda --repo_env=HERMETIC_%1\n",
                                           words({R"(2.18- CUDA_VERSION="12.5.1" CUDNN_VERSION="9.3.0")"}))
                                + "try-import %workspace%/.tf_configure.bazelrc\n");
    put(root + "/tensorflow/tools/pip_package/BUILD",
        withEach("name = \"%1\",\n", words({"-2.16 build_pip_package", "2.17- wheel"})));
    put(root + "/tensorflow/tools/lib_package/BUILD", withEach("name = \"%1\",\n", words({"-2.20 libtensorflow"})));
    for (const QString& minor : words({"2.14- 9 10 11", "2.16- 12", "2.21- 13"}))
        put(root + "/requirements_lock_3_" + minor + ".txt");
    if (!words({"2.18-2.20 x"}).isEmpty()) {
        put(root + "/third_party/gpus/cuda/hermetic/cuda_redist_versions.bzl",
            "CUDA_REDIST_JSON_DICT = {\n" + withEach("    \"%1\": [],\n", {"11.8", "12.5.0", "12.5.1", "12.8.0"})
                + "}\nCUDNN_REDIST_JSON_DICT = {\n" + withEach("    \"%1\": [],\n", {"8.6", "9.3.0", "9.7.0"}) + "}\n");
    }
    return root;
}

QString standInAddons(const QString& version)
{
    QString root = newFolder();
    put(root + "/WORKSPACE");
    put(root + "/tensorflow_addons/version.py",
        QString("_MAJOR_VERSION = \"0\"\n_MINOR_VERSION = \"%1\"\n_PATCH_VERSION = \"0\"\n")
            .arg(version.section('.', 1, 1)));
    return root;
}

StandInMachine::StandInMachine()
    : root(newFolder())
{
    cpu("pni ssse3 sse4_1 sse4_2 popcnt avx avx2 fma f16c bmi1 bmi2");
    memory(16384, 14000);
    for (const QString& tool : QStringList{"patchelf", "rsync", "ld.lld"})
        putScript(root + "/usr/bin/" + tool, {});
    put(root + "/home/.profile");
}

void StandInMachine::cpu(const QString& flags, int cores) const
{
    put(root + "/proc/cpuinfo",
        QString("processor\t: 0\nmodel name\t: Stand-in\nflags\t\t: fpu sse sse2 %1\n\n").arg(flags).repeated(cores));
}

void StandInMachine::memory(int totalMegabytes, int availableMegabytes) const
{
    put(root + "/proc/meminfo",
        QString("MemTotal: %1 kB\nMemAvailable: %2 kB\n").arg(totalMegabytes * 1024).arg(availableMegabytes * 1024));
}

QString StandInMachine::python(const QString& version, const QStringList& packages, const QString& prefix) const
{
    const QString home = prefix.isEmpty() ? root + "/usr" : root + prefix;
    const QString site = home + "/lib/site-packages";
    put(site + "/README");
    QJsonObject installed;
    for (const QString& package : packages)
        installed[package.section('-', 0, 0)] = package.section('-', 1);
    const QJsonObject answer{{"version", version}, {"prefix", home}, {"libraries", QJsonArray{site}},
                             {"headers", true},    {"venv", true},   {"packages", installed}};
    const QJsonObject tensorFlow{
        {"version", installed["tensorflow"]},
        {"cxx11_abi", 0},
        {"compile_flags", QJsonArray{"-I" + site + "/tensorflow/include"}},
        {"link_flags", QJsonArray{"-L" + site + "/tensorflow", "-l:libtensorflow_framework.so.2"}}};
    const auto echo = [](const QJsonObject& object) {
        return "echo " + quoteWord(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
    };
    const QString name = prefix.isEmpty() ? "python" + minorOf(versionIn(version)).toString() : QString("python");
    return putScript(home + "/bin/" + name,
                     "case \"$3\" in *'import tensorflow'*) " + echo(tensorFlow) + ";; *) " + echo(answer) + ";; esac");
}

QString StandInMachine::gcc(const QString& version) const
{
    return putScript(root + "/usr/bin/gcc-" + version.section('.', 0, 0),
                     "echo 'gcc (Ubuntu " + version + "-1ubuntu1~20.04) " + version + '\'');
}

QString StandInMachine::clang(const QString& version) const
{
    return putScript(root + "/usr/lib/llvm-" + version.section('.', 0, 0) + "/bin/clang",
                     "echo 'Ubuntu clang version " + version + "-1 (x)'");
}

QString StandInMachine::bazel(const QString& version) const
{
    return putScript(root + "/usr/bin/bazel-" + version, "echo bazel " + version);
}

QString StandInMachine::cuda(const QString& version, const QString& prefix) const
{
    QString home = root + (prefix.isEmpty() ? "/usr/local/cuda-" + version : prefix);
    const bool isDebian = prefix == "/usr";
    const QString files = isDebian ? home : home + "/targets/x86_64-linux";
    putScript(home + "/bin/nvcc", "echo 'Cuda compilation tools, release " + version + ", V" + version + ".1'");
    const Version number = versionIn(version);
    put(files + "/include/cuda.h",
        QString("#define CUDA_VERSION %1\n").arg(number.majorVersion() * 1000 + number.minorVersion() * 10));
    for (const QString& header : QStringList{"cublas_api", "cupti", "cufft", "curand", "cusolver_common", "cusparse"})
        put(files + "/include/" + header + ".h");
    for (const QString& library : QStringList{"cudart", "cublas", "cupti"})
        put(files + (isDebian ? QString("/lib/x86_64-linux-gnu/lib") : QString("/lib/lib")) + library + ".so."
            + version);
    put(home + (isDebian ? QString("/lib/nvidia-cuda-toolkit") : QString("/nvvm")) + "/libdevice/libdevice.10.bc");
    return home;
}

void StandInMachine::cudnn(const QString& prefix, int major, int minor) const
{
    const QString header =
        major == 7 ? QString("/include/x86_64-linux-gnu/cudnn_v7.h") : QString("/include/cudnn_version.h");
    put(root + prefix + header, QString("#define CUDNN_MAJOR %1\n#define CUDNN_MINOR %2\n").arg(major).arg(minor));
    put(root + prefix + "/lib/x86_64-linux-gnu/libcudnn.so." + QString::number(major));
}

void StandInMachine::nvidiaGpu(const QString& name, const QString& driver, const QString& capability) const
{
    const QString refusal =
        R"(case "$1" in *compute_cap*) echo 'Field "compute_cap" is not a valid field to query.'; exit 2;; esac; )";
    putScript(root + "/usr/bin/nvidia-smi", capability.isEmpty()
                                                ? refusal + "echo '" + name + ", " + driver + '\''
                                                : "echo '" + name + ", " + driver + ", " + capability + '\'');
}

QString StandInMachine::rocm(const QString& version) const
{
    QString home = root + "/opt/rocm-" + version;
    put(home + "/.info/version", version + "-91\n");
    putScript(home + "/bin/hipcc", {});
    for (const QString& library : QStringList{"MIOpen", "rocblas", "rocfft", "hiprand", "hipsparse"})
        put(home + "/lib/lib" + library + ".so");
    return home;
}

void StandInMachine::amdGpu(int targetVersion) const
{
    put(root + "/sys/class/kfd/kfd/topology/nodes/0/properties", "cpu_cores_count 4\ngfx_target_version 0\n");
    put(root + "/sys/class/kfd/kfd/topology/nodes/1/properties",
        QString("simd_count 240\ngfx_target_version %1\n").arg(targetVersion));
}

Setup StandInMachine::setup(const QString& source, const QStringList& choices, Profile profile) const
{
    return survey(with(std::move(profile), choices), readCheckout(source).value(), host());
}

Profile with(Profile profile, const QStringList& choices)
{
    for (const QString& choice : choices)
        must(profile.set(choice.section('=', 0, 0), choice.section('=', 1)));
    return profile;
}

QStringList problemsOf(const Setup& setup)
{
    QStringList problems;
    for (const Finding& finding : checkSetup(setup)) {
        if (finding.severity != Severity::Note)
            problems.append(nameOf(finding.severity) + ':' + nameOf(finding.kind));
    }
    return problems;
}

Finding findingOf(const Setup& setup, const QString& kind)
{
    const Findings findings = checkSetup(setup);
    const Finding* found = findBy(findings, &Finding::kind, kindNamed(kind));
    return found ? *found : Finding();
}

QString planText(const Setup& setup)
{
    const Plan plan = makePlan(setup);
    return plan.configuration().value(0).text + plan.commandsText().replace(" \\\n   ", "");
}

} // namespace tfw::test
