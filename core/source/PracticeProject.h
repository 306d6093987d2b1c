#pragma once

#include "core/base/Result.h"

namespace tfw {

/// Writes the embedded practice project's files into `folder`, leaving alone those that are there.
Result<> unpackPracticeProject(const QString& folder);

/// Unpacks it into the cache and returns the folder. Each revision of the project has its own, so edits are never lost.
Result<QString> practiceFolder();

} // namespace tfw
