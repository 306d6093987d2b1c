#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// Work that upstream's commands do and the result does not need.
struct Saving
{
    QString text;      ///< A sentence for Review.
    QStringList flags; ///< Bazel's.
};

/// Those that are safe for these choices; none if the option is off.
QList<Saving> savingsOf(const Setup& setup);

/// Whether the build's own tools share their compiles with the result.
bool sharesToolConfiguration(const Setup& setup);

/// Flags that keep the build's own tools apart from code that this machine cannot run. Empty where they are anyway.
QStringList toolSafetyFlags(const Setup& setup);

} // namespace tfw
