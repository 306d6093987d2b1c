#include "core/base/Tr.h"
#include "core/check/Trials.h"
#include "core/recipe/Verdicts.h"

namespace tfw {

using namespace std::chrono_literals;

namespace {

Command kernelCommand(const Setup& setup, const CudaToolkit& toolkit, const Compiler& compiler,
                      const ComputeCapability& capability)
{
    const QString number = QString::number(capability.number) + (capability.isArchSpecific ? QString("a") : QString());
    if (setup[key::cudaCompiler] == CudaCompiler::Clang && compiler.isClang())
        return actionCommand(setup, compiler.path,
                             {"--cuda-path=" + toolkit.path, "--cuda-gpu-arch=sm_" + number,
                              "-Wno-unknown-cuda-version", "-c", "kernel.cu"});
    QStringList arguments{"-ccbin", compiler.path, QString("-gencode=arch=compute_%1,code=sm_%1").arg(number)};
    if (overrulesNvcc(compiler, setup))
        arguments << "-allow-unsupported-compiler";
    return actionCommand(setup, toolkit.path + "/bin/nvcc",
                         arguments << "-c"
                                   << "kernel.cu");
}

Trial kernelTrial(const Command& command, const Compiler& compiler, const ComputeCapability& capability)
{
    const Script script{.commands = {command},
                        .files = {{"kernel.cu", "#include <functional>\n__global__ void empty() {}\n"}},
                        .timeout = 5min,
                        .cacheStamps = {command.program, compiler.path}};
    return {Tr::tr("whether a kernel compiles for %1").arg(capability.dotted()), key::capabilities.id(), script,
            [](const TrialResult& result) {
                // nvcc names a capability that it refuses, so any other failure is the host compiler's, and the same
                // for all.
                return failedTrial(result, Tr::tr("An empty CUDA kernel does not compile"),
                                   Kind::CudaHostCompilerTooNew);
            }};
}

/// What the name of libcudart ends in.
QString runtimeVersionOf(const Version& cuda)
{
    if (cuda.majorVersion() <= 10)
        return cuda.toString();
    return cuda.majorVersion() == 11 ? QString("11.0") : QString::number(cuda.majorVersion());
}

/// TensorFlow opens these by name at run time, and quietly leaves the GPU unused if it cannot.
Trial loaderTrial(const Setup& setup, const Python& python, const CudaToolkit& toolkit)
{
    QStringList names{"libcudart.so." + runtimeVersionOf(toolkit.version)};
    QStringList folders =
        setup[key::libraryPath].split(':', Qt::SkipEmptyParts)
        << toolkit.path + (toolkit.layout == CudaLayout::Nvidia ? QString("/lib64") : QString("/lib"));
    if (const CudaLibrary* cudnn = setup.cudaLibrary(CudaLibraryKind::Cudnn)) {
        names.append("libcudnn.so." + QString::number(cudnn->version.majorVersion()));
        folders << cudnn->path + "/lib64" << cudnn->path + "/lib";
    }
    folders.removeIf([](const QString& folder) { return folder.startsWith("/usr/lib"); });
    folders.removeDuplicates();
    const Script script{
        {actionCommand(setup, python.path,
                       QStringList{"-c", "import ctypes, sys; [ctypes.CDLL(name) for name in sys.argv[1:]]"} + names)}};
    const QString path = folders.join(':');
    const Remedies remedies =
        path == setup[key::libraryPath] ? Remedies() : Remedies{settingOf(key::libraryPath.id(), path)};
    return {Tr::tr("whether the CUDA libraries load"), key::libraryPath.id(), script,
            [remedies](const TrialResult& result) {
                return Finding{
                    .kind = Kind::GpuLibraryNotLoaded,
                    .severity = Severity::Warning,
                    .message = Tr::tr("A CUDA library does not load, so the result would not use the GPU: %1")
                                   .arg(result.output.section('\n', -1).left(300)),
                    .fix = Tr::tr("Put its folder on LD_LIBRARY_PATH, here and wherever you use the result."),
                    .remedies = remedies};
            }};
}

} // namespace

QList<Trial> gpuTrials(const Setup& setup)
{
    // A toolkit that Bazel downloads is not there to be tried.
    const CudaToolkit* toolkit = setup.uses(Accelerator::Cuda) ? setup.toolkit() : nullptr;
    if (!toolkit || !toolkit->problem.isEmpty())
        return {};
    QList<Trial> trials;
    const Compiler* compiler = setup.localCompiler();
    for (const ComputeCapability& capability : setup[key::capabilities]) {
        if (compiler && judge(*compiler, setup).fit != Fit::Unusable && judge(capability, setup).fit != Fit::Unusable)
            trials.append(kernelTrial(kernelCommand(setup, *toolkit, *compiler, capability), *compiler, capability));
    }
    if (const Python* python = setup.python();
        setup.checkout.is(Trait::TensorFlow) && python && python->problem.isEmpty())
        trials.append(loaderTrial(setup, *python, *toolkit));
    return trials;
}

} // namespace tfw
