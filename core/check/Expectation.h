#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// The setup as it should be once `remedy` has been carried out, with the tools that it would install. Fails for a
/// value that its option refuses, and for a command, whose effect is not known. Pure.
Result<Setup> expectedAfter(const Remedy& remedy, const Setup& setup);

} // namespace tfw
