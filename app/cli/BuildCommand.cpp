#include "app/cli/Choices.h"
#include "app/cli/Follow.h"
#include "core/check/Checks.h"
#include "core/check/Trials.h"
#include "core/launch/Launcher.h"
#include "core/recipe/Differences.h"
#include "core/recipe/Forecast.h"
#include "core/recipe/MakePlan.h"

namespace tfw::cli {
namespace {

Exit refuseToBuild(const QCommandLineParser& parser, const Findings& findings)
{
    say(Tr::tr("The build was not started. --skip-checks starts it regardless."));
    if (parser.isSet("json"))
        print(findingsJson(findings));
    return Exit::Failed;
}

Exit runBuild(const QCommandLineParser& parser)
{
    const auto setup = readChoices(parser);
    if (!setup)
        return complain(parser, setup.error());
    if (!setup->checkout.is(Trait::Package) && (*setup)[key::targets].isEmpty())
        return complain(
            parser,
            {Tr::tr("%1 is a Bazel workspace, but not a checkout of TensorFlow or Addons.").arg(setup->checkout.path),
             Tr::tr("Name what to build with --target.")});
    if (!parser.isSet("skip-checks")) {
        const Findings findings = checkSetup(parser.isSet("dry-run") ? *setup : withTrials(*setup));
        if (!findings.isEmpty())
            say(findingsText(findings));
        if (hasErrors(findings) && !parser.isSet("dry-run"))
            return refuseToBuild(parser, findings);
    }
    if (const auto possible = canConfigure(*setup); !possible)
        return complain(parser, possible.error());
    const Plan plan = makePlan(*setup, parser.isSet("fetch-only") ? Goal::Fetch : Goal::Build);
    if (const auto changes = sinceLastBuild(*setup))
        say(recompileText(*changes));
    else if (const auto forecast = forecastOf(*setup))
        say(forecast->toText());
    if (parser.isSet("dry-run")) {
        printPlan(parser, plan, true);
        return Exit::Done;
    }
    const auto run = startRun(plan, setup->profile);
    if (!run)
        return complain(parser, run.error(), Exit::Failed);
    say(Tr::tr("Building %1 as run %2. It goes on if this terminal closes.").arg(plan.title, run->id()));
    if (!parser.isSet("detach"))
        return follow(parser, *run, OnInterrupt::StopBuild);
    if (parser.isSet("json"))
        printRun(parser, *run);
    else
        print(run->id());
    return Exit::Done;
}

} // namespace

Subcommand buildCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        declareChoices(parser);
        declareFollowing(parser);
        parser.addOptions({{"dry-run", Tr::tr("Print the files and commands instead.")},
                           {"detach", Tr::tr("Print the run's id and return at once.")},
                           {"fetch-only", Tr::tr("Download everything now, and build later.")},
                           {"skip-checks", Tr::tr("Build without running the checks.")}});
    };
    return {.name = "build",
            .summary = Tr::tr("Check, configure, build, package and verify."),
            .declare = declare,
            .run = runBuild};
}

} // namespace tfw::cli
