#include "app/cli/Follow.h"

namespace tfw::cli {

Subcommand watchCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        declareRun(parser);
        declareFollowing(parser);
    };
    const auto watch = [](const QCommandLineParser& parser) {
        return withRun(parser, [&](const RunFolder& run) { return follow(parser, run, OnInterrupt::LeaveBuild); });
    };
    return {.name = "watch",
            .summary = Tr::tr("Follow a build to its end. Ctrl+C leaves it running."),
            .declare = declare,
            .run = watch,
            .mostArguments = 1};
}

} // namespace tfw::cli
