#pragma once

#include "core/recipe/Goal.h"
#include "core/recipe/Image.h"

#include <variant>

namespace tfw {

/// Where a build runs: on a computer that can be probed, or in an image that is described.
using BuildHost = std::variant<Host, Image>;

/// What was asked for.
struct BuildRequest
{
    Profile profile{};
    Goal goal = Goal::Build;
    BuildHost host{};
};

/// Reads the source, learns what the host has, and settles every option. Blocks.
Result<Setup> survey(const BuildRequest& request);

} // namespace tfw
