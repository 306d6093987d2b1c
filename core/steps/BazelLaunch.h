#pragma once

#include "core/base/Command.h"
#include "core/base/Version.h"
#include "core/govern/Throttle.h"

namespace tfw {

/// A startup option. Without it, the server writes its client's whole environment to a log that anyone can read.
inline const QString withoutServerLog = QStringLiteral("--host_jvm_args=-Djava.util.logging.config.file=/dev/null");

/// What the supervisor may change from one start of Bazel to the next. None of it touches the action cache.
struct BazelTuning
{
    int slotCount = 1; ///< Bazel's own --jobs: the governor's ceiling, with room for the actions that it holds.
    Bytes heap{};
    bool eviction = true;
    QStringList refusedFlags{}; ///< Those of the table that this Bazel turned out not to know.
    bool hasServerLog = true;
    std::chrono::minutes keptIdle{}; ///< How long the server waits for the next run, if it is kept.

    static BazelTuning suiting(const Throttle& throttle, int cores, bool eviction);

    bool operator==(const BazelTuning&) const = default;
};

/// How to start the build's Bazel.
struct BazelLaunch
{
    Command launcher{}; ///< The program, its startup options and its environment.
    Version version{};
    QStringList arguments{}; ///< The flags and targets that follow `build`.

    /// Whether this Bazel can be told to retry an evicted action.
    bool canEvict() const;
    /// The governor's flags from `bazel-flags.csv`.
    QStringList governorFlags(const BazelTuning& tuning) const;
    Command buildCommand(const BazelTuning& tuning) const;
    Command testCommand(const BazelTuning& tuning, const QStringList& flags) const;
    /// The same up to the first action: it downloads and analyses. With a `downloadLog` it records the downloads
    /// there, and goes on after a failure to find them all.
    Command fetchCommand(const BazelTuning& tuning, const QString& downloadLog = {}) const;
    /// Prints the actions that the targets have, from the analysis that the server holds.
    Command listActionsCommand(const BazelTuning& tuning) const;
    /// Builds nothing, which makes the server write its action cache to disk.
    Command saveCacheCommand(const BazelTuning& tuning) const;
    /// Ends a server that is idle, and fails at once if one is busy.
    Command shutdownCommand(const BazelTuning& tuning) const;

    bool operator==(const BazelLaunch&) const = default;
};

/// A fixed job count that fits in `limit` with no governor: 2 GB a compiler, after Bazel's own share.
int ungovernedJobs(Bytes limit, int ceiling);

} // namespace tfw
