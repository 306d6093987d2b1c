#pragma once

#include "core/recipe/Remedy.h"

namespace tfw {

/// Writes the patch that the rules make of the checkout's files, and returns its path. It changes nothing in the
/// checkout, and fails unless every rule matches. Blocks.
Result<QString> writePatch(const EditSource& edit, const QString& checkout);

/// Keeps a patch with what is remembered of the checkout, under a name that its content decides. Returns its path.
Result<QString> savePatch(const QString& name, const QByteArray& patch, const QString& checkout);

} // namespace tfw
