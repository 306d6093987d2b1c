#pragma once

#include "core/base/Task.h"
#include "core/recipe/EnvironmentPlan.h"

namespace tfw {

/// Blocks. If it fails or is cancelled, a folder that it made is removed.
Result<> createEnvironment(const EnvironmentPlan& plan, const Task& task = {});

} // namespace tfw
