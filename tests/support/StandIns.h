#pragma once

#include "core/check/Finding.h"
#include "core/recipe/Resolve.h"
#include "tests/support/Testing.h"

namespace tfw::test {

/// A folder with the files by which a TensorFlow release is recognised, and none of its code.
QString standInTensorFlow(const QString& version);
QString standInAddons(const QString& version);

/// A tree of stand-in hardware and tools for detection to find. It starts as 4 AVX2 cores with 16 GB.
class StandInMachine
{
public:
    StandInMachine();

    Host host() const { return {root, root + "/home", {}}; }

    void cpu(const QString& flags, int cores = 4) const;
    void memory(int totalMegabytes, int availableMegabytes) const;
    // These return the tool's path. A Python without `prefix` is the system's; `packages` are like `numpy-1.18.5`.
    QString python(const QString& version, const QStringList& packages = {}, const QString& prefix = {}) const;
    QString gcc(const QString& version) const;
    QString clang(const QString& version) const;
    QString bazel(const QString& version) const;
    /// NVIDIA's own layout, unless `prefix` is `/usr`.
    QString cuda(const QString& version, const QString& prefix = {}) const;
    void cudnn(const QString& prefix, int major, int minor) const;
    /// An empty capability stands for a driver too old to tell it.
    void nvidiaGpu(const QString& name, const QString& driver, const QString& capability = {}) const;
    QString rocm(const QString& version) const;
    void amdGpu(int targetVersion) const;

    /// Surveys this machine for a checkout, with `OPTION=VALUE` choices over `profile`.
    Setup setup(const QString& source, const QStringList& choices = {}, Profile profile = {}) const;

    const QString root;
};

/// With `OPTION=VALUE` choices over it.
Profile with(Profile profile, const QStringList& choices);

/// `severity:kind` of each error and warning.
QStringList problemsOf(const Setup& setup);
/// The finding of that kind, or an empty one.
Finding findingOf(const Setup& setup, const QString& kind);
/// The rc file followed by the commands.
QString planText(const Setup& setup);

} // namespace tfw::test
