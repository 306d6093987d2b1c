#include "core/system/System.h"

#include <cstdlib>
#include <thread>
#include <unistd.h>

namespace tfw {

System::Clock::time_point System::now() const
{
    return Clock::now();
}

void System::sleepFor(std::chrono::milliseconds duration)
{
    std::this_thread::sleep_for(duration);
}

pid_t System::ownPid() const
{
    return ::getpid();
}

System& nativeSystem()
{
    static const char* const root = std::getenv("TFWIZARD_SYSTEM_ROOT");
    static const std::unique_ptr<System> native = makeSystem(root ? root : "");
    return *native;
}

} // namespace tfw
