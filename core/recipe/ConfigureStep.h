#pragma once

#include "core/recipe/Setup.h"
#include "core/steps/WriteFiles.h"

namespace tfw {

/// The rc file, and the other files and links that upstream's configure script makes.
WriteFiles configureStep(const Setup& setup);

} // namespace tfw
