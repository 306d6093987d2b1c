#include "core/system/ThisProcess.h"

#include <algorithm>
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace tfw::os {

void detachFromLauncher()
{
    closeInheritedDescriptors();
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
}

void allowManyDescriptors()
{
    constexpr rlim_t wanted = 10240; // the most that every macOS allows
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) != 0)
        return;
    files.rlim_cur = std::clamp(wanted, files.rlim_cur, files.rlim_max);
    ::setrlimit(RLIMIT_NOFILE, &files);
}

void becomeBackgroundWork()
{
    ::setpgid(0, 0);
    // It comes once for each of our threads, and a third SIGINT makes Bazel kill its server and strand the actions.
    dieWithParent(SIGTERM);
    lowerPriority();
}

} // namespace tfw::os
