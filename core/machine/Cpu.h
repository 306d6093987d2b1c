#pragma once

#include "core/base/Result.h"
#include "core/machine/InstructionSets.h"

namespace tfw {

enum class OperatingSystem { Linux, MacOs };
constexpr auto enumNames(OperatingSystem)
{
    return std::array{"linux", "macos"};
}

struct Cpu
{
    Architecture architecture = Architecture::X86;
    QString model{};
    QStringList sets{}; ///< Ids of instruction sets.
    OperatingSystem system = OperatingSystem::Linux;

    /// Those of `wanted` that this CPU lacks.
    QStringList missing(const QStringList& wanted) const;
};

/// Reads `/proc/cpuinfo`, `lscpu` or `sysctl` output, or TensorFlow's warning about unused instructions. Text about
/// several machines gives the sets that all of them have.
Result<Cpu> parseCpu(const QString& text);

} // namespace tfw
