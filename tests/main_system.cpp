// Uses every function that each system has its own of, so that linking shows any that one lacks. Run, it prints what
// the system says of itself and of a child, and fails if that cannot be true.

#include "core/system/Bus.h"
#include "core/system/ElfFile.h"
#include "core/system/Helpers.h"
#include "core/system/System.h"
#include "core/system/ThisProcess.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <poll.h>
#include <unistd.h>

using namespace std::chrono_literals;
using namespace tfw;

namespace {

void expect(bool isTrue, const char* claim)
{
    std::printf("%s: %s\n", isTrue ? "yes" : "NO", claim);
    if (!isTrue)
        std::exit(EXIT_FAILURE);
}

void examineMachine(const System& system)
{
    const SystemMemory memory = system.memory();
    std::printf("%d cores, %lld of %lld MB available\n", system.cores(), static_cast<long long>(memory.available >> 20),
                static_cast<long long>(memory.total >> 20));
    expect(memory.available > 0 && memory.available < memory.total, "a part of the memory is available");
}

void examineThisProcess(System& system, const char* program)
{
    while (std::clock() < CLOCKS_PER_SEC / 2) {
    }
    const auto self = system.open(system.ownPid());
    const ProcessStatus status = self ? self->status().value_or(ProcessStatus()) : ProcessStatus();
    expect(status.parent == ::getppid() && status.hasExecuted, "this process is found");
    expect(status.cpu > 400ms && status.cpu < 1s, "half a second of work reads as that");
    expect(self->memory() > 0, "it has memory");
    expect(self->commandLine() == Strings{program}, "its command line is read");
}

void examineChild(System& system)
{
    const pid_t pid = ::fork();
    if (pid == 0) {
        ::sleep(10);
        ::_exit(EXIT_FAILURE);
    }
    const auto child = system.open(pid);
    expect(child && system.pids().contains(pid), "a child is found");
    child->watchExit();
    child->signal(SIGKILL);
    pollfd exits{.fd = system.exits().number(), .events = POLLIN, .revents = 0};
    expect(::poll(&exits, 1, 5000) == 1, "its end is announced");
    system.sleepFor(200ms);
    expect(child->status().value_or(ProcessStatus()).isZombie && child->memory() == 0, "it is a zombie");
    child->reap();
    expect(!child->status(), "it is gone");
}

template<typename... Functions>
void mustBeDefined(Functions*... functions)
{
    [[maybe_unused]] const volatile std::uintptr_t kept = (reinterpret_cast<std::uintptr_t>(functions) ^ ...);
}

} // namespace

int main(int /*argc*/, char** argv)
{
    mustBeDefined(os::becomeSubreaper, os::closeInheritedDescriptors, os::dieWithParent, os::inhibitSleepOverBus,
                  os::keepAwakeCommand, os::lowerPriority, os::nameThisProcess, os::notificationCommand,
                  os::notifyOverBus, os::pathThrough, os::readElfFile, os::scopePrefixes);
    examineMachine(nativeSystem());
    examineThisProcess(nativeSystem(), argv[0]);
    examineChild(nativeSystem());
}
