#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// What a whole build of TensorFlow will take on this machine, from `build-costs.csv`.
struct Forecast
{
    using Time = std::chrono::milliseconds;

    Time time{};
    int jobs = 1;
    Bytes memory{};
    Bytes disk{};
    std::optional<Time> xla{}; ///< Whether it is built or not. Empty where the release has no choice.
    bool includesXla = false;
    std::optional<Time> eachCapability{};
    bool isReleaseMeasured = false;
    bool isCompilerTimed = false;

    QString toText() const;
};

QJsonObject toJson(const Forecast& forecast);

/// Empty for anything but a whole TensorFlow.
std::optional<Forecast> forecastOf(const Setup& setup);

/// What a compile takes with the chosen compiler and flags, against the reference of the tables.
double compileScaleOf(const Setup& setup);

} // namespace tfw
