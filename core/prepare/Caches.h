#pragma once

#include "core/base/Task.h"
#include "core/machine/Host.h"
#include "core/recipe/Setup.h"

namespace tfw {

/// Bazel's working files and caches. All of it blocks.

enum class Cleaning { Clean, Expunge, DiskCache };

/// What that would free.
Bytes spaceHeld(const Setup& setup, Cleaning cleaning);
/// Refused while the checkout is being built. Returns the space that it freed.
Result<Bytes> clean(const Setup& setup, Cleaning cleaning, const Task& task = {});

/// Stores a few bytes in an HTTP cache and reads them back, or connects to a gRPC service. Says what worked.
Result<QString> testRemote(const QString& address, bool mayUpload, const Host& host, const Task& task = {});
/// The chosen cache and executor, a line each.
Result<QString> testRemotes(const Setup& setup, const Host& host, const Task& task = {});

} // namespace tfw
