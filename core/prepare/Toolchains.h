#pragma once

#include "core/base/Task.h"
#include "core/recipe/Plan.h"
#include "core/recipe/ToolchainPlan.h"

/// Installing and removing toolchains. All of it blocks.
namespace tfw {

/// If it fails or is cancelled, nothing of it is left. With no `conda`, micromamba is downloaded first.
Result<> installToolchain(const ToolchainPlan& plan, const QString& conda, const Host& host, const Task& task);

/// Makes those of a run that are gone, from their exact packages. Returns their names.
Result<QStringList> restoreToolchains(const Plan& plan, const Host& host, const Task& task);

struct ToolchainSize
{
    QString name{};
    Bytes size{};
    QStringList packages{};
};

QList<ToolchainSize> measureToolchains(const Host& host);

/// Refused while a build uses it. Returns the space that it freed.
Result<Bytes> removeToolchain(const QString& name, const Host& host);

} // namespace tfw
