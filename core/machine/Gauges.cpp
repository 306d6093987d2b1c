#include "core/machine/Gauges.h"

#include "core/base/Descriptor.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QThread>

#include <cmath>

namespace tfw {
namespace {

QByteArray poll(const QString& path)
{
    return Descriptor(path).reread(16384);
}

/// Empty for `max`, for v1's stand-in for infinity, and where the file is absent.
std::optional<Bytes> limitIn(const QString& path)
{
    bool isNumber = false;
    const qint64 count = poll(path).trimmed().toLongLong(&isNumber);
    return isNumber && count < (qint64(1) << 60) ? std::optional(Bytes(count)) : std::nullopt;
}

} // namespace

qint64 fieldOf(const QByteArray& table, QByteArrayView name)
{
    for (qsizetype at = table.indexOf(name); at >= 0; at = table.indexOf(name, at + 1)) {
        const char* after = table.constData() + at + name.size();
        if ((at == 0 || table[at - 1] == '\n') && (*after == ' ' || *after == '\t'))
            return std::strtoll(after, nullptr, 10);
    }
    return 0;
}

Gauges::Gauges(Host host)
    : m_host(std::move(host))
    , m_memoryCgroups(cgroupsOf("memory"))
{
    static const QStringList cpuSensors{"coretemp",    "k10temp",     "zenpower",
                                        "cpu_thermal", "cpu-thermal", "x86_pkg_temp"};
    for (const QString& folder : glob(m_host.path("/sys/class/hwmon/*"))) {
        if (cpuSensors.contains(textOf(folder + "/name").trimmed()))
            m_sensors += glob(folder + "/temp*_input");
    }
    for (const QString& folder : glob(m_host.path("/sys/class/thermal/thermal_zone*"))) {
        if (cpuSensors.contains(textOf(folder + "/type").trimmed()))
            m_sensors.append(folder + "/temp");
    }
}

QList<Gauges::Cgroup> Gauges::cgroupsOf(const QString& controller) const
{
    QList<Cgroup> cgroups;
    for (const QString& line : m_host.read("/proc/self/cgroup").split('\n', Qt::SkipEmptyParts)) {
        const QString controllers = line.section(':', 1, 1);
        if (!controllers.isEmpty() && !controllers.split(',').contains(controller))
            continue;
        // In a container the lower folders may not exist: its own cgroup is then mounted as the root.
        QString folder = m_host.path("/sys/fs/cgroup/" + controllers);
        cgroups.append({folder, controllers.isEmpty()});
        for (const QString& part : line.section(':', 2).split('/', Qt::SkipEmptyParts))
            cgroups.append({folder += '/' + part, controllers.isEmpty()});
    }
    return cgroups;
}

MemoryReading Gauges::memory() const
{
    const QByteArray table = poll(m_host.path("/proc/meminfo"));
    const auto field = [&](QByteArrayView name) { return Bytes(fieldOf(table, name) * 1024); };
    return {field("MemTotal:"), field("MemAvailable:"), field("SwapTotal:"), field("SwapTotal:") - field("SwapFree:")};
}

std::optional<CgroupReading> Gauges::cgroup() const
{
    std::optional<CgroupReading> tightest;
    for (const auto& [folder, unified] : m_memoryCgroups) {
        auto limit = limitIn(folder + (unified ? QString("/memory.max") : QString("/memory.limit_in_bytes")));
        if (const auto high = unified ? limitIn(folder + "/memory.high") : std::nullopt)
            limit = std::min(*high, limit.value_or(*high));
        if (!limit)
            continue;
        const QByteArray table = poll(folder + "/memory.stat");
        const qint64 cache = fieldOf(table, unified ? "active_file" : "total_active_file")
                             + fieldOf(table, unified ? "inactive_file" : "total_inactive_file");
        const qint64 mapped = fieldOf(table, unified ? "file_mapped" : "total_mapped_file");
        // A linker maps gigabytes that the kernel can drop; only program code has to stay.
        const Bytes droppable =
            Bytes(cache) - std::min({Bytes(cache), Bytes(mapped), 128_MiB}) + Bytes(fieldOf(table, "slab_reclaimable"));
        const Bytes usage = limitIn(folder + (unified ? QString("/memory.current") : QString("/memory.usage_in_bytes")))
                                .value_or(Bytes());
        const CgroupReading reading{*limit, *limit - usage + droppable};
        const CgroupReading other = tightest.value_or(reading);
        tightest = {std::min(reading.limit, other.limit), std::min(reading.free, other.free)};
    }
    return tightest;
}

KernelCounters Gauges::counters() const
{
    const QByteArray table = poll(m_host.path("/proc/vmstat"));
    const QString stall = capture(m_host.read("/proc/pressure/memory"), R"(^full .*total=(\d+))");
    return {fieldOf(table, "pswpout"), std::chrono::microseconds(stall.toLongLong())};
}

std::optional<int> Gauges::temperature() const
{
    int hottest = 0;
    for (const QString& sensor : m_sensors)
        hottest = std::max(hottest, poll(sensor).trimmed().toInt() / 1000);
    return hottest > 0 ? std::optional(hottest) : std::nullopt;
}

int Gauges::cores() const
{
    int cores = m_host.root.isEmpty() ? QThread::idealThreadCount()
                                      : int(captureAll(m_host.read("/proc/cpuinfo"), "^(processor)").size());
    for (const auto& [folder, unified] : cgroupsOf("cpu")) {
        const QStringList quota =
            splitList(unified ? textOf(folder + "/cpu.max")
                              : textOf(folder + "/cpu.cfs_quota_us") + textOf(folder + "/cpu.cfs_period_us"));
        if (quota.value(0).toDouble() > 0 && quota.value(1).toDouble() > 0)
            cores = std::min(cores, int(std::ceil(quota[0].toDouble() / quota[1].toDouble())));
    }
    return std::max(cores, 1);
}

} // namespace tfw
