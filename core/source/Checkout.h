#pragma once

#include "core/base/Result.h"
#include "core/source/LastBuild.h"
#include "core/source/NativeProduct.h"
#include "core/source/Releases.h"
#include "core/source/Traits.h"

namespace tfw {

/// In the rc file, it stands between upstream's lines and tfwizard's.
inline const QString rcMarker = QStringLiteral("# Added by tfwizard");

/// The downloads that a checkout with hermetic CUDA knows.
struct HermeticChoices
{
    QString preset{};       ///< What its `.bazelrc` asks for.
    QStringList versions{}; ///< Oldest first; empty where the list lives outside the checkout.
};

/// A line of an rc file that Bazel reads after the one tfwizard writes.
struct UserRcLine
{
    QString file;
    int number = 0;
    QString text;
};

/// What a source folder is. Features are read from its files wherever they show there.
struct Checkout
{
    QString path{}; ///< Links resolved.
    Project project{};
    Version version{}; ///< As the source states it; null if it does not.
    Version era{};     ///< The major and minor of the release that it behaves like.
    Traits traits{};
    TestedRelease tested{};
    bool isWritable = false;

    QStringList variables{}; ///< Those that its configure script names.
    QStringList configs{};   ///< Those that its `.bazelrc` defines.
    QString bazelrc{};
    QList<UserRcLine> userRc{};
    QString outputUserRoot{}; ///< From a `startup` line of an rc file, like the next.
    QString outputBase{};
    bool mayDownload = false;
    Packaging packaging{};
    QList<Requirement> requirements{}; ///< Of the wheel.
    QStringList supportedGfx{};        ///< The AMD chips that it agrees to run on; empty if it has no such list.
    /// Its API generator is marked as Python 2, which gives it a configuration of its own.
    bool hasPython2Tools = false;
    bool hasForeignConfiguration = false; ///< Its rc file was written by ./configure or by hand.
    QList<NativeProduct> nativeProducts{};
    QString mpiRules{};       ///< The text of `third_party/mpi/mpi.bzl`.
    QStringList appleFiles{}; ///< The `BUILD.apple` and podspec files that iOS builds link into place.

    Version wantedBazel{};
    VersionRange acceptedBazel{}; ///< Open at both ends if the checkout states no limits.
    QList<Version> hermeticPythons{};
    HermeticChoices hermeticCuda{};
    HermeticChoices hermeticCudnn{};
    VersionRange acceptedTensorFlow{}; ///< For Addons.

    QStringList appliedPatches{};         ///< The files of those that tfwizard has applied and not taken off.
    QMap<QString, QString> curePatches{}; ///< By the id of each defect whose edit its files need.
    Tools lastTools{};
    QMap<QString, QString> lastSettings{};

    bool has(Trait trait) const { return traits.has(trait); }
    /// The same, for the traits that say what a project is.
    bool is(Trait trait) const { return has(trait); }
    bool asks(const QString& variable) const { return variables.contains(variable); }
    bool hasHermeticCuda() const { return asks("HERMETIC_CUDA_VERSION"); }
    bool needsPythonHeaders() const { return has(Trait::HasPythonExtension) && hermeticPythons.isEmpty(); }
    /// Whether `era` lies in a range such as `2.2-2.4` or `2.5-`, which comes from a table. Code asks for a trait.
    bool within(const QString& releases) const { return VersionRange::parse(releases).contains(era); }
    /// `TensorFlow 2.19.0`
    QString title() const;
};

/// Reads a few files, so keep it off the GUI thread.
Result<Checkout> readCheckout(const QString& folder);

} // namespace tfw
