#include "core/system/Glob.h"
#include "core/system/System.h"
#include "core/system/linux/Cgroups.h"
#include "core/system/linux/KernelFiles.h"
#include "core/system/linux/LinuxProcess.h"
#include "core/system/linux/PlainPosix.h"

#include <algorithm>
#include <array>
#include <dirent.h>
#include <sched.h>
#include <sys/epoll.h>
#include <thread>

namespace tfw {
namespace os {
namespace {

/// The files that hold the CPU's temperatures.
Strings findSensors(const std::string& root)
{
    static const std::set<std::string> cpuSensors{"coretemp",    "k10temp",     "zenpower",
                                                  "cpu_thermal", "cpu-thermal", "x86_pkg_temp"};
    Strings files;
    for (const std::string& folder : glob(globEscaped(root) + "/sys/class/hwmon/*")) {
        if (cpuSensors.contains(readLine(folder + "/name")))
            std::ranges::copy(glob(globEscaped(folder) + "/temp*_input"), std::back_inserter(files));
    }
    for (const std::string& folder : glob(globEscaped(root) + "/sys/class/thermal/thermal_zone*")) {
        if (cpuSensors.contains(readLine(folder + "/type")))
            files.push_back(folder + "/temp");
    }
    return files;
}

int coresInAffinityMask()
{
    cpu_set_t allowed{};
    if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) // there are more than the set holds
        return int(std::thread::hardware_concurrency());
    return CPU_COUNT(&allowed);
}

bool isDefaultRoute(const std::string& line)
{
    const Strings fields = splitAt('\t', line);
    return fields.size() > 1 && fields[1] == "00000000";
}

/// The one through the loopback device only rejects.
bool isDefaultRouteOfIpv6(const std::string& line)
{
    return line.starts_with(std::string(32, '0') + " 00 ") && !line.ends_with(" lo");
}

class LinuxSystem : public System
{
public:
    explicit LinuxSystem(const std::string& root)
        : m_root(root)
        , m_cgroups(root)
        , m_sensors(findSensors(root))
    {
    }

    bool hasSubreapers() const override { return !isPlainPosix; }

    std::set<pid_t> pids() const override
    {
        std::set<pid_t> pids;
        const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir("/proc"), ::closedir);
        while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
            if (const auto pid = pid_t(std::strtol(entry->d_name, nullptr, 10)); pid > 0)
                pids.insert(pids.end(), pid);
        }
        return pids;
    }

    std::optional<pid_t> newestPid() const override
    {
        const Strings load = splitAt(' ', m_load.reread(128));
        if (isPlainPosix || load.empty())
            return std::nullopt;
        return pid_t(numberIn(load.back()));
    }

    std::unique_ptr<ProcessHandle> open(pid_t pid) override { return LinuxProcess::open(pid, m_exits); }
    const Descriptor& exits() const override { return m_exits; }

    void clearExits() override
    {
        std::array<epoll_event, 64> ended{};
        ::epoll_wait(m_exits.number(), ended.data(), int(ended.size()), 0);
    }

    SystemMemory memory() const override
    {
        const std::string table = poll("/proc/meminfo");
        const auto bytes = [&](std::string_view name) { return fieldOf(table, name) * 1024; };
        return {.total = bytes("MemTotal:"),
                .available = bytes("MemAvailable:"),
                .swapTotal = bytes("SwapTotal:"),
                .swapUsed = bytes("SwapTotal:") - bytes("SwapFree:")};
    }

    std::optional<CgroupMemory> cgroup() const override { return m_cgroups.memory(); }

    KernelCounters counters() const override
    {
        KernelCounters counters{.pagesSwappedOut = fieldOf(poll("/proc/vmstat"), "pswpout")};
        for (const std::string& line : splitAt('\n', poll("/proc/pressure/memory"))) {
            if (line.starts_with("full ")) // it ends in total=MICROSECONDS
                counters.memoryStall = std::chrono::microseconds(numberIn(splitAt('=', line).back()));
        }
        return counters;
    }

    std::optional<int> temperature() const override
    {
        int hottest = 0;
        for (const std::string& sensor : m_sensors)
            hottest = std::max(hottest, int(numberIn(readLine(sensor)) / 1000));
        return hottest > 0 ? std::optional(hottest) : std::nullopt;
    }

    int cores() const override
    {
        const int cores = m_root.empty() ? coresInAffinityMask() : coresDescribed();
        return std::max(std::min(cores, m_cgroups.cores().value_or(cores)), 1);
    }

    std::string cpuDescription() const override { return readWhole(m_root + "/proc/cpuinfo"); }

    std::vector<int> amdGpuTargets() const override
    {
        std::vector<int> targets;
        for (const std::string& node : glob(globEscaped(m_root) + "/sys/class/kfd/kfd/topology/nodes/*/properties")) {
            if (const auto target = int(fieldOf(readWhole(node), "gfx_target_version")); target > 0) // a CPU has 0
                targets.push_back(target);
        }
        return targets;
    }

    bool lacksDefaultRoute() const override
    {
        const Strings routes = splitAt('\n', readWhole(m_root + "/proc/net/route"));
        const Strings routesOfIpv6 = splitAt('\n', readWhole(m_root + "/proc/net/ipv6_route"));
        return !routes.empty() && std::ranges::none_of(routes, isDefaultRoute)
               && std::ranges::none_of(routesOfIpv6, isDefaultRouteOfIpv6);
    }

private:
    std::string poll(const char* path) const { return Descriptor(m_root + path).reread(16384); }

    int coresDescribed() const
    {
        return int(std::ranges::count_if(splitAt('\n', cpuDescription()),
                                         [](const std::string& line) { return line.starts_with("processor"); }));
    }

    std::string m_root;
    Cgroups m_cgroups;
    Strings m_sensors;
    Descriptor m_load{"/proc/loadavg"};
    Descriptor m_exits{::epoll_create1(EPOLL_CLOEXEC)};
};

} // namespace
} // namespace os

std::unique_ptr<System> makeSystem(const std::string& root)
{
    return std::make_unique<os::LinuxSystem>(root);
}

} // namespace tfw
