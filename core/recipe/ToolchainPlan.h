#pragma once

#include "core/base/Bytes.h"
#include "core/base/Version.h"
#include "core/machine/Compiler.h"

namespace tfw {

struct Setup;

/// A toolchain that is yet to be installed: a row of `toolchains.json`, filled in for a setup.
struct ToolchainPlan
{
    enum class Role { Compiler, Python, Bazel, Cuda, Cudnn, Helper };

    Role role = Role::Helper;
    QString title{};
    QString folder{};
    QString program{}; ///< The one that it is installed for.
    QStringList packages{};
    QStringList looserPackages{}; ///< For a second try; empty if there is none.
    Bytes download{};
    Bytes disk{};
    QString licences{};

    // What it will turn out to be.
    Version version{};
    CompilerKind compilerKind = CompilerKind::Gcc;
    Version libstdcxx{};
    Version glibc{};
    Version cudnn{};

    bool operator==(const ToolchainPlan&) const = default;
};

// All of these are pure, and leave out what conda-forge does not have for this system.

/// The compiler that the release was tested with comes first. The others are for a CUDA that refuses it.
QList<ToolchainPlan> compilerToolchains(const Setup& setup);
QList<ToolchainPlan> pythonToolchains(const Setup& setup);
QList<ToolchainPlan> bazelToolchains(const Setup& setup, const Version& version);
QList<ToolchainPlan> cudaToolchains(const Setup& setup);
/// For the chosen toolkit.
QList<ToolchainPlan> cudnnToolchains(const Setup& setup);
/// For one of `Machine::helpers`.
QList<ToolchainPlan> helperToolchains(const Setup& setup, const QString& helper);

} // namespace tfw
