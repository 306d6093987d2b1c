#pragma once

#include "core/base/Task.h"
#include "core/base/Version.h"
#include "core/machine/Host.h"

#include <QUrl>

namespace tfw {

/// Where that Bazel comes from: the mirror that Bazelisk's variables name, or else the official addresses.
QList<QUrl> bazelAddresses(const Version& version, const Host& host);

/// Downloads it into tfwizard's cache, and returns its path. Blocks.
Result<QString> downloadBazel(const Version& version, const Host& host, const Task& task = {},
                              std::chrono::milliseconds patience = std::chrono::seconds(30));

} // namespace tfw
