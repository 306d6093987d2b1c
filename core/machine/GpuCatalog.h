#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Version.h"

namespace tfw {

enum class GpuVendor { Nvidia, Amd };
constexpr auto enumNames(GpuVendor)
{
    return std::array{"nvidia", "amd"};
}

struct Gpu
{
    GpuVendor vendor = GpuVendor::Nvidia;
    QString name;
    QString target; ///< `7.5` or `gfx1030`; empty when unknown.
    QString architecture{};
};

/// 75 for `7.5`; 0 for anything else.
int capabilityNumber(const QString& dotted);
Version capabilityVersion(int number);

/// A row of `capabilities.csv`.
struct KnownCapability
{
    int number = 0; ///< 75 stands for 7.5.
    QString architecture;
    VersionRange cuda; ///< Narrows a toolkit's range of capabilities, which has gaps.
    int firstClang = 0;
};

const QList<KnownCapability>& knownCapabilities();

/// The rows of `gpus.csv`.
const QList<Gpu>& gpuCatalog();

/// The one card that a driver's or a person's name for it means. Null if it fits none, or several that differ.
const Gpu* identifyGpu(GpuVendor vendor, const QString& name);

/// The cards whose name has a word starting with each word of `query`.
QList<Gpu> searchGpus(GpuVendor vendor, const QString& query);

} // namespace tfw
