#pragma once

#include "app/cli/Cli.h"
#include "core/check/Finding.h"
#include "core/recipe/Plan.h"
#include "core/recipe/Setup.h"

/// What `configure`, `check` and `build` share.
namespace tfw::cli {

void declareChoices(QCommandLineParser& parser);

/// Layers the profile, upstream's variables and the flags, in that order, and surveys the machine for them.
Result<Setup> readChoices(const QCommandLineParser& parser);

QString findingsText(const Findings& findings);

/// For --dry-run: the files, and with `withCommands` the commands.
void printPlan(const QCommandLineParser& parser, const Plan& plan, bool withCommands);

} // namespace tfw::cli
