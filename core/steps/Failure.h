#pragma once

#include "core/base/Result.h"
#include "core/log/Diagnosis.h"
#include "core/steps/Stage.h"

namespace tfw {

struct Failure : Error
{
    Kind kind = Kind::None;                 ///< None if the cause is unknown.
    LogLine line{};                         ///< The one that shows it.
    Certainty certainty = Certainty::Known; ///< Of the kind, if it has one.

    /// Whether its line is worth a search of upstream's tracker.
    bool isOpen() const { return line.number > 0 && (kind == Kind::None || certainty == Certainty::Guess); }
};

/// Names the cause of a failed step from the verdict on its output. `fullDisk` is a folder whose disk was seen to be
/// full: programs then fail without a word, or with a misleading one.
Failure explainFailure(Stage step, int status, const LogVerdict& verdict, const QString& fullDisk = {});

/// What to say besides the diagnoses: how the build differs from the tested one, and where the cause is open, what is
/// known of the failure.
QStringList remarksOn(const LogVerdict& verdict);

} // namespace tfw
