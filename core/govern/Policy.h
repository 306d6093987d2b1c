#pragma once

#include "core/base/Bytes.h"

#include <QList>

#include <chrono>

/// The governor's policy: a pure function from one look at the build to what each action should do.
/// docs/throttling.md explains the rules.
namespace tfw::policy {

using ActionId = qint64;

struct Action
{
    ActionId id = 0;
    qint64 arrival = 0; ///< Lower is older. A retried action keeps its place.
    Bytes memory{};
    Bytes expectedPeak{};
    Bytes stride{};                   ///< What it may take before the next look.
    std::chrono::milliseconds work{}; ///< How long it has been let run; zero while it waits to start.
    bool isFinishing =
        false; ///< Its large part is over and it holds little, like a compiler driver that is assembling.
};

struct Sample
{
    Bytes headroom{};     ///< Below zero, memory has to be freed.
    Bytes lastResort{};   ///< How far below zero a single action may go.
    Bytes serverGrowth{}; ///< Set aside for Bazel itself.
    int jobs = 1;
    bool canEvict = true;
    QList<Action> actions{};
};

enum class Shortage {
    None,
    NeedsRestart, ///< Memory has to be freed, and eviction is not available.
    Exhausted,    ///< There is no room even for `Decisions::largest` alone.
};

/// An action in neither list is held.
struct Decisions
{
    QList<ActionId> run{};
    QList<ActionId> evict{};
    int heldForMemory = 0;
    Shortage shortage = Shortage::None;
    ActionId largest = 0;
};

Decisions decide(const Sample& sample);

/// How many of `wanted` jobs are worth running when each wants `demand` of a core. More would only take turns, which
/// costs memory and leaves the long actions for last.
int usefulJobs(int wanted, int cores, double demand);

} // namespace tfw::policy
