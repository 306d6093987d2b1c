#pragma once

#include "core/system/Strings.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>

/// What the kernel's answers mean. It needs none of Apple's headers, so it is tested on any system.
namespace tfw::os {

struct LaunchWords
{
    Strings commandLine{};
    Strings environment{};
};

/// Reads KERN_PROCARGS2: the number of arguments, the program's path, padding, the arguments, and the environment. The
/// kernel leaves the last out for a restricted program.
inline LaunchWords decodeLaunchWords(std::string_view bytes)
{
    std::int32_t count = 0;
    if (bytes.size() < sizeof count)
        return {};
    std::memcpy(&count, bytes.data(), sizeof count);
    const std::size_t start = bytes.find_first_not_of('\0', bytes.find('\0', sizeof count));
    if (start == std::string_view::npos)
        return {};
    const Strings words = splitAt('\0', bytes.substr(start));
    const auto variables = words.begin() + std::clamp<std::ptrdiff_t>(count, 0, std::ssize(words));
    return {.commandLine = Strings(words.begin(), variables),
            .environment = Strings(variables, std::find(variables, words.end(), ""))};
}

/// A tick of Mach time is a nanosecond on Intel, and about 42 on Apple silicon.
constexpr std::chrono::nanoseconds durationOfTicks(std::uint64_t ticks, std::uint64_t ticksPerSecond)
{
    const std::chrono::seconds whole(ticks / ticksPerSecond);
    return whole + std::chrono::nanoseconds(ticks % ticksPerSecond * std::nano::den / ticksPerSecond);
}

} // namespace tfw::os
