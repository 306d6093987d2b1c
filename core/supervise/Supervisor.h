#pragma once

#include "core/base/SignalWatcher.h"
#include "core/supervise/BazelSession.h"
#include "core/supervise/Control.h"
#include "core/supervise/DiskWatch.h"
#include "core/supervise/Recorder.h"
#include "core/supervise/SleepInhibitor.h"

namespace tfw {

/// Carries out one run's plan, from its first step, and answers the requests of windows and terminals.
/// Its process must hold the run's and the checkout's locks, and be a child subreaper; see superviseRun().
class Supervisor : public QObject
{
    Q_OBJECT

public:
    Supervisor(const RunFolder& run, Plan plan);

    void start();

signals:
    void finished();

private:
    void beginStep(int index);
    /// Ends the run, and returns false, if it was asked to stop or if a program has failed.
    bool goesOnAfter(int status = 0, const std::optional<Failure>& cause = {});
    void runCommands(qsizetype index);
    void patch();
    /// Leaves the checkout with just these patches. Ends the run, and returns false, if that fails.
    bool putOn(const QStringList& patches);
    void surveyActions();
    void build();
    void save();
    void onBazelEnded(int status, const std::optional<Failure>& cause);
    void onCommandFailed(int status);
    void conclude(const Proof& proof, const LogLine& line = {});
    void finish(RunStatus status, const std::optional<Failure>& failure = {});
    const Step& step() const { return m_plan.steps[m_journal.state.step]; }

    void look();
    void watchDisk();
    void saveHistory();

    Result<> handle(const Request& request);
    void stop(RunStatus as);
    void updatePause();
    /// Empty if there is none.
    QString reasonToPause() const;
    void waitForHigherLimit(const QString& explanation, Bytes suggestion);
    void removeScratch() const;

    RunFolder m_run;
    Plan m_plan;
    Journal m_journal;
    ProcessTree m_tree;
    Governor m_governor;
    StepProcess m_process;
    BazelSession m_bazel;
    Recorder m_recorder;
    DiskWatch m_disks;
    ControlServer m_control;
    SignalWatcher m_terminations;
    std::optional<SleepInhibitor> m_inhibitor;

    QTimer m_lookTimer;
    QSocketNotifier m_exits{m_tree.exits().number(), QSocketNotifier::Read};
    QElapsedTimer m_sinceSample;
    QElapsedTimer m_sinceHistory;

    bool m_isPausedByUser = false;
    QString m_pauseReason;
    QString m_limitComplaint;
    bool m_borrowsRequirements = false;
    std::optional<RunStatus> m_stoppingAs;
};

} // namespace tfw
