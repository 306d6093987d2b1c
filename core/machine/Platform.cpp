#include "core/machine/Platform.h"

#include "core/base/Text.h"
#include "core/machine/Gauges.h"

#include <QSysInfo>

#include <pwd.h>
#include <unistd.h>

namespace tfw {
namespace {

QString userName()
{
    std::array<char, 4096> buffer{};
    passwd entry{};
    passwd* found = nullptr;
    ::getpwuid_r(::getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found ? QString::fromLocal8Bit(found->pw_name) : QString::number(::getuid());
}

Cpu cpuWithoutKnownSets()
{
    const QString name = QSysInfo::currentCpuArchitecture();
    return {name == "power64" ? Architecture::PowerPc : enumFrom<Architecture>(name).value_or(Architecture::Other)};
}

} // namespace

Platform probePlatform(const Host& host)
{
    Platform platform{.user = userName(), .home = host.home};
    QString description = host.read("/proc/cpuinfo");
    if (description.isEmpty()) {
        description = outputOf({host.path("/usr/sbin/sysctl"), {"hw", "machdep.cpu"}}).value_or(QString());
        platform.cores = std::max(1, capture(description, R"(^hw\.ncpu ?[:=] (\d+))").toInt());
        platform.memory = Bytes(capture(description, R"(^hw\.memsize ?[:=] (\d+))").toLongLong());
    } else {
        const Gauges gauges(host);
        platform.cores = gauges.cores();
        platform.memory = gauges.memory().total;
        platform.swap = gauges.memory().swapTotal;
        platform.hasTemperatureSensor = gauges.temperature().has_value();
        if (const auto cgroup = gauges.cgroup(); cgroup && cgroup->limit < platform.memory)
            platform.cgroupLimit = cgroup->limit;
    }
    platform.cpu = parseCpu(description).value_or(cpuWithoutKnownSets());
    return platform;
}

} // namespace tfw
