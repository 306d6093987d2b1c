#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Enumerators.h"

namespace tfw::kinds {
Q_NAMESPACE

/// What a finding or a failure is about. JSON and the tables write `DiskFull` as `disk-full`, and `None` as
/// an empty text.
enum class Kind {
    None,

    // Each of these has a row in `failures.json`.
    AbiMismatch,
    BadBuildCommand,
    BadOptimizationFlags,
    BazelBusy,
    BazelJvmHeap,
    BazelVersion,
    ChecksumMismatch,
    ClangFlagsGivenToGcc,
    ClangWarningAsError,
    CompilerCrash,
    CudaHostCompilerTooNew,
    CudaNotFound,
    CudaVersionMismatch,
    CxxToolchainIncomplete,
    DiskFull,
    DownloadDisabled,
    DownloadRefused,
    GlibcxxNotFound,
    GpuArchUnsupported,
    GpuLibraryNotLoaded,
    GpuNotCovered,
    GpuNotUsed,
    IllegalInstruction,
    ImportFromSourceDir,
    LinkTooLarge,
    NetworkUnreachable,
    NumpyTooNew,
    OptimizationLost,
    OutOfMemory,
    PatchelfMissing,
    PathSpecialCharacters,
    PipDependencyBuild,
    PythonDependencyMismatch,
    PythonHeadersMissing,
    PythonNotFound,
    PythonPackageMissing,
    PythonVersionUnsupported,
    RocmGpuUnsupported,
    RocmNotFound,
    TlsCertificate,
    ToolchainTooNew,
    ToolchainTooOld,
    UndeclaredInclusion,
    WheelNotSupported,
    XcodeNotConfigured,
    XnnpackIsaUnsupported,

    // These come from `failure-classes.json`.
    FlagRejected,
    HeaderMissing,
    LibraryConflict,
    LibraryMissing,
    PlatformUnsupported,
    SourceIncompatible,
    StaleBuildState,
    ToolFailed,
    UndefinedSymbol,

    // These come from checks and known defects, and a few from those classes too.
    BadValue,
    CheckoutReadOnly,
    CudaDriverTooOld,
    DefectCured,
    FolderNotWritable,
    GpuNotPresent,
    ImportedRcChanged,
    NativeInSharedCache,
    NoFittingTool,
    NoSensor,
    NotACheckout,
    NotChecked,
    PatchDoesNotApply,
    PatchLeftOver,
    PathNotFound,
    RcOverride,
    Savings,
    SecretInProfile,
    TestOnlyBuilt,
    TestsFailed,
    ToolMissing,
    UnderRosetta,
    UnknownRelease,
    UntestedCombination,
    WheelFits,
};
Q_ENUM_NS(Kind)

const std::vector<QByteArray>& enumNames(Kind);

} // namespace tfw::kinds

namespace tfw {

using kinds::Kind;

/// For a name in one of tfwizard's own tables.
Kind kindNamed(const QString& name);

} // namespace tfw
