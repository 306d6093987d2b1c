#include "core/supervise/Supervisor.h"

#include "core/base/Background.h"
#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/base/OwnedFolder.h"
#include "core/base/Text.h"
#include "core/log/Clues.h"
#include "core/profile/Option.h"
#include "core/record/History.h"
#include "core/source/LastBuild.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace tfw {
namespace {

constexpr auto sampleInterval = 1s;
constexpr auto historyInterval = 1min;

/// The first release kept what it had learned with the checkout.
ActionHistory historyFor(const Plan& plan)
{
    const QString shared = locations::learnedCosts(plan.lineage);
    return ActionHistory::load(QFileInfo::exists(shared) ? shared
                                                         : locations::checkoutData(plan.checkout) + "/actions.tsv");
}

/// Listing all tests under a pattern takes longer than many runs do, and counts those that the filters leave out.
bool isWorthListing(const RunBazel& bazel)
{
    static const QRegularExpression pattern(R"((\.\.\.|:all|:\*)$)");
    return bazel.stage != Stage::Test || bazel.launch.arguments.filter(pattern).isEmpty();
}

/// The journal of a new run, or of one that is being resumed.
Journal& prepared(Journal& journal, const RunFolder& run, const Plan& plan, const System& system)
{
    const RunState earlier = run.state().value_or(RunState{.throttle = plan.throttle});
    journal.state = {.title = plan.title,
                     .checkout = plan.checkout,
                     .lineage = plan.lineage,
                     .started = earlier.started,
                     .attempt = earlier.attempt + 1,
                     .supervisorPid = QCoreApplication::applicationPid(),
                     .steps = plan.stages(),
                     .elapsed = earlier.elapsed,
                     .fractionDone = earlier.fractionDone,
                     .throttle = earlier.throttle,
                     .slotCount = plan.first<RunBazel>().tuning.slotCount,
                     .hasTemperatureSensor = system.temperature().has_value(),
                     .peakMemory = earlier.peakMemory,
                     .diskTaken = earlier.diskTaken,
                     .evictions = earlier.evictions,
                     .restarts = earlier.restarts,
                     .lostWork = earlier.lostWork};
    return journal;
}

} // namespace

Supervisor::Supervisor(const RunFolder& run, Plan plan, System& system, Child& child, DiskWatch::Gauge diskGauge)
    : m_run(run)
    , m_plan(std::move(plan))
    , m_journal(run)
    , m_tree(system)
    , m_governor(m_tree, historyFor(m_plan))
    , m_process(prepared(m_journal, run, m_plan, system), child)
    , m_bazel(m_plan, m_journal, m_process, m_governor, m_tree)
    , m_server(m_plan, m_tree)
    , m_recorder(m_journal)
    , m_disks(m_plan.diskReserve, std::move(diskGauge), system)
    , m_control(run, [this](const Request& request) { return handle(request); })
{
    m_lookTimer.setSingleShot(true);
    connect(&m_lookTimer, &QTimer::timeout, this, &Supervisor::look);
    connect(&m_exits, &QSocketNotifier::activated, this, &Supervisor::look);
    connect(&m_bazel, &BazelSession::limitTooLow, this, &Supervisor::waitForHigherLimit);
}

void Supervisor::start()
{
    m_nextSample.start(sampleInterval);
    m_nextHistory.start(historyInterval);
    if (!m_control.isListening())
        return finish(RunStatus::Failed, Failure{{tr("Could not open a socket in %1.").arg(m_run.path()),
                                                  tr("Point XDG_DATA_HOME at a local disk.")}});
    m_tree.follow({.scratch = m_plan.scratch, .checkout = m_plan.checkout});
    m_server.claim(); // the checkout's lock is ours, so nothing that works in it has a supervisor
    if (m_server.isClaimed())
        m_bazel.adoptServer();
    removeScratch();
    QDir().mkpath(parentOf(m_server.listingFile()));
    QDir().mkpath(m_plan.scratch);
    // Bazel's build events go there, and they hold its environment.
    QFile::setPermissions(m_plan.scratch, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (m_journal.state.attempt > 1)
        m_journal.note(EventKind::Resume, tr("Resuming from Bazel's cache."));
    watchDisk();
    updatePause();
    look();
    if (firstOf<ApplyPatches>(m_plan.steps))
        return beginStep(0);
    // Another profile may have patched the checkout since this plan was made.
    ApplyPatches{m_plan.checkout}.run(*this, [this](const StepEnd& end) {
        if (std::holds_alternative<Onward>(end))
            beginStep(0);
        else
            endStep(end);
    });
}

void Supervisor::beginStep(int index)
{
    RunState& state = m_journal.state;
    state.step = index;
    state.doing = {state.hasBuilt() ? Phase::Working : Phase::Starting};
    state.timeLeft.reset();
    if (index == m_plan.steps.size())
        return finish(RunStatus::Succeeded);
    if (endsOnRequest())
        return;
    m_journal.note(EventKind::Step, titleOf(state.steps[index]));
    m_journal.publish();
    run(m_plan.steps.at(index), *this, [this](const StepEnd& end) { endStep(end); });
}

void Supervisor::endStep(const StepEnd& end)
{
    RunState& state = m_journal.state;
    state.result = yield.path;
    state.fits = yield.fits;
    if (const auto* failure = std::get_if<Failure>(&end))
        finish(RunStatus::Failed, *failure);
    else if (const auto* conclusion = std::get_if<Conclusion>(&end))
        conclude(*conclusion);
    else
        beginStep(state.step + 1);
}

void Supervisor::execute(const Command& command, const OnExit& then)
{
    log("$ " + command.toText());
    m_process.start(command, [this, then](int status) { passOn(status, {}, then); });
}

void Supervisor::execute(const RunBazel& bazel, const OnExit& then)
{
    if (!bazel.hasActions() && m_server.knowsTheBuild() && m_plan.goal != Goal::Fetch)
        return then({});
    if (!bazel.hasActions())
        return m_bazel.start(bazel, [this, then](int status, const auto& cause) { passOn(status, cause, then); });
    if (!isWorthListing(bazel))
        return foresee(bazel, {}, then);
    const QString listing = m_server.listingFile();
    if (m_server.knowsTheBuild())
        return foresee(bazel, listing, then);
    m_bazel.listActions(bazel, listing, [=, this](int status, const auto& cause) {
        passOn(status, cause, [&](const Exit& exit) {
            if (exit.failure)
                then(exit);
            else
                foresee(bazel, listing, then);
        });
    });
}

void Supervisor::foresee(const RunBazel& bazel, const QString& listing, const OnExit& then)
{
    m_hasListed = QFileInfo(listing).size() > 0;
    const auto work = [run = m_run, plan = m_plan, listing, outputBase = m_governor.outputBase()] {
        return std::pair(Recorder::foresee(run, plan, listing, outputBase), run.spans());
    };
    inBackground(this, work, [this, bazel, then](const auto& found) {
        m_recorder.beginBuild(found.first, found.second);
        if (!endsOnRequest())
            build(bazel, then);
    });
}

void Supervisor::build(const RunBazel& bazel, const OnExit& then)
{
    std::ignore = rememberSettings(m_plan.checkout, m_plan.settings);
    m_bazel.start(bazel, [this, then](int status, const auto& cause) { endBazel(status, cause, then); });
}

void Supervisor::endBazel(int status, const std::optional<Failure>& cause, const OnExit& then)
{
    if (cause || !m_server.isWorthKeeping())
        m_tree.endAll();
    passOn(status, cause, [&](const Exit& exit) {
        if (!exit.failure) {
            look(); // Bazel may have ended before its last action was seen to
            std::ignore = rememberTools(m_plan.checkout, m_plan.tools);
        }
        then(exit);
    });
}

void Supervisor::passOn(int status, const std::optional<Failure>& cause, const OnExit& then)
{
    if (endsOnRequest()) // an interrupted program may well exit with 0
        return;
    if (status == 0 || cause)
        return then({m_process.tail(), cause});
    m_journal.flush();
    m_disks.look(m_governor.outputBase(), {m_plan.scratch, m_run.path()});
    const LogVerdict verdict =
        diagnoseFile(m_run.logFile(), m_process.logOffset(), circumstancesIn(m_plan.title, m_plan.toolVersions));
    then({m_process.tail(), explainFailure(state().steps[state().step], status, verdict, m_disks.recentlyFull())});
}

bool Supervisor::endsOnRequest()
{
    if (m_stoppingAs)
        finish(*m_stoppingAs);
    return m_stoppingAs.has_value();
}

void Supervisor::setAside(const std::function<void()>& work, const std::function<void()>& then)
{
    QtConcurrent::run(work).then(this, then);
}

void Supervisor::log(const QString& line)
{
    m_journal.appendLog(line.toUtf8() + '\n');
}

void Supervisor::announce(const QString& text)
{
    m_journal.note(EventKind::Restart, text);
}

Origin Supervisor::origin() const
{
    return {.title = m_plan.title,
            .checkout = m_plan.checkout,
            .patches = m_plan.first<ApplyPatches>().patches,
            .configuration = m_plan.configuration().value(0).text,
            .toolVersions = m_plan.toolVersions,
            .target = m_plan.target,
            .profileFile = m_run.profileFile(),
            .runFolder = m_run.path()};
}

void Supervisor::removeScratch() const
{
    if (const auto scratch = OwnedFolder::at(m_plan.scratch))
        std::ignore = scratch->remove(); // the next run tries again
}

void Supervisor::conclude(const Conclusion& conclusion)
{
    RunState& state = m_journal.state;
    const Proof& proof = conclusion.proof;
    state.proof = proof;
    if (!state.result.isEmpty())
        std::ignore = addToManifest(state.result, proof); // the result is there either way
    if (proof.outcome == Verification::Failed)
        return finish(RunStatus::Failed, Failure{{proof.text, proof.fix}, proof.kind, conclusion.line});
    state.step += int(conclusion.isStepDone);
    finish(RunStatus::Succeeded);
}

void Supervisor::finish(RunStatus status, const std::optional<Failure>& failure)
{
    m_lookTimer.stop();
    m_exits.setEnabled(false);
    // Whoever stops a build wants its memory back.
    m_leavesServer = !m_stoppingAs && m_server.leave(m_hasListed);
    if (!m_leavesServer)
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
    if ((status == RunStatus::Succeeded || status == RunStatus::Failed) && !m_plan.isQueued)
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
        m_governor.look({state.throttle, m_bazel.tuning().heap, m_bazel.tuning().eviction, m_neighbours}, paused);
    if (!paused)
        state.elapsed += report.sinceLastLook;
    m_tree.reap(m_process.pid());
    m_recorder.addLook(report);
    if (!paused)
        state.governor = report.toText();
    m_bazel.heed(report);

    if (m_nextSample.advance(report.sinceLastLook)) {
        m_nextSample.start(sampleInterval);
        m_recorder.sample(report, m_process.console());
        watchDisk();
        watchNeighbours();
        m_journal.publish();
    }
    if (m_nextHistory.advance(report.sinceLastLook))
        saveHistory();
    m_lookTimer.start(report.nextLook);
}

void Supervisor::saveHistory()
{
    m_nextHistory.start(historyInterval);
    m_journal.enqueue([history = m_governor.history(), file = locations::learnedCosts(m_plan.lineage)] {
        std::ignore = history.save(file);
    });
}

void Supervisor::watchDisk()
{
    m_disks.look(m_governor.outputBase(), {m_plan.scratch, m_run.path()});
    if (reasonToPause() != m_pauseReason)
        updatePause();
    m_journal.state.diskTaken = std::max(m_journal.state.diskTaken, m_disks.taken());
}

void Supervisor::watchNeighbours()
{
    inBackground(
        this, [run = m_run] { return neighboursOf(run); }, [this](const Neighbours& found) { m_neighbours = found; });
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
