#include "core/run/Recorder.h"

#include "core/run/Notifier.h"

namespace tfw {

Recorder::Recorder(RunFolder run, const Plan& plan, Journal& journal)
    : m_run(std::move(run))
    , m_precedent(wholeBuildOf(plan.checkout))
    , m_journal(journal)
{
    rereadRun();
}

bool Recorder::lacksCompiles() const
{
    return !m_precedent && !QFile::exists(m_run.compilesFile());
}

void Recorder::rereadRun()
{
    m_estimator = TimeLeftEstimator(m_precedent ? m_precedent->spans() : QList<ActionSpan>(), m_run.compiles());
    for (const ActionSpan& span : m_run.spans())
        m_estimator.addFinished(span);
}

void Recorder::addLook(const GovernorReport& report)
{
    RunState& state = m_journal.state;
    state.memory = report.build.used;
    state.peakMemory = std::max(state.peakMemory, state.memory);
    state.actions = report.actions;
    m_peakSinceSample = std::max(m_peakSinceSample, state.memory);
    if (state.steps.value(state.step) != StepKind::Build) // what Bazel runs while it fetches is no action
        return;
    for (const ActionSpan& span : report.ended) {
        m_journal.addSpan(span);
        m_estimator.addFinished(span);
    }
}

void Recorder::sample(const GovernorReport& report, const ConsoleDecoder& console)
{
    RunState& state = m_journal.state;
    const Bytes others = report.machine.total - report.machine.available - (report.build.used - report.build.swapped);
    m_journal.addSample({.build = std::exchange(m_peakSinceSample, {}),
                         .others = std::max(others, Bytes()),
                         .swap = report.machine.swapUsed,
                         .limit = state.throttle.memoryLimit,
                         .busyCores = report.busyCores,
                         .running = report.running(),
                         .held = int(report.actions.size()) - report.running(),
                         .progress = state.progress});
    if (state.status != RunStatus::Running)
        return;
    followActivity(report, console);

    TimeLeftEstimator::Moment moment{state.elapsed, state.progress};
    for (const ActionStatus& action : report.actions) {
        if (action.work > std::chrono::milliseconds())
            moment.running.append({action.key, action.work, action.name});
    }
    state.timeLeft = state.steps.value(state.step) == StepKind::Build ? m_estimator.estimate(moment) : std::nullopt;
    if (state.progress.total > 0) // the total grows, and the bar must not shrink
        state.fractionDone = std::max(state.fractionDone, double(state.progress.done) / state.progress.total);
}

void Recorder::followActivity(const GovernorReport& report, const ConsoleDecoder& console)
{
    RunState& state = m_journal.state;
    const Activity activity = m_activity.read(
        {state.elapsed, state.activity, console.download(), state.progress, m_journal.logSize()}, report);
    if (activity.phase == Phase::Stalled && state.doing.phase != Phase::Stalled) {
        m_journal.mark(EventKind::Stall, activity.text);
        m_journal.enqueue([title = state.title, text = activity.text] { notifyDesktop(title, text, true); });
    }
    state.doing = activity;
}

} // namespace tfw
