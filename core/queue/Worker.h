#pragma once

#include "core/queue/Queue.h"

namespace tfw {

/// Starts a detached worker, unless one is at work or nothing is left to do. Blocks for a moment.
Result<> startQueue();
/// Adds the orders and starts the queue. Returns their ids.
Result<QList<int>> enqueue(const QList<Order>& orders);
/// The same for saved or starter profiles. If one does not open or has no source, none is added.
Result<> enqueueProfiles(const QStringList& paths);

/// The worker: runs the entries in turn, whatever becomes of each, and tells the desktop when none is left.
Result<> workThroughQueue();

} // namespace tfw
