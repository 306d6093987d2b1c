#pragma once

#include "core/machine/Apple.h"
#include "core/machine/Bazel.h"
#include "core/machine/Compiler.h"
#include "core/machine/CompilerSpeed.h"
#include "core/machine/Cuda.h"
#include "core/machine/Gpus.h"
#include "core/machine/Platform.h"
#include "core/machine/Python.h"
#include "core/machine/Rocm.h"
#include "core/machine/Sdks.h"
#include "core/machine/Toolchain.h"
#include "core/machine/Trial.h"

#include <QJsonObject>

namespace tfw {

/// A path that the user's choices name.
struct Place
{
    QString path;
    QString realPath{};
    bool exists = false;
    bool isWritable = false;
    std::optional<Bytes> freeSpace{};
    quint64 device = 0; ///< The same for places on one file system.
};

/// What is installed. Each list is sorted by path, so the order in which probes answer changes nothing.
struct Machine
{
    std::optional<Platform> platform{};
    std::optional<Apple> apple{}; ///< On a Mac only.
    QList<Python> pythons{};
    QList<InstalledTensorFlow> tensorFlows{};
    QList<Compiler> compilers{};
    QList<CompilerSpeed> speeds{};
    QList<Bazel> bazels{};
    QList<CudaToolkit> cudaToolkits{};
    QList<CudaLibrary> cudaLibraries{};
    QList<Rocm> rocms{};
    QList<Sdk> sdks{};
    QList<Place> places{};
    QList<TrialResult> trials{};
    Version nvidiaDriver{};
    QList<Gpu> gpus{};
    QList<Toolchain> toolchains{};
    QString toolchainsFolder{};
    QStringList helpers{}; ///< The paths of patchelf, rsync, ld.lld, auditwheel and QEMU, as a build sees them.
    QString conda{};       ///< The path of micromamba, mamba or conda, if there is one.
    QString uv{};

    /// Adds a probe's answer. An entry with the same path as an older one replaces it.
    void merge(const Machine& answer);

    /// With links resolved, if the path has been probed as a Place.
    QString resolved(const QString& path) const;
    /// The one that a file belongs to, or null.
    const Toolchain* toolchainOf(const QString& file) const;
    QList<Gpu> gpusOf(GpuVendor vendor) const;
};

QJsonObject toJson(const Machine& machine);

} // namespace tfw
