#pragma once

#include "app/cli/Cli.h"
#include "core/recipe/Goal.h"
#include "core/recipe/Setup.h"

/// What the commands that start a run share.
namespace tfw::cli {

void declareStarting(QCommandLineParser& parser);
/// Those, and the flags that only a build has.
void declareBuilding(QCommandLineParser& parser);
Goal buildGoalOf(const QCommandLineParser& parser);
/// A plain workspace has nothing that it builds by default.
Result<> namesItsTargets(const Setup& setup);

/// Checks, starts the run and follows it, as the flags say.
Exit start(const QCommandLineParser& parser, const Setup& surveyed, Goal goal);

} // namespace tfw::cli
