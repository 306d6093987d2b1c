#pragma once

#include "core/queue/Queue.h"
#include "core/recipe/Remedy.h"

namespace tfw {

constexpr int mostOrders = 100;

/// One order for each combination of the values that `each` gives its options. Pure.
Result<QList<Order>> ordersFor(const Order& base, const QList<Assignment>& each);

/// The entry's profile, with an output folder that no other entry has.
Profile profileToRun(const QueueEntry& entry, const QString& output);

} // namespace tfw
