#pragma once

#include <cstdlib>

namespace tfw::os {

/// With TFWIZARD_PLAIN_POSIX set, Linux does without what macOS lacks: subreapers, cgroups and their scopes, the
/// signal at a parent's death, the newest pid, and paths through descriptors. Tests thus run the logic of a Mac.
inline const bool isPlainPosix = std::getenv("TFWIZARD_PLAIN_POSIX") != nullptr;

} // namespace tfw::os
