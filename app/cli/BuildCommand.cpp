#include "app/cli/Choices.h"
#include "app/cli/Start.h"

namespace tfw::cli {
namespace {

Exit runBuild(const QCommandLineParser& parser)
{
    return withChoices(parser, [&](const Setup& setup) {
        const Result<> named = namesItsTargets(setup);
        return named ? start(parser, setup, buildGoalOf(parser)) : complain(parser, named.error());
    });
}

} // namespace

Subcommand buildCommand()
{
    return {.name = "build",
            .summary = Tr::tr("Check, configure, build, package and verify."),
            .declare = declareBuilding,
            .run = runBuild};
}

} // namespace tfw::cli
