#pragma once

#include "core/profile/Profile.h"
#include "core/run/RunState.h"

namespace tfw {

/// A line of `samples.csv`.
struct RunSample
{
    std::chrono::milliseconds
        time{}; ///< On the run's own clock, which counts pauses but not the time between attempts.
    Bytes build{};
    Bytes others{};
    Bytes swap{};
    Bytes limit{};
    double busyCores = 0;
    int running = 0;
    int held = 0;
    Progress progress{};
    qint64 logSize = 0;

    static QByteArray header();
    QByteArray toLine() const;
    static std::optional<RunSample> fromLine(const QByteArray& line);
};

enum class EventKind { Step, Pause, Resume, Throttle, Eviction, Restart, End, Error, Stall };
constexpr auto enumNames(EventKind)
{
    return std::array{"step", "pause", "resume", "throttle", "eviction", "restart", "end", "error", "stall"};
}

/// A line of `events.jsonl`.
struct RunEvent
{
    std::chrono::milliseconds time{};
    EventKind kind = EventKind::Step;
    QString text{};
    qint64 logSize = 0;

    QByteArray toLine() const;
    static std::optional<RunEvent> fromLine(const QByteArray& line);
};

/// Everything about one build is in its folder. The supervisor writes it; windows and terminals only read.
class RunFolder
{
public:
    RunFolder() = default;
    explicit RunFolder(QString path)
        : m_path(std::move(path))
    {
    }

    /// A new folder that only the user can enter.
    static Result<RunFolder> create(const Plan& plan, const Profile& profile);
    /// Newest first.
    static QList<RunFolder> all();
    /// By id or the end of one. Without an id: the newest active run, or else the newest.
    static Result<RunFolder> find(const QString& id);

    QString path() const { return m_path; }
    QString id() const { return m_path.section('/', -1); }
    QString logFile() const { return m_path + "/build.log"; }
    QString samplesFile() const { return m_path + "/samples.csv"; }
    QString eventsFile() const { return m_path + "/events.jsonl"; }
    QString actionsFile() const { return m_path + "/actions.tsv"; }
    QString compilesFile() const { return m_path + "/compiles.tsv"; }
    QString profileFile() const { return m_path + "/profile.json"; }
    QString lockFile() const { return m_path + "/lock"; }

    Result<Plan> plan() const;
    /// A run that calls itself active and has no supervisor reads as interrupted.
    Result<RunState> state() const;
    Result<> write(const RunState& state) const;
    Result<> write(const Plan& plan) const;
    Result<> write(const QList<Compile>& compiles) const;
    /// The whole lines after `offset`, which is moved past them.
    QList<RunSample> samplesFrom(qint64& offset) const;
    QList<RunEvent> eventsFrom(qint64& offset) const;
    QList<ActionSpan> spansFrom(qint64& offset) const;
    QList<ActionSpan> spans() const;
    QList<Compile> compiles() const;

    bool operator==(const RunFolder&) const = default;

private:
    QString m_path;
};

} // namespace tfw
