#include "core/supervise/Supervisor.h"

#include "core/base/Background.h"
#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/base/OwnedFolder.h"
#include "core/base/Text.h"
#include "core/profile/Option.h"
#include "core/profile/ProfileFile.h"
#include "core/recipe/VerificationSteps.h"
#include "core/source/LastBuild.h"
#include "core/source/Patches.h"
#include "core/supervise/Manifest.h"
#include "core/supervise/Notifier.h"
#include "core/supervise/StepFailure.h"
#include "core/supervise/StepFiles.h"

#include <QCoreApplication>
#include <QDir>

#include <csignal>

namespace tfw {
namespace {

QString historyFileOf(const Plan& plan)
{
    return locations::checkoutData(plan.checkout) + "/actions.tsv";
}

/// The journal of a new run, or of one that is being resumed.
Journal& prepared(Journal& journal, const RunFolder& run, const Plan& plan)
{
    const RunState earlier = run.state().value_or(RunState{.throttle = plan.throttle});
    journal.state = {.title = plan.title,
                     .checkout = plan.checkout,
                     .started = earlier.started,
                     .attempt = earlier.attempt + 1,
                     .supervisorPid = QCoreApplication::applicationPid(),
                     .steps = mapped(plan.steps, &Step::kind),
                     .elapsed = earlier.elapsed,
                     .fractionDone = earlier.fractionDone,
                     .throttle = earlier.throttle,
                     .slotCount = plan.tuning.slotCount,
                     .hasTemperatureSensor = Gauges(Host::current()).temperature().has_value(),
                     .peakMemory = earlier.peakMemory,
                     .diskTaken = earlier.diskTaken,
                     .evictions = earlier.evictions,
                     .restarts = earlier.restarts,
                     .lostWork = earlier.lostWork};
    return journal;
}

} // namespace

Supervisor::Supervisor(const RunFolder& run, Plan plan)
    : m_run(run)
    , m_plan(std::move(plan))
    , m_journal(run)
    , m_governor(m_tree, Host::current(), ActionHistory::load(historyFileOf(m_plan)))
    , m_process(prepared(m_journal, run, m_plan))
    , m_bazel(m_plan, m_journal, m_process, m_governor, m_tree)
    , m_recorder(m_journal)
    , m_disks(m_plan.diskReserve)
    , m_control(run, [this](const Request& request) { return handle(request); })
    , m_terminations{SIGTERM, SIGINT, SIGHUP}
{
    m_lookTimer.setSingleShot(true);
    connect(&m_lookTimer, &QTimer::timeout, this, &Supervisor::look);
    connect(&m_exits, &QSocketNotifier::activated, this, &Supervisor::look);
    connect(&m_terminations, &SignalWatcher::received, this, [this] { stop(RunStatus::Interrupted); });
    connect(&m_bazel, &BazelSession::ended, this, &Supervisor::onBazelEnded);
    connect(&m_bazel, &BazelSession::limitTooLow, this, &Supervisor::waitForHigherLimit);
}

void Supervisor::start()
{
    m_sinceSample.start();
    m_sinceHistory.start();
    if (!m_control.isListening())
        return finish(RunStatus::Failed, Failure{{tr("Could not open a socket in %1.").arg(m_run.path()),
                                                  tr("Point XDG_DATA_HOME at a local disk.")}});
    // The checkout's lock is ours, so whatever still works in its scratch folder has lost its supervisor.
    ProcessTree::endStrays("TMPDIR=" + m_plan.scratch);
    removeScratch();
    QDir().mkpath(m_plan.scratch);
    if (m_journal.state.attempt > 1)
        m_journal.note(EventKind::Resume, tr("Resuming from Bazel's cache."));
    watchDisk();
    updatePause();
    look();
    // Another profile may have patched the checkout since this plan was made.
    if (m_journal.state.steps.contains(StepKind::Patch) || putOn({}))
        beginStep(0);
}

void Supervisor::beginStep(int index)
{
    RunState& state = m_journal.state;
    state.step = index;
    state.doing = {state.hasBuilt() ? Phase::Working : Phase::Starting};
    state.timeLeft.reset();
    if (index == m_plan.steps.size())
        return finish(RunStatus::Succeeded);
    if (!goesOnAfter())
        return;
    m_journal.note(EventKind::Step, titleOf(step().kind));
    m_journal.publish();
    const auto written = writeStepFiles(step());
    if (!written)
        return finish(RunStatus::Failed, Failure{written.error()});
    if (step().kind == StepKind::Configure)
        m_journal.appendLog((written->join('\n') + '\n').toUtf8());

    switch (step().kind) {
    case StepKind::Patch: return patch();
    case StepKind::Fetch: return m_bazel.start(StepKind::Fetch);
    case StepKind::Build: return surveyActions();
    case StepKind::Save: return save();
    default: return runCommands(0);
    }
}

bool Supervisor::goesOnAfter(int status, const std::optional<Failure>& cause)
{
    if (m_stoppingAs) // an interrupted program may well exit with 0
        finish(*m_stoppingAs);
    else if (cause)
        finish(RunStatus::Failed, cause);
    else if (status != 0)
        onCommandFailed(status);
    return m_journal.state.isActive();
}

void Supervisor::surveyActions()
{
    const QString answer = m_plan.scratch + "/actions.txt";
    m_bazel.listActions(answer, [this, answer] {
        if (!goesOnAfter())
            return;
        const auto work = [run = m_run, plan = m_plan, answer, outputBase = m_governor.outputBase()] {
            return std::pair(Recorder::foresee(run, plan, answer, outputBase), run.spans());
        };
        inBackground(this, work, [this](const auto& found) {
            m_recorder.beginBuild(found.first, found.second);
            if (goesOnAfter())
                build();
        });
    });
}

void Supervisor::build()
{
    std::ignore = rememberSettings(m_plan.checkout, m_plan.settings);
    m_bazel.start(StepKind::Build);
}

void Supervisor::onBazelEnded(int status, const std::optional<Failure>& cause)
{
    if (!goesOnAfter(status, cause))
        return;
    if (step().kind == StepKind::Build) {
        look(); // Bazel may have ended before its last action was seen to
        std::ignore = rememberTools(m_plan.checkout, m_plan.tools);
    }
    beginStep(m_journal.state.step + 1);
}

void Supervisor::runCommands(qsizetype index)
{
    if (index == step().commands.size())
        return step().kind == StepKind::Import
                   ? conclude(judgeProof(m_plan.proof, m_process.tail(), m_borrowsRequirements))
                   : beginStep(m_journal.state.step + 1);
    const Command command = withWheel(step().commands[index], m_journal.state.result);
    m_journal.appendLog("$ " + command.toText().toUtf8() + '\n');
    m_process.start(command, [this, index](int status) {
        if (status != 0 && !m_stoppingAs && writeFallback(step())) {
            m_borrowsRequirements = true;
            m_journal.note(EventKind::Restart,
                           tr("pip could not install the requirements. Borrowing those of the build's Python."));
            beginStep(m_journal.state.step + 1);
        } else if (goesOnAfter(status)) {
            runCommands(index + 1);
        }
    });
}

void Supervisor::patch()
{
    if (putOn(step().patches))
        beginStep(m_journal.state.step + 1);
}

bool Supervisor::putOn(const QStringList& patches)
{
    const auto notes = applyPatches(m_plan.checkout, patches, PatchDirection::Apply);
    if (!notes)
        finish(RunStatus::Failed, Failure{notes.error()});
    for (const QString& note : notes.value_or(QStringList()))
        m_journal.appendLog(note.toUtf8() + '\n');
    return notes.has_value();
}

void Supervisor::removeScratch() const
{
    if (const auto scratch = OwnedFolder::at(m_plan.scratch))
        std::ignore = scratch->remove(); // the next run tries again
}

void Supervisor::save()
{
    const auto work = [plan = m_plan, profile = m_run.profileFile()] {
        return saveResult(plan, loadProfile(profile).value_or(Profile()));
    };
    inBackground(this, work, [this](const Result<Saved>& saved) {
        if (!saved)
            return finish(RunStatus::Failed, Failure{saved.error()});
        RunState& state = m_journal.state;
        state.result = saved->path;
        state.fits = saved->fits;
        m_journal.appendLog(((tr("Saved %1").arg(saved->path) + '\n' + saved->fits).trimmed() + '\n').toUtf8());
        if (!saved->damage.isEmpty())
            conclude({Verification::Failed, saved->damage});
        else if (!m_plan.whyUnverified.isEmpty())
            conclude({Verification::NotChecked, m_plan.whyUnverified});
        else
            beginStep(state.step + 1);
    });
}

void Supervisor::conclude(const Proof& proof, const LogLine& line)
{
    RunState& state = m_journal.state;
    state.proof = proof;
    std::ignore = addToManifest(state.result, proof); // the wheel is there either way
    if (proof.outcome == Verification::Failed)
        return finish(RunStatus::Failed, Failure{{proof.text, proof.fix}, proof.kind, line});
    state.step += int(step().kind != StepKind::Requirements);
    finish(RunStatus::Succeeded);
}

void Supervisor::onCommandFailed(int status)
{
    m_journal.flush();
    m_disks.look(m_governor.outputBase(), {m_plan.scratch, m_run.path()});
    const Failure failure = explainFailure(step().kind, status, diagnoseFile(m_run.logFile(), m_process.logOffset()),
                                           m_disks.recentlyFull());
    if (m_journal.state.result.isEmpty())
        finish(RunStatus::Failed, failure);
    else
        conclude(proofOfFailure(step().kind, failure, m_borrowsRequirements), failure.line);
}

void Supervisor::finish(RunStatus status, const std::optional<Failure>& failure)
{
    m_lookTimer.stop();
    m_exits.setEnabled(false);
    m_tree.endAll();
    removeScratch();
    saveHistory();
    RunState& state = m_journal.state;
    state.status = status;
    state.failure = failure;
    state.actions.clear();
    state.governor.clear();
    state.doing = {Phase::Ended};
    state.suggestedLimit = {};
    state.timeLeft.reset();
    state.memory = {};
    m_journal.note(EventKind::End, failure ? failure->text() : state.statusText());
    m_journal.publish();
    m_journal.flush();
    if (status == RunStatus::Succeeded || status == RunStatus::Failed)
        notifyDesktop(tr("%1: %2").arg(state.statusText(), state.title),
                      failure ? failure->message : tr("It took %1.").arg(durationText(state.elapsed)),
                      failure.has_value());
    emit finished();
}

void Supervisor::look()
{
    RunState& state = m_journal.state;
    const bool paused = state.status == RunStatus::Paused;
    const GovernorReport report =
        m_governor.look({state.throttle, m_bazel.tuning().heap, m_bazel.tuning().eviction}, paused);
    if (!paused)
        state.elapsed += report.sinceLastLook;
    m_tree.reap(m_process.pid());
    m_recorder.addLook(report);
    if (!paused)
        state.governor = report.toText();
    m_bazel.heed(report);

    if (m_sinceSample.hasExpired(1000)) {
        m_sinceSample.start();
        m_recorder.sample(report, m_process.console());
        watchDisk();
        m_journal.publish();
    }
    if (m_sinceHistory.hasExpired(60'000))
        saveHistory();
    m_lookTimer.start(report.nextLook);
}

void Supervisor::saveHistory()
{
    m_sinceHistory.start();
    m_journal.enqueue(
        [history = m_governor.history(), file = historyFileOf(m_plan)] { std::ignore = history.save(file); });
}

void Supervisor::watchDisk()
{
    m_disks.look(m_governor.outputBase(), {m_plan.scratch, m_run.path()});
    if (reasonToPause() != m_pauseReason)
        updatePause();
    m_journal.state.diskTaken = std::max(m_journal.state.diskTaken, m_disks.taken());
}

QString Supervisor::reasonToPause() const
{
    if (m_stoppingAs)
        return {};
    if (!m_disks.shortFolder().isEmpty())
        return tr("Paused: the disk of %1 is nearly full. The build goes on when %2 is free.")
            .arg(m_disks.shortFolder(), m_disks.wanted().toText());
    if (m_journal.isBehind())
        return tr("Paused: nothing can be written to %1, whose disk may be full. The build goes on when there is room.")
            .arg(m_run.path());
    if (!m_limitComplaint.isEmpty())
        return m_limitComplaint;
    return m_isPausedByUser ? tr("Paused. The build keeps its memory.") : QString();
}

void Supervisor::waitForHigherLimit(const QString& explanation, Bytes suggestion)
{
    m_journal.state.suggestedLimit = Bytes::parse(suggestion.toSetting()).value_or(suggestion);
    m_limitComplaint =
        tr("Paused: your memory limit is too low. %1 The build goes on when you raise it, for example to %2.")
            .arg(explanation, suggestion.toText());
    updatePause();
}

void Supervisor::updatePause()
{
    RunState& state = m_journal.state;
    m_pauseReason = reasonToPause();
    const bool pause = !m_pauseReason.isEmpty();
    if (pause) {
        state.governor = m_pauseReason;
        m_journal.note(EventKind::Pause, state.governor);
        m_inhibitor.reset();
    } else {
        if (state.status == RunStatus::Paused && !m_stoppingAs)
            m_journal.note(EventKind::Resume, tr("Resumed."));
        if (!m_inhibitor)
            m_inhibitor.emplace(tr("Building %1").arg(m_plan.title));
    }
    state.status = pause ? RunStatus::Paused : RunStatus::Running;
}

void Supervisor::stop(RunStatus as)
{
    if (!m_journal.state.isActive())
        return;
    m_stoppingAs = as;
    updatePause();
    m_bazel.cancel();
    m_process.interrupt();
    look();
}

Result<> Supervisor::handle(const Request& request)
{
    RunState& state = m_journal.state;
    if (!state.isActive())
        return fail(tr("The build has ended."));
    switch (request.kind) {
    case Request::Kind::Pause:
    case Request::Kind::Resume:
        m_isPausedByUser = request.kind == Request::Kind::Pause;
        updatePause();
        break;
    case Request::Kind::Stop: stop(RunStatus::Stopped); break;
    case Request::Kind::Throttle:
        state.throttle = request.throttle;
        m_limitComplaint.clear(); // it comes again at once if the limit is still too low
        state.suggestedLimit = {};
        updatePause();
        m_journal.note(
            EventKind::Throttle,
            tr("Throttle: %1 of memory, %n job(s), %2.", nullptr, state.throttle.jobs)
                .arg(state.throttle.memoryLimit.toText(),
                     findBy(optionOf(key::pace.id()).choices, &Choice::value, nameOf(state.throttle.pace))->label));
        break;
    case Request::Kind::Restart:
        if (state.status == RunStatus::Paused)
            return fail(tr("Resume the build before restarting it."));
        m_bazel.restartForThrottle();
        break;
    }
    look();
    m_journal.publish();
    m_journal.flush(); // whoever asked reads the state next
    if (request.kind == Request::Kind::Resume && state.status == RunStatus::Paused)
        return fail(state.governor);
    return {};
}

} // namespace tfw
