#pragma once

#include "core/base/Result.h"
#include "core/govern/Governor.h"
#include "core/log/Progress.h"
#include "core/recipe/Plan.h"

#include <QDateTime>

namespace tfw {

enum class RunStatus { Running, Paused, Succeeded, Failed, Stopped, Interrupted };
constexpr auto enumNames(RunStatus)
{
    return std::array{"running", "paused", "succeeded", "failed", "stopped", "interrupted"};
}

enum class Verification { None, Passed, NotChecked, Failed };
constexpr auto enumNames(Verification)
{
    return std::array{"none", "passed", "not-checked", "failed"};
}

/// `state.json`: all that a viewer shows of a run, apart from its log and chart.
struct RunState
{
    QString title{};
    QString checkout{};
    QDateTime started{};
    RunStatus status = RunStatus::Running;
    int attempt = 0; ///< Counts the supervisors that this run has had.
    qint64 supervisorPid = 0;
    QList<StepKind> steps{};
    int step = 0;                        ///< The one under way or last tried; past the end when all are done.
    std::chrono::milliseconds elapsed{}; ///< Without pauses.
    Progress progress{};
    QString activity{}; ///< Bazel's own status line.

    Throttle throttle{};
    int slotCount = 0; ///< More jobs than this need a restart of Bazel.
    bool hasTemperatureSensor = false;
    QString governor{}; ///< What it is doing, or why the build is paused.
    Bytes memory{};
    Bytes peakMemory{};
    QList<ActionStatus> actions{};
    int evictions = 0;
    int restarts = 0;
    std::chrono::milliseconds lostWork{}; ///< Of the actions that evictions and restarts cut short.

    QString result{}; ///< The saved wheel or library.
    Verification verification = Verification::None;
    QString verificationText{};
    QJsonObject report{}; ///< What the smoke test printed.
    std::optional<Error> failure{};

    bool isActive() const { return status == RunStatus::Running || status == RunStatus::Paused; }
    bool canBeResumed() const { return status != RunStatus::Running && status != RunStatus::Succeeded; }
    QString statusText() const;
};

QJsonObject toJson(const RunState& state);
RunState runStateFrom(const QJsonObject& object);

} // namespace tfw
