#include "core/machine/Platform.h"

#include "core/base/Text.h"
#include "core/machine/Gauges.h"

#include <QSysInfo>

#include <clocale>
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

bool hasLocale(const char* name)
{
    const std::unique_ptr<std::remove_pointer_t<locale_t>, void (*)(locale_t)> locale(
        ::newlocale(LC_CTYPE_MASK, name, nullptr), ::freelocale);
    return locale != nullptr;
}

Cpu cpuWithoutKnownSets()
{
    const QString name = QSysInfo::currentCpuArchitecture();
    return {name == "power64" ? Architecture::PowerPc : enumFrom<Architecture>(name).value_or(Architecture::Other)};
}

void readNetwork(Platform& platform, const Host& host, const System& system)
{
    bool hasProxy = false;
    for (const QString& name : QStringList{"https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"}) {
        const QString proxy = host.environment.value(name);
        hasProxy = hasProxy || !proxy.isEmpty();
        if (!proxy.isEmpty() && capture(proxy, R"(\A((?:https?://)?(?:[^@]+@)?[^:@/\s]+(?::\d+)?/?)\z)").isEmpty())
            platform.malformedProxy = name;
    }
    platform.isOffline = !hasProxy && system.lacksDefaultRoute();
}

} // namespace

Platform probePlatform(const Host& host)
{
    Platform platform{.user = userName(),
                      .home = host.home,
                      .cacheFolder = host.cacheHome() + "/tfwizard",
                      .hasLatin1Locale = hasLocale("en_US.ISO-8859-1")};
    const std::unique_ptr<System> system = host.system();
    QString description = QString::fromStdString(system->cpuDescription());
    if (description.isEmpty()) {
        description = outputOf({host.path("/usr/sbin/sysctl"), {"hw", "machdep.cpu"}}).value_or(QString());
        platform.cores = std::max(1, capture(description, R"(^hw\.ncpu ?[:=] (\d+))").toInt());
        platform.memory = Bytes(capture(description, R"(^hw\.memsize ?[:=] (\d+))").toLongLong());
    } else {
        const Gauges gauges(*system);
        platform.cores = gauges.cores();
        platform.memory = gauges.memory().total;
        platform.swap = gauges.memory().swapTotal;
        platform.hasTemperatureSensor = gauges.temperature().has_value();
        if (const auto cgroup = gauges.cgroup(); cgroup && cgroup->limit < platform.memory)
            platform.cgroupLimit = cgroup->limit;
    }
    platform.cpu = parseCpu(description).value_or(cpuWithoutKnownSets());
    platform.glibc = versionIn(outputOf({host.path("/usr/bin/getconf"), {"GNU_LIBC_VERSION"}}).value_or(QString()));
    readNetwork(platform, host, *system);
    return platform;
}

} // namespace tfw
