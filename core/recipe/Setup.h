#pragma once

#include "core/log/Kind.h"
#include "core/machine/Machine.h"
#include "core/profile/Profile.h"
#include "core/recipe/Remedy.h"
#include "core/source/Checkout.h"

namespace tfw {

enum class Fit { Good, Untested, Unusable };

/// How well a tool or a value suits the checkout.
struct Verdict
{
    Fit fit = Fit::Good;
    QString note{};         ///< A sentence on what is wrong; empty when the fit is good.
    Kind kind = Kind::None; ///< The kind of failure that it risks.
    QString fix{};
    Remedies remedies{}; ///< Other than choosing a better candidate.
};

struct Candidate
{
    QString value{};
    QString label{};
    Verdict verdict{};
    QString group{}; ///< A heading to list it under.
    QString help{};
};

struct Setting
{
    std::optional<QString> value{};
    QString reason{}; ///< Why the value is recommended; empty for the user's own choice.
    QList<Candidate> candidates{};
    std::optional<QString> recommended{};
};

/// Everything that a plan or a check is made from. See resolve().
struct Setup
{
    Profile profile{};
    Machine machine{};
    Checkout checkout{};
    QMap<QString, Setting> settings{}; ///< By option id, for just the options that apply.

    template<typename T>
    auto operator[](Key<T> key) const
    {
        return key.decode(text(key.id()).value_or(QString()));
    }

    std::optional<QString> text(const QString& id) const { return settings.value(id).value; }

    template<typename T>
    bool applies(Key<T> key) const
    {
        return settings.contains(key.id());
    }

    /// Of all the options that apply and have one, and the imported lines that no option stands for.
    QMap<QString, QString> values() const;

    bool uses(Accelerator accelerator) const { return (*this)[key::accelerator] == accelerator; }
    bool followsUpstream() const { return profile[key::defaults] == Defaults::Upstream; }
    /// Own targets go before any other choice.
    Product product() const;
    bool buildsWheel() const { return product() == Product::Wheel; }
    bool buildsLite() const { return applies(key::litePlatform) && product() != Product::Targets; }
    /// Null for the wheel, for own targets, and for a product that the checkout lacks.
    const NativeProduct* nativeProduct() const;
    /// The config of upstream's that builds for another system. Empty for this one.
    QString crossConfig() const;
    /// False when Bazel downloads the compiler.
    bool usesLocalCompiler() const;

    Platform platform() const { return machine.platform.value_or(Platform()); }

    // What was detected about the chosen tools. Null while unknown.
    const Python* python() const;
    const InstalledTensorFlow* tensorFlow() const;
    const Compiler* compiler() const;
    /// Null too when Bazel downloads the compiler.
    const Compiler* localCompiler() const { return usesLocalCompiler() ? compiler() : nullptr; }
    const Bazel* bazel() const;
    const CudaToolkit* toolkit() const;
    const Rocm* rocm() const;
    const Sdk* sdk(Key<QString> key) const;
    const CudaLibrary* cudaLibrary(CudaLibraryKind kind) const;

    /// The oldest that the result has to run on. Null unless the user has asked for one.
    Version oldestGlibc() const { return versionIn(profile[key::oldestGlibc]); }
    /// Of the headers that a compiler uses.
    Version glibcOf(const Compiler& compiler) const
    {
        return compiler.glibc.isNull() ? platform().glibc : compiler.glibc;
    }
    /// Of the toolkit that the build will use, installed or downloaded. Null if unknown.
    Version cudaVersion() const;
    CudaLimits cudaLimits() const;
    /// Of the Bazel that will run: the wanted one when the chosen one does not say.
    Version bazelVersion() const;
    /// The folder under which Bazel will write: the chosen one, the one that an rc file names, or its default.
    QString bazelRoot() const;
    /// Whether one of the machine's helper programs is on the build's PATH.
    bool reaches(const QString& helper) const;
    /// Whether other machines may take what this one compiles, or compile for it.
    bool sharesCache() const { return !(*this)[key::remoteCache].isEmpty() || !(*this)[key::remoteExecutor].isEmpty(); }
};

} // namespace tfw
