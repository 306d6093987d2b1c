#pragma once

#include "core/base/Bytes.h"
#include "core/base/Version.h"
#include "core/machine/Cpu.h"
#include "core/machine/Host.h"

namespace tfw {

struct Platform
{
    Cpu cpu{};
    int cores = 1;
    Bytes memory{};
    Bytes swap{};
    std::optional<Bytes> cgroupLimit{};
    bool hasTemperatureSensor = false;
    QString user{};
    QString home{};
    QString cacheFolder{};        ///< tfwizard's own.
    Version glibc{};              ///< Null where the C library is another.
    bool isOffline = false;       ///< Known to have neither a default route nor a proxy.
    QString malformedProxy{};     ///< The name of a proxy variable that Bazel would refuse.
    bool hasLatin1Locale = false; ///< The one that Bazel gives its server, where it is installed.

    Bytes usableMemory() const { return std::min(memory, cgroupLimit.value_or(memory)); }
};

Platform probePlatform(const Host& host);

} // namespace tfw
