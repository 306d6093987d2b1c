#pragma once

#include "core/base/Files.h"
#include "core/supervise/BazelSession.h"
#include "core/supervise/Control.h"
#include "core/supervise/DiskWatch.h"
#include "core/supervise/Recorder.h"
#include "core/supervise/SleepInhibitor.h"
#include "core/supervise/WarmServer.h"

#include <QSocketNotifier>
#include <QTimer>

namespace tfw {

/// Walks through one run's steps, as their workshop, and answers the requests of windows and terminals.
/// Its process must hold the run's and the checkout's locks, and adopt orphans; see superviseRun().
class Supervisor : public QObject, private Workshop
{
    Q_OBJECT

public:
    Supervisor(const RunFolder& run, Plan plan, System& system, Child& child, DiskWatch::Gauge diskGauge = freeSpace);

    void start();
    /// Lets the governor act, and keeps the records up. It comes round by itself.
    void look();
    Result<> handle(const Request& request);
    void stop(RunStatus as);

    const RunState& state() const { return m_journal.state; }
    /// Whether it has finished, and left Bazel's server running for the next run.
    bool leavesServer() const { return m_leavesServer; }

signals:
    void finished();

private:
    void execute(const Command& command, const OnExit& then) override;
    void execute(const RunBazel& bazel, const OnExit& then) override;
    void setAside(const std::function<void()>& work, const std::function<void()>& then) override;
    void log(const QString& line) override;
    void announce(const QString& text) override;
    Origin origin() const override;

    void beginStep(int index);
    void endStep(const StepEnd& end);
    void foresee(const RunBazel& bazel, const QString& listing, const OnExit& then);
    /// Frees the server's gigabytes for the steps that follow, unless it is worth keeping for the next run.
    void endBazel(int status, const std::optional<Failure>& cause, const OnExit& then);
    void build(const RunBazel& bazel, const OnExit& then);
    /// Tells a step how its program has ended, unless the run is being stopped.
    void passOn(int status, const std::optional<Failure>& cause, const OnExit& then);
    /// Ends the run if it was asked to stop, and returns whether it was.
    bool endsOnRequest();
    void conclude(const Conclusion& conclusion);
    void finish(RunStatus status, const std::optional<Failure>& failure = {});
    void removeScratch() const;
    void saveHistory();

    void watchDisk();
    void watchNeighbours();
    void updatePause();
    /// Empty if there is none.
    QString reasonToPause() const;
    void waitForHigherLimit(const QString& explanation, Bytes suggestion);

    RunFolder m_run;
    Plan m_plan;
    Journal m_journal;
    ProcessTree m_tree;
    Governor m_governor;
    StepProcess m_process;
    BazelSession m_bazel;
    WarmServer m_server;
    Recorder m_recorder;
    DiskWatch m_disks;
    ControlServer m_control;
    std::optional<SleepInhibitor> m_inhibitor;

    QTimer m_lookTimer;
    QSocketNotifier m_exits{m_tree.exits().number(), QSocketNotifier::Read};
    Countdown m_nextSample;
    Countdown m_nextHistory;
    bool m_isPausedByUser = false;
    bool m_hasListed = false;
    bool m_leavesServer = false;
    Neighbours m_neighbours;
    QString m_pauseReason;
    QString m_limitComplaint;
    std::optional<RunStatus> m_stoppingAs;
};

} // namespace tfw
