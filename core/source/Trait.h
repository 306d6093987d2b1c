#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Enumerators.h"

namespace tfw::trait {
Q_NAMESPACE

/// Something that is true of some releases. The tables spell each as it is spelled here: `projects.json` gives a
/// project those that all its releases share, and `traits.json` gives the others.
enum class Trait {
    // What a project is.
    Package,      ///< It is built into a wheel.
    Configure,    ///< It takes the rc lines of TensorFlow's configure script.
    TensorFlow,   ///< It is TensorFlow or a fork of it.
    HasLibraries, ///< It can be built into more than a wheel.
    Practice,
    RocmFork,
    Addons, ///< It takes the rc lines of Addons' configure script.

    // How it is built and packed.
    HasReleases, ///< Its version number is that of a published release.
    DownloadsDependencies,
    BuildsItsRequirements,      ///< The wheels that its own requires come out of the same build.
    ExtendsInstalledTensorFlow, ///< It is compiled against the TensorFlow of the chosen Python, and loads into it.
    HasPythonExtension,         ///< It includes Python.h.
    MishandlesOddPaths,         ///< Its scripts break on a space or a character that means something to the shell.
    RunsPlainPython,            ///< Its scripts look for `python` on the PATH.
    RunsGnuRealpath,            ///< Its rules give `realpath` an option that Apple's lacks.
    PacksWithPatchelf,
    PacksWithRsync,
    TakesCudaFromPip, ///< Its wheel finds the CUDA libraries only in those of the extra `and-cuda`.
    ReadsHermeticPythonVersion,
    UsesPywrapRules, ///< Its `.bazelrc` chooses rules under which the libraries are not declared.
    NeedsRunfilesFlag,
    IgnoresUserRc,      ///< Nothing imports `.bazelrc.user`.
    HasLeanDebugConfig, ///< `--config=dbg` leaves out the kernels' debug data, with which the link would fail.

    // Its GPU builds.
    TakesOnlyDottedCapabilities, ///< It knows `7.5`, and neither `sm_75` nor `compute_75`.
    CudaConfigBringsTensorRt,    ///< With an installed toolkit, `--config=cuda_clang` switches TensorRT on.
    HardCodesContainerToolchain, ///< Its toolchain files name the folders of its maintainers' container.
    UsesHcc,                     ///< Its ROCm build looks for HCC and HIP in folders of their own.
    ReadsRocmToolkitPath,
    RocmNeedsClang,      ///< Its `--config=rocm` names a Clang and links with lld.
    NeedsOneCudaFolder,  ///< Its search for CUDA refuses Debian's scattered layout.
    TakesOnlyNumericGfx, ///< It knows `gfx906`, and not `gfx90a`.

    // What its configure script asks.
    AsksForEachCudaPart, ///< It has no search for CUDA, and tfwizard does not write its GPU lines as it would.
    AssumesCuda,         ///< It writes fixed folders and versions of CUDA and cuDNN without looking at them.
    TakesOnlyOneForYes,  ///< A variable that is not `1` is off.
    TakesOnlyOneForXla,  ///< The same, for TF_ENABLE_XLA alone.
    DefaultsToXla,

    // What its configure script writes.
    HasLegacySwitches, ///< Each optional part gets a `--define`, which stays available as a `--config` when it is off.
    WritesEveryAnswer, ///< Answers on SYCL, CUDA and downloading Clang become variables even when they are no.
    WritesRocmAnswer,
    WritesIosAnswer,
    WritesV2Config,
    WritesXlaConfig,
    EnablesXlaByConfig,
    WritesPythonPath,
    WritesRocmPath,
    WritesRocmRoot,
    WritesTensilePath,
    WritesNdkVersion,
    WritesCxxStandard,  ///< It follows the installed TensorFlow's standard, and writes it as TF_CPLUSPLUS_VER.
    WritesStandardFlag, ///< `-std=`
    WritesAvxFlag,
    WritesRemoteExecFlag,
    WritesAbiFlag,
    GuessesAbiFromVersion, ///< It does not ask the installed TensorFlow for its C++ ABI.
    MisquotesAbiFlag,      ///< The closing quote stands before the value.
    LeavesOutPython,       ///< It does not write PYTHON_BIN_PATH.
    LeavesOutCudaCompiler, ///< It writes neither the host compiler nor the compute capabilities.
    LeavesOutOptimization, ///< It asks for no flags, and defines no `--config=opt`.
    OptimizesHostTools,    ///< The build's own tools get the same optimization flags as the result.
    ResolvesGccPath,       ///< It follows links, like the next two.
    ResolvesCudaClangPath,
    ResolvesToolkitPath,
    DisablesAres,
    ForcesHostPython2,
    LimitsOpenMpOnPower,
    LinksWithGoldOnPower,
    TakesSystemBoringSslOnS390,
    FiltersTests,
    FiltersTestsByApi, ///< The filters are those of `--config=v1` and `--config=v2`.
    FiltersExcludedTests,
    RetriesFlakyTests,
    TestsRocmAsGpu,

    // What an installed TensorFlow is like.
    UsesCxx11Abi,

    // Its known defects.
    DefinesGettid, ///< Its gRPC predates glibc 2.30, and is not patched.
};
Q_ENUM_NS(Trait)

inline auto enumNames(Trait)
{
    return enumeratorNames<Trait>();
}

} // namespace tfw::trait

namespace tfw {

using trait::Trait;

/// For a name in one of tfwizard's own tables.
Trait traitNamed(const QString& name);

} // namespace tfw
