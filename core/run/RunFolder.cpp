#include "core/run/RunFolder.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"
#include "core/profile/ProfileFile.h"
#include "core/run/Lock.h"

#include <QDir>
#include <QFileInfo>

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

Result<RunFolder> RunFolder::create(const Plan& plan, const Profile& profile)
{
    QDir().mkpath(locations::runs());
    const QString stamp = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz");
    QString path = locations::runs() + '/' + stamp;
    while (QFileInfo::exists(path))
        path += '0';
    if (!QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(cannotCreate(path));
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

std::optional<RunFolder> wholeBuildOf(const QString& checkout)
{
    constexpr int mostRunsRead = 200;
    std::optional<RunFolder> best;
    qint64 most = 0;
    for (const RunFolder& run : RunFolder::all().mid(0, mostRunsRead)) {
        const qint64 size = QFileInfo(run.actionsFile()).size();
        const RunState state = size > most * 5 / 4 ? run.state().value_or(RunState()) : RunState();
        if (state.checkout == checkout && state.hasBuilt()) {
            best = run;
            most = size;
        }
    }
    return best;
}

} // namespace tfw
