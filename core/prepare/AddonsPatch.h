#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// Whether this is an Addons with the toolchain files of its maintainers' container, built for CUDA.
bool offersAddonsPatch(const Setup& setup);
/// Writes the patch that points those files at the chosen CUDA, compiler and capabilities, and returns its path.
/// It changes nothing in the checkout. Blocks.
Result<QString> writeAddonsPatch(const Setup& setup);

} // namespace tfw
