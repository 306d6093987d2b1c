#pragma once

#include "core/base/Bytes.h"

#include <chrono>
#include <optional>

namespace tfw {

/// What a compile took on the reference machine of `docs/benchmarks.md`.
struct KnownCost
{
    std::chrono::milliseconds time{};
    Bytes peak{};
};

/// TensorFlow's heaviest sources are short files that instantiate Eigen, so only their names give them away. Looks one
/// up in `compile-costs.csv`.
std::optional<KnownCost> knownCostOf(const QString& source);

} // namespace tfw
