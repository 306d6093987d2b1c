#include "core/run/RunFolder.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"
#include "core/profile/ProfileFile.h"
#include "core/run/Lock.h"

#include <QDir>
#include <QJsonDocument>

namespace tfw {

namespace {

template<typename Record>
QList<Record> recordsFrom(const QString& path, qint64& offset)
{
    QList<Record> records;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset))
        return records;
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        offset += line.size();
        if (const auto record = Record::fromLine(line))
            records.append(*record);
    }
    return records;
}

} // namespace

QByteArray RunEvent::toLine() const
{
    const QJsonObject event{
        {"ms", qint64(time.count())}, {"kind", nameOf(kind)}, {"text", text}, {"log_bytes", logSize}};
    return QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<RunEvent> RunEvent::fromLine(const QByteArray& line)
{
    const QJsonDocument event = QJsonDocument::fromJson(line);
    const auto kind = enumFrom<EventKind>(event["kind"].toString());
    if (!kind)
        return std::nullopt;
    return RunEvent{std::chrono::milliseconds(event["ms"].toInteger()), *kind, event["text"].toString(),
                    event["log_bytes"].toInteger()};
}

QByteArray RunSample::header()
{
    return "ms,build_mb,others_mb,swap_mb,limit_mb,cpu_percent,running,held,done,total,log_bytes\n";
}

QByteArray RunSample::toLine() const
{
    QByteArrayList fields;
    for (const qint64 value : std::initializer_list<qint64>{
             time.count(), build.mebibytes(), others.mebibytes(), swap.mebibytes(), limit.mebibytes(),
             qint64(busyCores * 100), running, held, progress.done, progress.total, logSize})
        fields.append(QByteArray::number(value));
    return fields.join(',') + '\n';
}

std::optional<RunSample> RunSample::fromLine(const QByteArray& line)
{
    const QByteArrayList fields = line.trimmed().split(',');
    if (fields.size() < 11 || line.startsWith("ms"))
        return std::nullopt;
    const auto size = [&](int index) { return 1_MiB * fields[index].toDouble(); };
    return RunSample{std::chrono::milliseconds(fields[0].toLongLong()),
                     size(1),
                     size(2),
                     size(3),
                     size(4),
                     fields[5].toDouble() / 100,
                     fields[6].toInt(),
                     fields[7].toInt(),
                     {fields[8].toInt(), fields[9].toInt()},
                     fields[10].toLongLong()};
}

Result<RunFolder> RunFolder::create(const Plan& plan, const Profile& profile)
{
    QDir().mkpath(locations::runs());
    const QString stamp = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz");
    QString path = locations::runs() + '/' + stamp;
    while (QFileInfo::exists(path))
        path += '0';
    if (!QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(Tr::tr("Could not create %1.").arg(path), Tr::tr("Check the folder's permissions and free space."));
    const RunFolder run(path);
    return run.write(plan).and_then([&] { return saveProfile(profile, run.profileFile()); }).map([&] {
        return RunFolder(path);
    });
}

QList<RunFolder> RunFolder::all()
{
    QList<RunFolder> runs;
    for (const QString& file : glob(locations::runs() + "/*/state.json"))
        runs.prepend(RunFolder(parentOf(file)));
    return runs;
}

Result<RunFolder> RunFolder::find(const QString& id)
{
    QList<RunFolder> runs = all();
    runs.removeIf([&](const RunFolder& run) { return !run.id().endsWith(id); });
    if (runs.isEmpty()) {
        return id.isEmpty()
                   ? fail(Tr::tr("There has been no build yet."), Tr::tr("Try `tfwizard-cli build --practice`."))
                   : fail(Tr::tr("There is no run \"%1\".").arg(id), Tr::tr("`tfwizard-cli runs` lists them."));
    }
    if (!id.isEmpty() && runs.size() > 1)
        return fail(Tr::tr("Several runs end in \"%1\".").arg(id), Tr::tr("Give more of the id."));
    const auto active = std::ranges::find_if(runs, [](const RunFolder& run) { return isLocked(run.lockFile()); });
    return active == runs.end() ? runs.first() : *active;
}

Result<Plan> RunFolder::plan() const
{
    return readVersionedJson(m_path + "/plan.json", 1).map(planFrom);
}

Result<RunState> RunFolder::state() const
{
    // Asked on both sides of the read, since a supervisor may start or end meanwhile.
    const bool wasSupervised = isLocked(lockFile());
    return readVersionedJson(m_path + "/state.json", 1).map(runStateFrom).map([&](RunState state) {
        if (state.isActive() && !wasSupervised && !isLocked(lockFile())) {
            state.status = RunStatus::Interrupted;
            state.actions.clear();
            state.governor.clear();
        }
        return state;
    });
}

Result<> RunFolder::write(const RunState& state) const
{
    return writeJson(m_path + "/state.json", toJson(state));
}

Result<> RunFolder::write(const Plan& plan) const
{
    return writeJson(m_path + "/plan.json", toJson(plan));
}

Result<> RunFolder::write(const QList<Compile>& compiles) const
{
    return writeFile(compilesFile(), Compile::header() + mapped(compiles, &Compile::toLine).join());
}

QList<RunSample> RunFolder::samplesFrom(qint64& offset) const
{
    return recordsFrom<RunSample>(samplesFile(), offset);
}

QList<RunEvent> RunFolder::eventsFrom(qint64& offset) const
{
    return recordsFrom<RunEvent>(eventsFile(), offset);
}

QList<ActionSpan> RunFolder::spansFrom(qint64& offset) const
{
    return recordsFrom<ActionSpan>(actionsFile(), offset);
}

QList<ActionSpan> RunFolder::spans() const
{
    qint64 start = 0;
    return spansFrom(start);
}

QList<Compile> RunFolder::compiles() const
{
    qint64 start = 0;
    return recordsFrom<Compile>(compilesFile(), start);
}

} // namespace tfw
