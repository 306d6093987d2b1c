#include "core/govern/Governor.h"

#include "core/base/Durations.h"
#include "core/base/Tr.h"
#include "core/govern/KnownCosts.h"

#include <csignal>

using namespace std::chrono_literals;

namespace tfw {
namespace {

constexpr std::chrono::milliseconds thoroughInterval = 1s;
/// Bazel retries an action that dies of the signal with this number, which is SIGUSR1 on Linux and SIGBUS on macOS.
constexpr int retriedSignal = 10;

} // namespace

int GovernorReport::running() const
{
    return int(std::ranges::count(actions, false, &ActionStatus::isHeld));
}

QString GovernorReport::toText() const
{
    if (shortage == policy::Shortage::Exhausted)
        return Tr::tr("Waiting for memory: %1 has %2, and there is no room for more.")
            .arg(largest.name, largest.memory.toText());
    const QString free = std::max(headroom.amount, Bytes()).toText();
    const QString room =
        neighbours > 0 ? Tr::tr("The build may take %1 more (shared among %2 builds).").arg(free).arg(neighbours + 1)
                       : Tr::tr("The build may take %1 more.").arg(free);
    const int held = int(actions.size()) - running();
    if (heldForMemory > 0 && held > heldForMemory)
        return Tr::tr("Holding %n compiler(s): %1 for lack of memory, and the rest until a job ends.", nullptr, held)
                   .arg(heldForMemory)
               + ' ' + room;
    if (heldForMemory > 0 && held > 0)
        return Tr::tr("Holding %n compiler(s) for lack of memory.", nullptr, held) + ' ' + room;
    switch (strain) {
    case Strain::Swapping: return Tr::tr("Jobs cut to %1, because the machine is swapping.").arg(jobs);
    case Strain::Stalling: return Tr::tr("Jobs cut to %1, because programs are waiting for memory.").arg(jobs);
    case Strain::Heat: return Tr::tr("Jobs cut to %1, because the CPU is above its temperature ceiling.").arg(jobs);
    case Strain::Recovery:
        return Tr::tr("Jobs cut to %1 after running out of memory. They will rise again one by one.").arg(jobs);
    case Strain::CoresBusy: return Tr::tr("Running %n job(s), enough for every core.", nullptr, running()) + ' ' + room;
    case Strain::None: break;
    }
    QStringList sentences;
    if (!actions.isEmpty())
        sentences << Tr::tr("Running %1 of at most %n job(s).", nullptr, jobs).arg(running());
    if (held > 0)
        sentences << Tr::tr("Holding %n more until a job ends.", nullptr, held);
    return (sentences << room).join(' ');
}

Governor::Governor(ProcessTree& tree, ActionHistory history)
    : m_tree(tree)
    , m_gauges(tree.system())
    , m_cores(m_gauges.cores())
    , m_history(std::move(history))
    , m_clock(tree.system().now())
    , m_counters(m_gauges.counters())
    , m_countersRead(tree.system().now())
{
}

GovernorReport Governor::look(const Terms& terms, bool paused)
{
    const std::chrono::milliseconds sinceLast = m_clock.tick(m_tree.system().now());
    const bool thorough = now() - m_lastThoroughLook >= thoroughInterval;
    m_tree.refresh(thorough);
    readActions(sinceLast);
    const QList<ActionSpan> ended = forgetEndedActions();
    if (thorough) {
        readStrain(terms.throttle);
        readCpuDemand();
    }

    const int wanted = terms.throttle.pacedJobs(m_cores);
    const int useful = policy::usefulJobs(wanted, m_cores, m_cpuDemand);
    m_jobs = m_backoff.limit(useful, now());
    GovernorReport report{.build = buildMemory(),
                          .machine = m_gauges.memory(),
                          .busyCores = m_busyCores,
                          .starvedCores = m_starvedCores,
                          .jobs = m_jobs,
                          .neighbours = terms.neighbours.count,
                          .ended = ended,
                          .sinceLastLook = sinceLast};
    if (m_jobs < useful)
        report.strain = m_strain;
    else if (useful < wanted)
        report.strain = Strain::CoresBusy;
    report.headroom = headroomOf(terms.throttle, report.build, report.machine, m_gauges.cgroup(), terms.neighbours);

    // A pause is repeated, because a process that started at that very moment may have missed the signal.
    if (paused != m_paused || (paused && thorough)) {
        m_paused = paused;
        m_tree.holdAll(paused);
        for (Action& action : m_actions)
            action.isHeld = paused;
    }
    if (!paused)
        apply(policy::decide(sample(terms, report)), report);

    // The sooner the running actions would use up the free memory, the sooner the governor looks again.
    double growth = double((512_MiB).count());
    for (const Action& action : std::as_const(m_actions)) {
        if (!action.isCutShort && !action.leaders.isEmpty())
            report.actions.append(action.status());
        growth += action.isHeld ? 0 : action.growthPerSecond;
    }
    const auto untilFull = std::chrono::milliseconds(qint64(1000 * double(report.headroom.amount.count()) / growth));
    report.nextLook = paused ? 250ms : std::clamp(untilFull / 10, 20ms, 120ms);
    return report;
}

void Governor::readActions(std::chrono::milliseconds sinceLast)
{
    const auto& processes = m_tree.processes();
    QMap<pid_t, Bytes> before;
    for (auto&& [root, action] : m_actions.asKeyValueRange()) {
        before.insert(root, action.memory);
        action.memory = {};
        action.leaders.clear();
        action.members.clear();
    }
    for (const auto& [pid, process] : processes) {
        if (process.isBazelServer && m_outputBase.isEmpty())
            m_outputBase = process.commandLine().filter("--output_base=").value(0).section('=', 1);
        const Process* root = &process;
        auto above = processes.find(root->parent);
        for (; above != processes.end() && !above->second.isBazelServer; above = processes.find(root->parent))
            root = &above->second;
        if (above == processes.end())
            continue;
        Action& action = m_actions[root->pid];
        action.memory += process.memory + process.swapped;
        action.members.append(pid);
        if (process.group == pid && !process.isZombie)
            action.leaders.insert(process.parent == root->pid ? 0 : action.leaders.size(), pid);
        if (process.looks <= 2 && &process != root)
            process.handle->makeExpendable();
    }
    for (auto&& [root, action] : m_actions.asKeyValueRange()) {
        if (action.name.key.isEmpty() && !action.leaders.isEmpty()) {
            action.name = nameAction(processes.at(root).commandLine());
            action.isTest = processes.at(root).isTestHarness();
            action.arrival = m_arrivals.value(action.name.key, ++m_nextArrival);
            action.knownPeak = knownCostOf(action.name.text).value_or(KnownCost()).peak;
        }
        action.peak = std::max(action.peak, action.memory);
        if (action.isAdmitted)
            action.age += sinceLast;
        if (action.isHeld || sinceLast <= 0ms)
            continue;
        // The estimate follows faster growth at once, and slower growth only gradually.
        const double growth =
            double((action.memory - before.value(root)).count()) / secondsIn(std::max(sinceLast, 20ms));
        action.growthPerSecond = std::max({growth, action.growthPerSecond * 0.7, 0.0});
        action.unheld += sinceLast;
        if (action.isAdmitted) {
            action.work += sinceLast;
            // Many actions are too short to be measured one by one, so all bear the build's share.
            action.starved += std::chrono::round<std::chrono::milliseconds>(sinceLast * m_starvedShare);
        }
    }
}

QList<ActionSpan> Governor::forgetEndedActions()
{
    QList<ActionSpan> ended;
    m_lastEndings.removeIf([this](const Ending& ending) { return now() - ending.time > 1s; });
    m_actions.removeIf([&](QMap<pid_t, Action>::iterator action) {
        if (!action->members.isEmpty())
            return false;
        if (action->isAdmitted && !action->name.key.isEmpty())
            ended.append({.start = -action->age,
                          .end = 0ms,
                          .work = action->work,
                          .peak = action->peak,
                          .isComplete = !action->isCutShort,
                          .key = action->name.key,
                          .name = action->name.text,
                          .starved = action->starved});
        if (!action->isCutShort && !action->name.key.isEmpty()) {
            const QString& key = action->name.key;
            m_lastEndings.append({key, m_history.records().value(key).peak, now()});
            m_history.record(key, {action->name.text, action->peak, action->work});
            m_arrivals.remove(key);
            m_finished.insert(key);
        }
        return true;
    });
    return ended;
}

void Governor::readStrain(const Throttle& throttle)
{
    // The counters go on while the supervisor is suspended, so their rates go by the system's clock.
    const System::Clock::time_point time = m_tree.system().now();
    const double interval = secondsIn(time - m_countersRead);
    m_countersRead = time;
    m_lastThoroughLook = now();
    std::chrono::milliseconds cpu{};
    std::chrono::nanoseconds busy{};
    std::chrono::nanoseconds starved{};
    for (const auto& [pid, process] : m_tree.processes()) {
        cpu += process.cpu;
        busy += process.latelyBusy;
        starved += process.latelyStarved;
    }
    if (secondsIn(busy) > interval * 0.1) // less is no sample of the actions
        m_starvedShare = std::min(secondsIn(starved) / secondsIn(busy), 1.0);
    m_busyCores = std::clamp(secondsIn(cpu - m_cpu) / interval, 0.0, double(m_cores));
    // With more actions than cores, they also wait for each other.
    m_starvedCores = std::min(secondsIn(starved) / interval, m_cores - m_busyCores);
    m_cpu = cpu;

    constexpr double swappingPagesPerSecond = 1000; // 4 MB; idle pages trickle out more slowly
    constexpr double stallingShare = 0.15;
    const KernelCounters last = m_counters;
    m_counters = m_gauges.counters();
    if (double(m_counters.pagesSwappedOut - last.pagesSwappedOut) / interval > swappingPagesPerSecond)
        cutJobs(Strain::Swapping);
    else if (secondsIn(m_counters.memoryStall - last.memoryStall) / interval > stallingShare)
        cutJobs(Strain::Stalling);
    else if (throttle.temperatureLimit > 0 && m_gauges.temperature() > throttle.temperatureLimit)
        cutJobs(Strain::Heat);
}

void Governor::readCpuDemand()
{
    std::chrono::duration<double> busy{};
    std::chrono::duration<double> unheld{};
    for (const Action& action : std::as_const(m_actions)) {
        if (action.isHeld || action.work < 300ms)
            continue;
        unheld += action.unheld;
        for (const pid_t pid : action.members)
            busy += m_tree.processes().at(pid).busy;
    }
    if (unheld > 0s)
        m_cpuDemand = busy / unheld;
}

void Governor::cutJobs(Strain strain)
{
    m_strain = strain;
    m_backoff.cut(m_jobs, now());
    m_jobs = m_backoff.limit(m_jobs, now());
}

void Governor::backOff()
{
    cutJobs(Strain::Recovery);
}

BuildMemory Governor::buildMemory() const
{
    BuildMemory build;
    for (const auto& [pid, process] : m_tree.processes()) {
        build.used += process.memory + process.swapped;
        build.swapped += process.swapped;
        if (process.isBazelServer)
            build.server += process.memory + process.swapped;
    }
    return build;
}

policy::Sample Governor::sample(const Terms& terms, const GovernorReport& report) const
{
    policy::Sample sample{.headroom = report.headroom.amount,
                          .lastResort = report.headroom.lastResort,
                          .serverGrowth = serverGrowthBudget(report.build.server, terms.heap),
                          .jobs = report.jobs,
                          .canEvict = terms.canEvict};
    Bytes largest;
    for (const Action& action : m_actions)
        largest = std::max(largest, action.peak);
    for (const auto& [root, action] : m_actions.asKeyValueRange()) {
        if (action.isCutShort) { // about to be free
            sample.headroom += action.memory;
        } else if (!action.leaders.isEmpty()) {
            const Bytes stride = std::clamp(Bytes(qint64(action.growthPerSecond * 0.1)), 8_MiB, 256_MiB);
            const bool isFinishing = action.peak > 100_MiB && action.memory < action.peak * 0.25;
            sample.actions.append(
                {.id = root,
                 .arrival = action.arrival,
                 .memory = action.memory,
                 .expectedPeak = m_history.expectedPeak(action.name.key, action.peak, largest, action.knownPeak),
                 .stride = stride,
                 .work = action.work,
                 .isFinishing = isFinishing});
        }
    }
    return sample;
}

void Governor::apply(const policy::Decisions& decisions, GovernorReport& report)
{
    report.heldForMemory = decisions.heldForMemory;
    report.shortage = decisions.shortage;
    report.largest = m_actions.value(pid_t(decisions.largest)).status();
    for (auto&& [root, action] : m_actions.asKeyValueRange()) {
        if (action.isCutShort || action.leaders.isEmpty())
            continue;
        if (decisions.evict.contains(root)) {
            report.evicted.append(action.status());
            cutShort(action, retriedSignal);
            continue;
        }
        const bool hold = !decisions.run.contains(root);
        action.isAdmitted = action.isAdmitted || !hold;
        if (action.isTest && (hold || action.isHeld))
            m_tree.holdEach(action.members, hold);
        else if (hold != action.isHeld)
            signal(action, hold ? SIGSTOP : SIGCONT);
        action.isHeld = hold;
        if (!hold && decisions.run.size() < m_actions.size()) // a held action can take its place at once
            m_tree.processes().at(root).handle->watchExit();
    }
}

void Governor::signal(const Action& action, int number) const
{
    for (const pid_t leader : action.leaders)
        m_tree.processes().at(leader).handle->signalGroup(number);
}

/// Bazel retries an action whose top process dies of retriedSignal. That is made pending while the action is stopped,
/// so that a wrapper script cannot first see its child die and exit with a status of its own.
void Governor::cutShort(Action& action, int topSignal)
{
    m_history.record(action.name.key,
                     {.name = action.name.text, .peak = action.peak, .duration = action.work, .isComplete = false});
    m_arrivals.insert(action.name.key, action.arrival);
    action.isCutShort = true;
    const auto& processes = m_tree.processes();
    const Process& top = processes.at(action.leaders.first());
    signal(action, SIGSTOP);
    top.handle->signal(topSignal);
    for (const pid_t pid : std::as_const(action.members)) {
        const Process& member = processes.at(pid);
        if (pid != top.pid && action.leaders.contains(member.group))
            member.handle->signal(SIGKILL);
    }
    signal(action, SIGCONT);
}

void Governor::doubtLastEndings()
{
    for (const Ending& ending : std::as_const(m_lastEndings)) {
        m_history.doubt(ending.key, ending.earlierPeak);
        m_finished.remove(ending.key);
    }
    m_lastEndings.clear();
}

void Governor::abandonActions()
{
    for (Action& action : m_actions) {
        if (!action.isCutShort && !action.leaders.isEmpty())
            cutShort(action, SIGKILL);
    }
}

} // namespace tfw
