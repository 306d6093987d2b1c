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
    return QCoreApplication::exec();
}

int watchOver(pid_t supervisor, const Plan& plan)
{
    os::nameThisProcess("tfw-watchdog");
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        std::signal(number, SIG_IGN);
    int status = 0;
    while (::waitpid(supervisor, &status, 0) < 0 && errno == EINTR) {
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
    const auto checkoutLock = plan ? takeLock(plan->checkout) : std::nullopt;
    const auto runLock = checkoutLock ? takeLock(run.lockFile()) : std::nullopt;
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
    return child == 0 ? supervise(argc, argv, run, *plan) : watchOver(child, *plan);
}

} // namespace tfw
