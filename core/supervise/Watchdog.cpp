#include "core/supervise/Watchdog.h"

#include "core/base/Language.h"
#include "core/base/SignalWatcher.h"
#include "core/record/Lock.h"
#include "core/supervise/ChildProcess.h"
#include "core/supervise/Supervisor.h"

#include <QCoreApplication>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace tfw {
namespace {

/// Sheds what the launcher passed on: a pipe kept open here would keep its reader waiting for hours.
void detachFromLauncher()
{
    if (::syscall(SYS_close_range, 3, ~0U, 0) != 0) {
        for (int number = 3; number < 1024; ++number)
            ::close(number);
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    // One descriptor for each process of the build.
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 16384));
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

int supervise(int argc, char** argv, const RunFolder& run, const Plan& plan)
{
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    const QCoreApplication application(argc, argv);
    installTranslations();
    ChildProcess child;
    Supervisor supervisor(run, plan, child);
    const SignalWatcher terminations{SIGTERM, SIGINT, SIGHUP};
    QObject::connect(&terminations, &SignalWatcher::received, &supervisor,
                     [&] { supervisor.stop(RunStatus::Interrupted); });
    QObject::connect(&supervisor, &Supervisor::finished, &application, &QCoreApplication::quit, Qt::QueuedConnection);
    supervisor.start();
    return QCoreApplication::exec();
}

int watchOver(pid_t supervisor)
{
    ::prctl(PR_SET_NAME, "tfw-watchdog");
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        std::signal(number, SIG_IGN);
    int status = 0;
    while (::waitpid(supervisor, &status, 0) < 0 && errno == EINTR) {
    }
    ProcessTree().endAll();
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace

int superviseRun(int argc, char** argv)
{
    detachFromLauncher();
    const RunFolder run(QFile::decodeName(argv[2]));
    const auto plan = run.plan();
    const auto checkoutLock = plan ? takeLock(plan->checkout) : std::nullopt;
    const auto runLock = checkoutLock ? takeLock(run.lockFile()) : std::nullopt;
    if (!runLock) {
        qWarning("%s", plan ? "Another build holds the checkout." : qPrintable(plan.error().message));
        return EXIT_FAILURE;
    }
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t child = ::fork();
    if (child < 0) {
        qErrnoWarning("fork");
        return EXIT_FAILURE;
    }
    return child == 0 ? supervise(argc, argv, run, *plan) : watchOver(child);
}

} // namespace tfw
