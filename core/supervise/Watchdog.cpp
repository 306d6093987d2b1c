#include "core/supervise/Watchdog.h"

#include "core/base/Language.h"
#include "core/base/SignalWatcher.h"
#include "core/record/Lock.h"
#include "core/supervise/ChildProcess.h"
#include "core/supervise/Supervisor.h"
#include "core/system/ThisProcess.h"

#include <QCoreApplication>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace tfw {
namespace {

/// The supervisor's exit status when it has left Bazel's server running on purpose.
constexpr int serverIsLeft = 3;

int supervise(int argc, char** argv, const RunFolder& run, const Plan& plan)
{
    os::becomeSubreaper();
    const QCoreApplication application(argc, argv);
    installTranslations();
    ChildProcess child;
    Supervisor supervisor(run, plan, nativeSystem(), child);
    const SignalWatcher terminations{SIGTERM, SIGINT, SIGHUP};
    QObject::connect(&terminations, &SignalWatcher::received, &supervisor,
                     [&] { supervisor.stop(RunStatus::Interrupted); });
    QObject::connect(&supervisor, &Supervisor::finished, &application, &QCoreApplication::quit, Qt::QueuedConnection);
    supervisor.start();
    QCoreApplication::exec();
    return supervisor.leavesServer() ? serverIsLeft : EXIT_SUCCESS;
}

int watchOver(pid_t supervisor, const Plan& plan, const std::function<void()>& unlock)
{
    os::nameThisProcess("tfw-watchdog");
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        std::signal(number, SIG_IGN);
    int status = 0;
    while (::waitpid(supervisor, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFEXITED(status) && WEXITSTATUS(status) == serverIsLeft) {
        unlock();
        std::signal(SIGTERM, SIG_DFL);
        // Bazel waits for a dead server to be collected, which a container's first process may never do.
        while (::wait(nullptr) >= 0 || errno == EINTR) {
        }
        return EXIT_SUCCESS;
    }
    ProcessTree tree;
    tree.follow({.scratch = plan.scratch, .checkout = plan.checkout});
    tree.endAll();
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace

int superviseRun(int argc, char** argv)
{
    os::detachFromLauncher();
    os::allowManyDescriptors();
    const RunFolder run(QFile::decodeName(argv[2]));
    const auto plan = run.plan();
    auto checkoutLock = plan ? takeLock(plan->checkout) : std::nullopt;
    auto runLock = checkoutLock ? takeLock(run.lockFile()) : std::nullopt;
    if (!runLock) {
        qWarning("%s", plan ? "Another build holds the checkout." : qPrintable(plan.error().message));
        return EXIT_FAILURE;
    }
    os::becomeSubreaper();
    const pid_t child = ::fork();
    if (child < 0) {
        qErrnoWarning("fork");
        return EXIT_FAILURE;
    }
    const auto unlock = [&] {
        checkoutLock.reset();
        runLock.reset();
    };
    return child == 0 ? supervise(argc, argv, run, *plan) : watchOver(child, *plan, unlock);
}

} // namespace tfw
