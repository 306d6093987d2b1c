#include "app/cli/Choices.h"
#include "app/cli/Follow.h"
#include "core/base/Text.h"
#include "core/launch/Launcher.h"
#include "core/launch/Recovery.h"
#include "core/record/Lock.h"

#include <QThread>

namespace tfw::cli {
namespace {

Exit control(const QCommandLineParser& parser, const std::function<Result<>(const RunFolder&)>& action)
{
    return withRun(parser, [&](const RunFolder& run) {
        if (const auto done = action(run); !done)
            return complain(parser, done.error(), Exit::Failed);
        printRun(parser, run);
        return Exit::Done;
    });
}

Result<> pauseRun(const RunFolder& run)
{
    return sendRequest(run, {Request::Kind::Pause});
}

Result<> resumeAsAsked(const RunFolder& run, QList<Remedy> changes, bool appliesCure)
{
    if (appliesCure) {
        const auto cure = cureOf(run, Host::current());
        if (!cure)
            return fail(Tr::tr("No setting is known to cure this failure."));
        say("--set " + quoteWord(cure->option + '=' + cure->value));
        changes.prepend(*cure);
    }

    return changes.isEmpty() ? resumeRun(run) : resumeWith(run, changes, Host::current());
}

Result<> stopAndWait(const RunFolder& run)
{
    return sendRequest(run, {Request::Kind::Stop}).map([&] {
        while (isLocked(run.lockFile()))
            QThread::msleep(50);
    });
}

} // namespace

Subcommand pauseCommand()
{
    return {"pause", Tr::tr("Freeze a build. It keeps its memory."), declareRun,
            [](const QCommandLineParser& parser) { return control(parser, pauseRun); }, 1};
}

Subcommand resumeCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        declareRun(parser);
        parser.addOptions({{"set", Tr::tr("Change a setting first. Repeatable."), "OPTION=VALUE"},
                           {"apply", Tr::tr("First change the setting that is likely to cure the failure.")}});
    };
    const auto resume = [](const QCommandLineParser& parser) {
        const auto changes = assignmentsOf(parser);
        if (!changes)
            return complain(parser, changes.error());
        return control(parser,
                       [&](const RunFolder& run) { return resumeAsAsked(run, *changes, parser.isSet("apply")); });
    };
    return {"resume", Tr::tr("Carry on after a pause, a stop, a failure or a reboot."), declare, resume, 1};
}

Subcommand stopCommand()
{
    return {"stop", Tr::tr("End a build. What was compiled is kept."), declareRun,
            [](const QCommandLineParser& parser) { return control(parser, stopAndWait); }, 1};
}

} // namespace tfw::cli
