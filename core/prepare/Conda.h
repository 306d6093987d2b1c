#pragma once

#include "core/base/Task.h"
#include "core/machine/Host.h"

namespace tfw {

/// `installed` if it is not empty, and otherwise a micromamba that is downloaded from its makers. Blocks.
Result<QString> condaOrMicromamba(const QString& installed, const Host& host, const Task& task);

/// With the variables through which the user has set up conda, uv and the network.
Command withInstallerSettings(Command command);

} // namespace tfw
