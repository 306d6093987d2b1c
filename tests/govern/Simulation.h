#pragma once

#include "core/govern/ActionHistory.h"
#include "core/govern/Policy.h"

#include <QMap>

#include <cmath>

namespace tfw::test {

/// A model of Bazel and its compilers, for the policy to govern in simulated time.
class Simulation
{
public:
    using Time = std::chrono::milliseconds;

    struct Job
    {
        Bytes peak;
        Time duration;
        double shape = 1; ///< Memory follows progress to this power: below 1 it comes early, above 1 late.
    };

    struct Outcome
    {
        bool finished = false;
        Time time{};
        Bytes mostUsed{};
        int mostRunning = 0;
        int idleLooks = 0; ///< With actions in flight and none of them running.
        int evictions = 0;
        int restarts = 0;
        QList<qsizetype> order{}; ///< In which the jobs finished.
    };

    Bytes capacity;
    int jobs = 8;
    bool canEvict = true;
    ActionHistory history{};

    Outcome run(const QList<Job>& workload)
    {
        Outcome outcome;
        Time serial{};
        QList<qsizetype> queue;
        for (const Job& job : workload) {
            queue.append(queue.size());
            serial += job.duration + look;
        }
        QMap<qsizetype, policy::Action> flying;
        const auto cutShort = [&](qsizetype index) {
            const policy::Action action = flying.take(index);
            history.record(QString::number(index), {{}, action.memory, action.work, false});
            queue.prepend(index);
        };

        for (; outcome.order.size() < workload.size() && outcome.time < serial * 5; outcome.time += look) {
            while (flying.size() < qsizetype(2) * jobs && !queue.isEmpty()) {
                const qsizetype index = queue.takeFirst();
                flying.insert(index, {.id = index, .arrival = index, .memory = atBirth});
            }
            const policy::Sample now = sample(flying.values());
            const policy::Decisions decisions = policy::decide(now);
            outcome.mostUsed = std::max(outcome.mostUsed, capacity - now.headroom);
            outcome.mostRunning = std::max(outcome.mostRunning, int(decisions.run.size()));
            if (decisions.shortage == policy::Shortage::Exhausted)
                return outcome;
            if (decisions.shortage == policy::Shortage::NeedsRestart) {
                ++outcome.restarts;
                std::ranges::for_each(flying.keys(), cutShort);
                continue;
            }
            outcome.idleLooks += int(decisions.run.isEmpty());
            outcome.evictions += int(decisions.evict.size());
            std::ranges::for_each(decisions.evict, cutShort);
            for (const policy::ActionId index : decisions.run) {
                if (advance(flying[index], workload[index])) {
                    history.record(QString::number(index), {{}, flying.take(index).memory, workload[index].duration});
                    outcome.order.append(index);
                }
            }
        }
        outcome.finished = outcome.order.size() == workload.size();
        return outcome;
    }

    static constexpr Time look{50};
    static constexpr Bytes atBirth = 12_MiB;

private:
    policy::Sample sample(QList<policy::Action> actions) const
    {
        Bytes used;
        Bytes largest;
        for (const policy::Action& action : std::as_const(actions)) {
            used += action.memory;
            largest = std::max(largest, action.memory);
        }
        for (policy::Action& action : actions) {
            action.expectedPeak = history.expectedPeak(QString::number(action.id), action.memory, largest);
            action.stride = std::max(action.stride, 8_MiB);
        }
        return {.headroom = capacity - used, .jobs = jobs, .canEvict = canEvict, .actions = actions};
    }

    /// True when it has finished.
    static bool advance(policy::Action& action, const Job& job)
    {
        action.work += look;
        const double progress = std::min(1.0, double(action.work.count()) / double(job.duration.count()));
        const Bytes memory = std::max(atBirth, job.peak * std::pow(progress, job.shape));
        action.stride = (memory - action.memory) * 2;
        action.memory = memory;
        return action.work >= job.duration;
    }
};

} // namespace tfw::test
