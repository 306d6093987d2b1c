#pragma once

#include "core/system/Descriptor.h"

#include <QString>

#include <optional>

namespace tfw {

/// Locks a file or a folder until the descriptor and its forked copies close, which a crash or a reboot does too.
/// Waits a moment for a holder that is just leaving; empty if it stays.
std::optional<Descriptor> takeLock(const QString& path);

bool isLocked(const QString& path);

} // namespace tfw
