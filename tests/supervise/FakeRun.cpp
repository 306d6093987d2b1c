#include "tests/supervise/FakeRun.h"

#include "core/base/Locations.h"

#include <QCoreApplication>
#include <QThreadPool>

using namespace std::chrono_literals;

namespace tfw::test {

FakeRun::FakeRun()
{
    const QString checkout = newFolder();
    const BazelLaunch launch{.launcher = {.program = "/bin/bazel", .folder = checkout},
                             .version = Version(6, 5, 0),
                             .arguments = {"--", "//:library"}};
    const BazelTuning tuning{.slotCount = 8, .heap = 1_GiB};
    plan = {.title = "Fake",
            .steps = {RunBazel{.stage = Stage::Fetch, .launch = launch, .tuning = tuning},
                      RunBazel{.stage = Stage::Build, .launch = launch, .tuning = tuning},
                      RunCommands{.commands = {Command{.program = "/bin/package"}}},
                      DeliverFiles{.main = put(checkout + "/library.so"), .folder = checkout + "/saved"},
                      ProveResult{.test = {.program = "/bin/import"}}},
            .checkout = checkout,
            .scratch = locations::scratch(checkout, locations::cache()),
            .throttle = {.memoryLimit = 4_GiB, .jobs = 4},
            .diskReserve = 2_GiB};
}

void FakeRun::reach(Program program)
{
    if (!m_supervisor) {
        m_folder = RunFolder::create(plan, Profile()).value();
        m_supervisor =
            std::make_unique<Supervisor>(m_folder, plan, system, child, [this](const QString&) { return freeDisk; });
        QObject::connect(m_supervisor.get(), &Supervisor::finished, [this] { ++m_timesFinished; });
        m_supervisor->start();
        settle();
    }
    while (child.isRunning() && !runs(program))
        exit(0);
    QVERIFY2(runs(program), qPrintable(failure().text()));
}

bool FakeRun::runs(Program program) const
{
    const QString command = child.commandLine();
    switch (program) {
    case Program::Shutdown: return command.endsWith(" shutdown");
    case Program::Fetch: return command.contains(" --nobuild ");
    case Program::Listing: return command.contains(" aquery ");
    case Program::Build: return command.endsWith(" //:library") && !runs(Program::Fetch);
    case Program::Package: return command == "/bin/package";
    case Program::Import: return command == "/bin/import";
    }
    return false;
}

void FakeRun::exit(int status, const QString& output)
{
    if (!output.isEmpty())
        child.print(output);
    child.exit(status);
    settle();
}

void FakeRun::succeedWithoutWaiting()
{
    child.exit(0);
    deliverEvents();
}

void FakeRun::deliverEvents()
{
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::sendPostedEvents();
}

void FakeRun::settle()
{
    constexpr int longestChainOfEvents = 4;
    for (int round = 0; round < longestChainOfEvents; ++round)
        deliverEvents();
}

void FakeRun::pass(std::chrono::milliseconds duration)
{
    // Long waits go in long strides.
    const std::chrono::milliseconds stride = duration > 10s ? 2s : 100ms;
    for (auto left = duration; left > 0ms && state().isActive(); left -= stride) {
        system.advance(std::min(left, stride));
        m_supervisor->look();
    }
    settle();
}

FakeProcess& FakeRun::server()
{
    if (!m_server || !m_server->isAlive())
        m_server = &system.startServer();
    return *m_server;
}

FakeProcess& FakeRun::compile(const QString& source, Bytes memory)
{
    FakeProcess& compiler = system.startAction(server(), source, memory);
    pass(200ms);
    return compiler;
}

void FakeRun::compileToItsEnd(const QString& source)
{
    FakeProcess& compiler = compile(source);
    pass(2s);
    system.end(compiler);
    pass(2s);
}

Result<> FakeRun::ask(Request::Kind kind)
{
    return m_supervisor->handle({.kind = kind});
}

Result<> FakeRun::limitTo(Bytes limit)
{
    Throttle throttle = state().throttle;
    throttle.memoryLimit = limit;
    return m_supervisor->handle({.kind = Request::Kind::Throttle, .throttle = throttle});
}

bool FakeRun::hasEndedAs(RunStatus status) const
{
    const Result<RunState> stored = m_folder.state();
    return m_timesFinished == 1 && stored && stored->status == status
           && system.pids() == std::set{FakeSystem::init, FakeSystem::self};
}

} // namespace tfw::test
