#pragma once

#include "core/recipe/Plan.h"

namespace tfw {

/// Names the cause of a failed step from its part of the log, which starts at `offset`.
Error explainFailure(StepKind step, int status, const QString& logFile, qint64 offset);

} // namespace tfw
