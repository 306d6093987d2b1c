#include "core/govern/Throttle.h"

namespace tfw {

int Throttle::pacedJobs(int cores) const
{
    switch (pace) {
    case Pace::Quiet: return std::clamp(cores / 4, 1, jobs);
    case Pace::Balanced: return jobs == cores ? jobs - cores / 8 : jobs;
    case Pace::Full: break;
    }
    return jobs;
}

Bytes Throttle::desktopReserve(Bytes total) const
{
    const Bytes balanced = std::clamp(total * 0.08, 384_MiB, 3_GiB);
    switch (pace) {
    case Pace::Quiet: return balanced * 2;
    case Pace::Full: return balanced * 0.5;
    case Pace::Balanced: break;
    }
    return balanced;
}

Bytes defaultMemoryLimit(Bytes total)
{
    return total - std::clamp(total * 0.15, 512_MiB, 8_GiB);
}

QJsonObject toJson(const Throttle& throttle)
{
    return {{"memory_limit_bytes", throttle.memoryLimit.count()},
            {"jobs", throttle.jobs},
            {"pace", nameOf(throttle.pace)},
            {"temperature_limit", throttle.temperatureLimit}};
}

Throttle throttleFrom(const QJsonObject& object)
{
    return {.memoryLimit = Bytes(object["memory_limit_bytes"].toInteger()),
            .jobs = std::max(1, object["jobs"].toInt()),
            .pace = enumFrom<Pace>(object["pace"].toString()).value_or(Pace::Balanced),
            .temperatureLimit = object["temperature_limit"].toInt()};
}

} // namespace tfw
