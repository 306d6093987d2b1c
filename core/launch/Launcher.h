#pragma once

#include "core/recipe/BuildRequest.h"
#include "core/recipe/Setup.h"
#include "core/source/Patches.h"
#include "core/supervise/Control.h"

/// What windows and terminals do to builds. Each call blocks for a moment, so keep them off the GUI thread.
namespace tfw {

/// The run that is building in `checkout`, if there is one.
std::optional<RunFolder> activeRunIn(const QString& checkout);
/// Fails, naming the run, unless there is none.
Result<> checkoutIsFree(const QString& checkout);

/// Writes the plan's configuration, unless a build is running in its checkout. Returns a line for each thing done.
Result<QStringList> configureOnly(const Plan& plan);

/// Applies or undoes the chosen patches, likewise. Undoing with none chosen takes off all that were applied.
Result<QStringList> patchOnly(const Setup& setup, PatchDirection direction);

/// Starts `tfwizard-cli` so that it outlives its launcher, and waits until `hasStarted`.
Result<> startDetached(const QStringList& arguments, const QString& errorFile, const std::function<bool()>& hasStarted);

/// Returns once a detached supervisor has taken the run over.
Result<RunFolder> startRun(const Plan& plan, const Profile& profile);

/// Surveys, plans and starts, without the checks.
Result<RunFolder> startRun(const BuildRequest& request);
/// Continues a paused run, or gives one that has ended a new supervisor.
Result<> resumeRun(const RunFolder& run);

/// For an active run at once; for one that has ended, from when it is resumed.
Result<> throttleRun(const RunFolder& run, const Throttle& throttle);

} // namespace tfw
