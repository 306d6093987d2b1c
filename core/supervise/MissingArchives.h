#pragma once

#include "core/record/RunState.h"

namespace tfw {

/// Names every archive that Bazel's `output` says it could not download, with its checksum, for the user to put into
/// `folder`. `downloadLog` is the file of BazelLaunch::fetchCommand(). Empty if the failure was another.
std::optional<Failure> missingArchives(const QString& output, const QString& downloadLog, const QString& folder);

} // namespace tfw
