#pragma once

#include "core/machine/Host.h"
#include "core/recipe/Setup.h"
#include "core/record/RunFolder.h"

namespace tfw {

/// What can be done about a run that has ended. All of it blocks.

/// The run's choices, resolved against the machine as it is now.
Result<Setup> setupOf(const RunFolder& run, const Host& host);

struct Cure
{
    Remedy remedy;
    Setup setup; ///< The one to carry it out on.
};

/// What is likely to get a failed run further.
std::optional<Cure> cureOf(const RunFolder& run, const Host& host);
/// Plans the run anew with these settings changed, and resumes it.
Result<> resumeWith(const RunFolder& run, const SetOptions& changes, const Host& host);
/// For a bug tracker.
QString reportOn(const RunFolder& run);

} // namespace tfw
