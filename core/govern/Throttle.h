#pragma once

#include "core/base/Bytes.h"
#include "core/base/EnumNames.h"

#include <QJsonObject>

namespace tfw {

enum class Pace { Quiet, Balanced, Full };
constexpr auto enumNames(Pace)
{
    return std::array{"quiet", "balanced", "full"};
}

/// The limits that the user can change while a build runs.
struct Throttle
{
    Bytes memoryLimit{};
    int jobs = 1;
    Pace pace = Pace::Balanced;
    int temperatureLimit = 0; ///< Degrees Celsius; 0 for none.

    /// `jobs`, less what the pace leaves to the user.
    int pacedJobs(int cores) const;
    /// The memory that the pace keeps available for the desktop.
    Bytes desktopReserve(Bytes total) const;

    bool operator==(const Throttle&) const = default;
};

/// What a build may have of a machine's memory, unless the user says otherwise.
Bytes defaultMemoryLimit(Bytes total);

QJsonObject toJson(const Throttle& throttle);
Throttle throttleFrom(const QJsonObject& object);

} // namespace tfw
