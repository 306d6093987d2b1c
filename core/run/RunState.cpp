#include "core/run/RunState.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"

namespace tfw {

QString RunState::statusText() const
{
    switch (status) {
    case RunStatus::Running: return Tr::tr("Running");
    case RunStatus::Paused: return Tr::tr("Paused");
    case RunStatus::Succeeded: return Tr::tr("Succeeded");
    case RunStatus::Failed: return Tr::tr("Failed");
    case RunStatus::Stopped: return Tr::tr("Stopped");
    case RunStatus::Interrupted: return Tr::tr("Interrupted");
    }
    return {};
}

QJsonObject toJson(const RunState& state)
{
    const auto actionJson = [](const ActionStatus& action) {
        return QJsonObject{{"name", action.name},
                           {"memory_bytes", action.memory.count()},
                           {"work_ms", qint64(action.work.count())},
                           {"held", action.isHeld}};
    };
    QJsonObject object{
        {"format", 1},
        {"title", state.title},
        {"checkout", state.checkout},
        {"started", state.started.toUTC().toString(Qt::ISODateWithMs)},
        {"status", nameOf(state.status)},
        {"attempt", state.attempt},
        {"supervisor_pid", state.supervisorPid},
        {"steps", jsonArray(state.steps, nameOf<StepKind>)},
        {"step", state.step},
        {"elapsed_ms", qint64(state.elapsed.count())},
        {"actions_done", state.progress.done},
        {"actions_total", state.progress.total},
        {"activity", state.activity},
        {"throttle", toJson(state.throttle)},
        {"slots", state.slotCount},
        {"temperature_sensor", state.hasTemperatureSensor},
        {"governor", state.governor},
        {"memory_bytes", state.memory.count()},
        {"peak_memory_bytes", state.peakMemory.count()},
        {"actions", jsonArray(state.actions, actionJson)},
        {"evictions", state.evictions},
        {"restarts", state.restarts},
        {"lost_work_ms", qint64(state.lostWork.count())},
        {"result", state.result},
        {"verification", nameOf(state.verification)},
        {"verification_text", state.verificationText},
        {"report", state.report},
    };
    if (state.failure)
        object["failure"] = QJsonObject{{"message", state.failure->message}, {"next_step", state.failure->nextStep}};
    return object;
}

RunState runStateFrom(const QJsonObject& object)
{
    using std::chrono::milliseconds;
    RunState state{
        .title = object["title"].toString(),
        .checkout = object["checkout"].toString(),
        .started = QDateTime::fromString(object["started"].toString(), Qt::ISODateWithMs),
        .status = enumFrom<RunStatus>(object["status"].toString()).value_or(RunStatus::Interrupted),
        .attempt = object["attempt"].toInt(),
        .supervisorPid = object["supervisor_pid"].toInteger(),
        .steps = mapped(stringsOf(object["steps"]),
                        [](const QString& name) { return enumFrom<StepKind>(name).value_or(StepKind::Package); }),
        .step = object["step"].toInt(),
        .elapsed = milliseconds(object["elapsed_ms"].toInteger()),
        .progress = {object["actions_done"].toInt(), object["actions_total"].toInt()},
        .activity = object["activity"].toString(),
        .throttle = throttleFrom(object["throttle"].toObject()),
        .slotCount = object["slots"].toInt(),
        .hasTemperatureSensor = object["temperature_sensor"].toBool(),
        .governor = object["governor"].toString(),
        .memory = Bytes(object["memory_bytes"].toInteger()),
        .peakMemory = Bytes(object["peak_memory_bytes"].toInteger()),
        .actions =
            objectsOf(object["actions"],
                      [](const QJsonObject& action) {
                          return ActionStatus{action["name"].toString(), Bytes(action["memory_bytes"].toInteger()),
                                              milliseconds(action["work_ms"].toInteger()), action["held"].toBool()};
                      }),
        .evictions = object["evictions"].toInt(),
        .restarts = object["restarts"].toInt(),
        .lostWork = milliseconds(object["lost_work_ms"].toInteger()),
        .result = object["result"].toString(),
        .verification = enumFrom<Verification>(object["verification"].toString()).value_or(Verification::None),
        .verificationText = object["verification_text"].toString(),
        .report = object["report"].toObject(),
    };
    if (const QJsonObject failure = object["failure"].toObject(); !failure.isEmpty())
        state.failure = Error{failure["message"].toString(), failure["next_step"].toString()};
    return state;
}

} // namespace tfw
