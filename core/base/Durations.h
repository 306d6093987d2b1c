#pragma once

#include <chrono>

namespace tfw {

constexpr double secondsIn(std::chrono::duration<double> time)
{
    return time.count();
}

constexpr std::chrono::milliseconds fromSeconds(double seconds)
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

} // namespace tfw
