#pragma once

#include "core/base/Bytes.h"
#include "core/base/EnumNames.h"
#include "core/log/Progress.h"

#include <array>
#include <chrono>

namespace tfw {

/// A line of `samples.csv`.
struct RunSample
{
    /// On the run's own clock, which counts pauses but not the time between attempts.
    std::chrono::milliseconds time{};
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

} // namespace tfw
