#include "core/queue/Queue.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/profile/ProfileFile.h"
#include "core/record/Lock.h"

#include <QDir>
#include <QLockFile>

namespace tfw {
namespace {

using Status = QueueEntry::Status;

QString queueFile()
{
    return locations::queue() + "/queue.json";
}

Status statusOf(RunStatus status)
{
    switch (status) {
    case RunStatus::Running:
    case RunStatus::Paused: return Status::Running;
    case RunStatus::Succeeded: return Status::Succeeded;
    case RunStatus::Failed: return Status::Failed;
    case RunStatus::Stopped: return Status::Stopped;
    case RunStatus::Interrupted: return Status::Interrupted;
    }
    return {};
}

QJsonObject storedForm(const QueueEntry& entry)
{
    const Order& order = entry.order;
    return {{"id", entry.id},
            {"profile", profileText(order.profile)},
            {"title", order.title},
            {"variation", order.variation},
            {"goal", nameOf(order.goal)},
            {"skip_checks", order.skipsChecks},
            {"run", entry.runId},
            {"refusal", entry.refusal}};
}

QueueEntry entryFrom(const QJsonObject& object)
{
    const Result<Profile> profile = parseProfile(object["profile"].toString());
    QueueEntry entry{.id = object["id"].toInt(),
                     .order = {.profile = profile.value_or(Profile()),
                               .title = object["title"].toString(),
                               .variation = object["variation"].toString(),
                               .goal = enumFrom<Goal>(object["goal"].toString()).value_or(Goal::Build),
                               .skipsChecks = object["skip_checks"].toBool()},
                     .runId = fileNameOf(object["run"].toString()),
                     .refusal = profile ? object["refusal"].toString() : profile.error().text()};
    if (!entry.refusal.isEmpty()) {
        entry.status = Status::Failed;
    } else if (!entry.runId.isEmpty()) {
        entry.state = entry.run().state().value_or(RunState{.status = RunStatus::Stopped}); // it may have been deleted
        entry.status = statusOf(entry.state.status);
    }
    return entry;
}

Result<qsizetype> indexOf(const Queue& queue, int id)
{
    const QueueEntry* entry = findBy(queue.entries, &QueueEntry::id, id);
    if (!entry)
        return fail(Tr::tr("The queue has no entry %1.").arg(id));
    return entry - queue.entries.constData();
}

} // namespace

RunFolder QueueEntry::run() const
{
    return RunFolder(locations::runs() + '/' + runId);
}

QString QueueEntry::statusText() const
{
    if (status == Status::Waiting)
        return Tr::tr("Waiting");
    if (status == Status::Running)
        return Tr::tr("%1, %2%").arg(state.statusText()).arg(int(state.fractionDone * 100));
    return refusal.isEmpty() ? state.statusText() : Tr::tr("Not started");
}

QString QueueEntry::outcomeText() const
{
    return abridged((state.failure ? state.failure->message : refusal + state.result).simplified(), 200);
}

const QueueEntry* Queue::next() const
{
    return findBy(entries, &QueueEntry::hasEnded, false);
}

bool Queue::hasOnlySucceeded() const
{
    return std::ranges::count(entries, Status::Succeeded, &QueueEntry::status) == entries.size();
}

QString Queue::summary() const
{
    return Tr::tr("%1 of %n run(s) succeeded.", nullptr, int(entries.size()))
        .arg(std::ranges::count(entries, Status::Succeeded, &QueueEntry::status));
}

QJsonObject toJson(const QueueEntry& entry)
{
    return {{"id", QString::number(entry.id)},
            {"title", entry.order.title},
            {"variation", entry.order.variation},
            {"status", nameOf(entry.status)},
            {"run", entry.runId},
            {"result", entry.state.result},
            {"verification", nameOf(entry.state.proof.outcome)},
            {"message", entry.state.failure ? entry.state.failure->message : entry.refusal}};
}

QJsonObject toJson(const Queue& queue)
{
    return {{"queue", jsonArray(queue.entries, [](const QueueEntry& entry) { return toJson(entry); })},
            {"working", queue.isWorking}};
}

QString queueWorkerLock()
{
    return locations::queue() + "/worker.lock";
}

Result<Queue> readQueue()
{
    if (!QFileInfo::exists(queueFile()))
        return Queue();
    const bool isWorking = isLocked(queueWorkerLock());
    return readVersionedJson(queueFile(), 1).map([&](const QJsonObject& object) {
        return Queue{objectsOf(object["entries"], entryFrom), isWorking, object["last_id"].toInt()};
    });
}

Result<> changeQueue(const std::function<Result<>(Queue&)>& change)
{
    QDir().mkpath(locations::queue());
    QFile::setPermissions(locations::queue(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QLockFile lock(locations::queue() + "/change.lock");
    lock.setStaleLockTime(0);
    if (!lock.lock())
        return fail(cannotCreate(lock.fileName()));
    return readQueue().and_then([&](Queue queue) {
        return change(queue).and_then([&] {
            return writeJson(
                queueFile(),
                {{"format", 1}, {"last_id", queue.lastId}, {"entries", jsonArray(queue.entries, storedForm)}});
        });
    });
}

Result<QList<int>> addToQueue(const QList<Order>& orders)
{
    QList<int> ids;
    const auto add = [&](Queue& queue) {
        if (!queue.next() && !queue.isWorking)
            queue.entries.clear();
        for (const Order& order : orders)
            queue.entries.append({.id = ids.emplace_back(++queue.lastId), .order = order});
        return Result<>();
    };
    return changeQueue(add).map([&] { return ids; });
}

Result<> removeFromQueue(int id)
{
    return changeQueue([id](Queue& queue) {
        return indexOf(queue, id).and_then([&](qsizetype index) -> Result<> {
            if (queue.entries[index].status == Status::Running)
                return fail(
                    Tr::tr("Entry %1 is running.").arg(id),
                    Tr::tr("Stop run %1, and the queue goes on with the next.").arg(queue.entries[index].runId));
            queue.entries.removeAt(index);
            return {};
        });
    });
}

Result<> moveInQueue(int id, int place)
{
    return changeQueue([id, place](Queue& queue) {
        return indexOf(queue, id).and_then([&](qsizetype index) -> Result<> {
            QList<QueueEntry>& entries = queue.entries;
            if (entries[index].status != Status::Waiting)
                return fail(Tr::tr("Entry %1 has already started.").arg(id));
            const qsizetype first = std::ranges::find(entries, Status::Waiting, &QueueEntry::status) - entries.begin();
            entries.move(index, std::clamp(first + place - 1, first, entries.size() - 1));
            return {};
        });
    });
}

} // namespace tfw
