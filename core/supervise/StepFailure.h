#pragma once

#include "core/log/Diagnosis.h"
#include "core/recipe/Plan.h"
#include "core/record/RunState.h"

namespace tfw {

/// Names the cause of a failed step from the verdict on its output. `fullDisk` is a folder whose disk was seen to be
/// full: programs then fail without a word, or with a misleading one.
Failure explainFailure(StepKind step, int status, const LogVerdict& verdict, const QString& fullDisk = {});
/// What the failure of one of the verification steps says about the wheel.
Proof proofOfFailure(StepKind step, const Failure& failure, bool borrowsRequirements = false);

} // namespace tfw
