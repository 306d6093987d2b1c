#pragma once

#include "core/base/Task.h"
#include "core/steps/Step.h"

namespace tfw {

/// Carries out steps that need no supervisor, on the result at `path`, and waits for them.
Result<Proof> proveBySteps(const QList<Step>& steps, const QString& path, const Task& task);

} // namespace tfw
