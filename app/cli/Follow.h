#pragma once

#include "app/cli/Cli.h"
#include "core/record/RunFolder.h"

/// What the commands that deal with one run share.
namespace tfw::cli {

void declareRun(QCommandLineParser& parser);
void declareFollowing(QCommandLineParser& parser);

/// Calls `action` with the run that the command line names, or complains that there is none.
Exit withRun(const QCommandLineParser& parser, const std::function<Exit(const RunFolder&)>& action);

QJsonObject runJson(const RunFolder& run, const RunState& state);
/// Its state, as one line or as JSON.
void printRun(const QCommandLineParser& parser, const RunFolder& run);

enum class OnInterrupt { StopBuild, LeaveBuild };

/// Shows the run's progress until it ends, then its result.
Exit follow(const QCommandLineParser& parser, const RunFolder& run, OnInterrupt onInterrupt);

} // namespace tfw::cli
