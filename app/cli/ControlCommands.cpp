#include "app/cli/Follow.h"
#include "core/run/Launcher.h"
#include "core/run/Lock.h"

#include <QThread>

namespace tfw::cli {
namespace {

Exit control(const QCommandLineParser& parser, Result<> (*action)(const RunFolder&))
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
    return {"resume", Tr::tr("Carry on after a pause, a stop, a failure or a reboot."), declareRun,
            [](const QCommandLineParser& parser) { return control(parser, resumeRun); }, 1};
}

Subcommand stopCommand()
{
    return {"stop", Tr::tr("End a build. What was compiled is kept."), declareRun,
            [](const QCommandLineParser& parser) { return control(parser, stopAndWait); }, 1};
}

} // namespace tfw::cli
