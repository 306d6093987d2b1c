#pragma once

#include "core/machine/GpuCatalog.h"
#include "core/machine/Host.h"

namespace tfw {

struct NvidiaDriver
{
    Version version{}; ///< Null without a working driver.
    QList<Gpu> gpus{};
};

NvidiaDriver probeNvidiaDriver(const Host& host);

/// From `rocminfo`, which knows their names, or else from the kernel's topology.
QList<Gpu> probeAmdGpus(const Host& host);

} // namespace tfw
