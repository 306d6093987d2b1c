#pragma once

#include "core/base/Task.h"
#include "core/check/Readiness.h"

namespace tfw {

/// Does all the actions, and returns the changes that the profile needs for them. A tool that would now be recommended
/// anyway is not among those, so that the profile stays free of this machine's paths. Blocks.
Result<SetOptions> getReady(const Readiness& readiness, const Setup& setup, const Host& host, const Task& task = {});

} // namespace tfw
