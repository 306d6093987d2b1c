#pragma once

#include "core/profile/Profile.h"
#include "core/recipe/Goal.h"
#include "core/record/RunFolder.h"

/// Builds that wait their turn. The queue is a file, which any window or terminal may change. All of it blocks.
namespace tfw {

/// What is to be run. The machine is surveyed, and the plan made, only when its turn comes.
struct Order
{
    Profile profile{};
    QString title{};
    QString variation{}; ///< What tells it from the orders that were made with it, such as `python3.11`.
    Goal goal = Goal::Build;
    bool skipsChecks = false;
};

struct QueueEntry
{
    enum class Status { Waiting, Running, Interrupted, Succeeded, Failed, Stopped };

    int id = 0;
    Order order{};
    QString runId{};   ///< Set once it has started.
    QString refusal{}; ///< Why it could not start, if so.
    // These are read from its run.
    Status status = Status::Waiting;
    RunState state{};

    bool hasEnded() const { return status >= Status::Succeeded; }
    RunFolder run() const;
    QString statusText() const;
    /// Its result, or why there is none.
    QString outcomeText() const;
};

constexpr auto enumNames(QueueEntry::Status)
{
    return std::array{"waiting", "running", "interrupted", "succeeded", "failed", "stopped"};
}

struct Queue
{
    QList<QueueEntry> entries{}; ///< In the order in which they run, with those that have ended.
    bool isWorking = false;      ///< False after a reboot, when it waits to be resumed.
    int lastId = 0;

    /// The first that has not ended, or null.
    const QueueEntry* next() const;
    bool hasOnlySucceeded() const;
    /// `2 of 3 runs succeeded.`
    QString summary() const;
};

QJsonObject toJson(const QueueEntry& entry);
QJsonObject toJson(const Queue& queue);

Result<Queue> readQueue();
/// Nobody else changes the queue meanwhile. It is saved unless `change` fails.
Result<> changeQueue(const std::function<Result<>(Queue&)>& change);

/// Returns their ids. If all earlier entries have ended, they leave the list; their runs stay in the history.
Result<QList<int>> addToQueue(const QList<Order>& orders);
/// One that is running has to be stopped first.
Result<> removeFromQueue(int id);
/// Puts a waiting entry at that place among those that wait, counted from 1.
Result<> moveInQueue(int id, int place);

/// The worker holds it for as long as it works.
QString queueWorkerLock();

} // namespace tfw
