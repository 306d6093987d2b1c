#pragma once

#include "core/base/EnumNames.h"

namespace tfw {

/// How far the user wants a run to go. It is stored with the run, so that resuming never changes it.
enum class Goal { Configure, Fetch, Build, Test };
constexpr auto enumNames(Goal)
{
    return std::array{"configure", "fetch", "build", "test"};
}

} // namespace tfw
