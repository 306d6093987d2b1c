#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Version.h"
#include "core/machine/Host.h"

namespace tfw {

/// What a version of CUDA can do: a row of `cuda-toolkits.csv`, or the installed toolkit's own word.
struct CudaLimits
{
    Version driver{};       ///< The one it shipped with.
    Version oldestDriver{}; ///< Enough for machine code, though not for PTX.
    Version newestGcc{};
    Version newestClang{};
    QList<int> capabilities{}; ///< 75 stands for 7.5.
};

/// The newest row that is not newer than `cuda`.
CudaLimits cudaLimits(const Version& cuda);

enum class CudaLayout { Nvidia, Debian, Conda };
constexpr auto enumNames(CudaLayout)
{
    return std::array{"nvidia", "debian", "conda"};
}

struct CudaToolkit
{
    QString path; ///< The folder above `bin/nvcc`, links resolved.
    QString problem{};
    CudaLayout layout = CudaLayout::Nvidia;
    Version version{};          ///< Major and minor.
    QStringList searchRoots{};  ///< What TF_CUDA_PATHS must list for it.
    QStringList missingParts{}; ///< Files that TensorFlow needs and this installation lacks.
    CudaLimits limits{};
};

enum class CudaLibraryKind { Cudnn, Nccl, TensorRt };
constexpr auto enumNames(CudaLibraryKind)
{
    return std::array{"cudnn", "nccl", "tensorrt"};
}

struct CudaLibrary
{
    QString path; ///< The root that holds its `include` and `lib`.
    CudaLibraryKind kind = CudaLibraryKind::Cudnn;
    Version version{};
};

QStringList findCudaToolkits(const Host& host);
CudaToolkit probeCudaToolkit(const QString& root);

/// The roots under which cuDNN, NCCL and TensorRT are usually installed.
QStringList findCudaLibraryRoots(const Host& host);
/// The libraries whose header and shared object are both under `root`.
QList<CudaLibrary> probeCudaLibraries(const QString& root);

} // namespace tfw
