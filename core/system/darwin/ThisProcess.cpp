#include "core/system/ThisProcess.h"

#include <libproc.h>
#include <sys/resource.h>
#include <unistd.h>
#include <vector>

namespace tfw::os {

void becomeSubreaper() {}

void nameThisProcess(const char* /*name*/) {}

void closeInheritedDescriptors()
{
    const int needed = ::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, nullptr, 0);
    std::vector<proc_fdinfo> files(std::size_t(needed) / sizeof(proc_fdinfo));
    const int filled =
        ::proc_pidinfo(::getpid(), PROC_PIDLISTFDS, 0, files.data(), int(files.size() * sizeof(proc_fdinfo)));
    files.resize(std::size_t(filled) / sizeof(proc_fdinfo));
    for (const proc_fdinfo& file : files) {
        if (file.proc_fd > STDERR_FILENO)
            ::close(file.proc_fd);
    }
}

std::optional<std::string> pathThrough(const Descriptor& /*folder*/)
{
    return std::nullopt;
}

void dieWithParent(int /*signal*/) {}

void lowerPriority()
{
    ::setpriority(PRIO_PROCESS, 0, 10);
    ::setiopolicy_np(IOPOL_TYPE_DISK, IOPOL_SCOPE_PROCESS, IOPOL_UTILITY);
}

} // namespace tfw::os
