#pragma once

#include "core/base/Command.h"
#include "core/base/Version.h"

namespace tfw {

struct Setup;

/// The commands that give a checkout the Python, and if need be the GCC, that it is built with.
struct EnvironmentPlan
{
    QList<Command> commands{};
    QString newFolder{}; ///< Empty when the chosen environment is filled.
    QString python{};
    Version pythonVersion{};
    QStringList requirements{}; ///< What pip is asked for.
    QString compiler{};         ///< Empty unless one comes with it.
    Version compilerVersion{};

    /// As a shell would run them.
    QString commandsText() const;
    bool operator==(const EnvironmentPlan&) const = default;
};

/// Fills the chosen venv or conda environment if it fits and `folder` is empty; otherwise makes one. Pure.
Result<EnvironmentPlan> planEnvironment(const Setup& setup, const QString& folder = {});

} // namespace tfw
