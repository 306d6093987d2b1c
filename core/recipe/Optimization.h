#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// The CPU that the wheel will need. For the user's own flags, as much as can be read from them.
Cpu targetCpu(const Setup& setup);

/// What CC_OPT_FLAGS would be for the chosen target, in a spelling that the chosen compiler knows.
QStringList optimizationFlags(const Setup& setup);

/// Whether this machine is known to run code that is compiled with these flags.
bool runsHere(const QStringList& flags, const Setup& setup);

} // namespace tfw
