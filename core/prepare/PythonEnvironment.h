#pragma once

#include "core/base/Task.h"
#include "core/recipe/Setup.h"

namespace tfw {

/// The commands that give a checkout the Python, and if need be the GCC, that it is built with.
struct EnvironmentPlan
{
    QList<Command> commands{};
    QString newFolder{}; ///< Empty when the chosen environment is filled.
    QString python{};
    QString compiler{}; ///< Empty unless one comes with it.

    /// As a shell would run them.
    QString commandsText() const;
    /// The profile, set to build with what the plan brings.
    Profile chosenIn(Profile profile) const;
};

/// Fills the chosen venv or conda environment if it fits and `folder` is empty; otherwise makes one. Pure.
Result<EnvironmentPlan> planEnvironment(const Setup& setup, const QString& folder = {});
/// Blocks. If it fails or is cancelled, a folder that it made is removed.
Result<> createEnvironment(const EnvironmentPlan& plan, const Task& task = {});

} // namespace tfw
