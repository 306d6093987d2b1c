#pragma once

#include "core/recipe/Plan.h"

namespace tfw {

/// Writes the step's files and links. The Configure step backs up what it replaces, and leaves an equal file untouched.
/// Returns a line for each thing done.
Result<QStringList> writeStepFiles(const Step& step);

/// Copies the result and its companions to the output folder, backing up different files of the same name.
/// Returns the path of the result.
Result<QString> deliver(const Delivery& delivery);

/// For a step whose command has failed. False if it has no fallback, or that cannot be written.
bool writeFallback(const Step& step);

} // namespace tfw
