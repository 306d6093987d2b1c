#include "core/system/Helpers.h"

#include "core/system/linux/PlainPosix.h"

namespace tfw::os {

std::vector<Strings> scopePrefixes()
{
    if (isPlainPosix || !std::getenv("XDG_RUNTIME_DIR"))
        return {};
    const Strings scope{"/usr/bin/systemd-run",  "--user", "--scope", "--quiet", "--collect", "--property=CPUWeight=20",
                        "--property=IOWeight=20"};
    // From systemd 253 a scope ends with its first OOM kill unless told otherwise; older ones refuse the property.
    Strings lasting = scope;
    lasting.emplace_back("--property=OOMPolicy=continue");
    return {lasting, scope};
}

Strings keepAwakeCommand(pid_t /*pid*/)
{
    return {};
}

Strings notificationCommand(const std::string& /*title*/, const std::string& /*text*/)
{
    return {};
}

} // namespace tfw::os
