#pragma once

#include "core/base/Command.h"

namespace tfw {

/// The command that `--verbose_failures` has printed after the announcement at `offset`. Empty if there is none.
std::optional<Command> failedCommandAt(const QString& logFile, qint64 offset);

} // namespace tfw
