#pragma once

#include "core/base/Result.h"
#include "core/log/Diagnosis.h"
#include "core/steps/Stage.h"

namespace tfw {

struct Failure : Error
{
    Kind kind = Kind::None; ///< None if the cause is unknown.
    LogLine line{};         ///< The one that shows it.
};

/// Names the cause of a failed step from the verdict on its output. `fullDisk` is a folder whose disk was seen to be
/// full: programs then fail without a word, or with a misleading one.
Failure explainFailure(Stage step, int status, const LogVerdict& verdict, const QString& fullDisk = {});

} // namespace tfw
