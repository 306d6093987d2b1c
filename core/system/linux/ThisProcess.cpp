#include "core/system/ThisProcess.h"

#include "core/system/linux/KernelFiles.h"
#include "core/system/linux/PlainPosix.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace tfw::os {

void becomeSubreaper()
{
    if (!isPlainPosix)
        ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void nameThisProcess(const char* name)
{
    ::prctl(PR_SET_NAME, name);
}

void closeInheritedDescriptors()
{
    if (::syscall(SYS_close_range, 3, ~0U, 0) == 0)
        return;
    for (int number = 3; number < 1024; ++number)
        ::close(number);
}

std::optional<std::string> pathThrough(const Descriptor& folder)
{
    if (isPlainPosix)
        return std::nullopt;
    return "/proc/self/fd/" + std::to_string(folder.number());
}

void dieWithParent(int signal)
{
    if (!isPlainPosix)
        ::prctl(PR_SET_PDEATHSIG, signal);
}

void lowerPriority()
{
    ::setpriority(PRIO_PROCESS, 0, 10);
    constexpr int ofProcess = 1;
    constexpr int lowestBestEffort = 2 << 13 | 7; // the idle class could starve the build for good
    ::syscall(SYS_ioprio_set, ofProcess, 0, lowestBestEffort);
    writeValue("/proc/self/oom_score_adj", "500");
}

} // namespace tfw::os
