#pragma once

#include "core/base/Version.h"
#include "core/log/Defect.h"
#include "core/profile/Profile.h"
#include "core/recipe/EnvironmentPlan.h"
#include "core/recipe/ToolchainPlan.h"

#include <variant>

namespace tfw {

struct Assignment
{
    QString option{};
    QString value{};

    bool operator==(const Assignment&) const = default;
};

/// Changes the profile. Every other remedy that tfwizard carries out ends in one of these.
struct SetOptions
{
    QList<Assignment> assignments{};
    QStringList resets{}; ///< The options that go back to their recommendation.

    Result<Profile> appliedTo(Profile profile) const;
    /// `--set jobs=4`
    QString toFlags() const;
    bool operator==(const SetOptions&) const = default;
};

/// Downloads an official release into tfwizard's cache.
struct InstallBazel
{
    Version version{};

    bool operator==(const InstallBazel&) const = default;
};

/// Makes or fills a Python environment, which may bring a compiler.
struct MakeEnvironment
{
    EnvironmentPlan plan{};

    SetOptions choosing() const;
    bool operator==(const MakeEnvironment&) const = default;
};

/// Installs packages from conda-forge into tfwizard's cache.
struct InstallToolchain
{
    ToolchainPlan plan{};

    SetOptions choosing() const;
    bool operator==(const InstallToolchain&) const = default;
};

/// Writes a patch from rules, and adds it to the profile. The build applies it, and it can be undone like any other.
struct EditSource
{
    QString name{}; ///< The patch's file name starts with it.
    QList<EditRule> rules{};

    bool operator==(const EditSource&) const = default;
};

/// The same for the patch that points Addons' toolchain files at the chosen CUDA and compiler.
struct EditAddonsToolchain
{
    bool operator==(const EditAddonsToolchain&) const = default;
};

/// A command for the user to copy. It needs root, or changes what is not tfwizard's to change.
struct RunByHand
{
    QString command{};

    /// What it comes to when it is taken for an automatic one.
    Error refusal() const;
    bool operator==(const RunByHand&) const = default;
};

/// What puts a problem right. `expectedAfter` tells what it would lead to, and `carryOut` does it.
using Remedy = std::variant<SetOptions, InstallBazel, MakeEnvironment, InstallToolchain, EditSource,
                            EditAddonsToolchain, RunByHand>;
/// Best first.
using Remedies = QList<Remedy>;

/// The first of that sort; null if there is none.
template<typename Sort>
const Sort* firstOf(const Remedies& remedies)
{
    for (const Remedy& remedy : remedies) {
        if (const auto* found = std::get_if<Sort>(&remedy))
            return found;
    }
    return nullptr;
}

/// Whether tfwizard can carry it out itself.
bool isAutomatic(const Remedy& remedy);
/// Whether it brings a tool onto this machine.
bool installs(const Remedy& remedy);
/// A few words on what it does.
QString summaryOf(const Remedy& remedy);

SetOptions settingOf(const QString& option, const QString& value);
/// Adds flags to the user's extra Bazel flags.
SetOptions addingFlags(const Setup& setup, const QStringList& flags);
SetOptions addingPatch(const Setup& setup, const QString& file);
/// For those that are not installed yet.
Remedies installingOneOf(const QList<ToolchainPlan>& plans, const Setup& setup);
/// The ways to get that Bazel.
Remedies gettingBazel(const Version& version, const Setup& setup);
/// Those for the checkout's own, unless the chosen one is as good.
Remedies rightBazel(const Setup& setup);
/// A venv, where one of this machine's Pythons will do for it, and then a Python from conda-forge.
Remedies rightEnvironment(const Setup& setup);

} // namespace tfw
