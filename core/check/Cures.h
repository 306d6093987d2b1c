#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// What is likely to get a build past a failure of `kind`, shown by `line`. It is one that tfwizard can carry out, and
/// whose result the checks accept. Pure.
std::optional<Remedy> cureFor(Kind kind, const QString& line, const Setup& setup);

} // namespace tfw
