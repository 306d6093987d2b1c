#pragma once

#include <optional>
#include <sys/sysctl.h>

namespace tfw::os {

/// Empty if the kernel has no such name, or if its value is not of the size of `Value`.
template<typename Value>
std::optional<Value> sysctlValue(const char* name)
{
    Value value{};
    std::size_t size = sizeof value;
    if (::sysctlbyname(name, &value, &size, nullptr, 0) != 0 || size != sizeof value)
        return std::nullopt;
    return value;
}

} // namespace tfw::os
