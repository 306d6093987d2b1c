#pragma once

#include "core/base/Task.h"
#include "core/log/LogLine.h"
#include "core/recipe/Setup.h"

namespace tfw {

/// A remedy for a failure, with what it takes to carry it out and to try it.
struct Cure
{
    Remedy remedy;
    Setup setup;                      ///< The one to carry it out on.
    LogLine error{};                  ///< The one that it is to cure.
    std::optional<Command> command{}; ///< The one that failed.
};

struct CureTrial
{
    enum class Outcome {
        Untried, ///< What failed was no compile, or the remedy does not come down to a change of that compile.
        Passes,
        GetsFurther,
        Fails,
    };

    Outcome outcome = Outcome::Untried;
    QString error{}; ///< The first that is left.

    /// Empty if it was not tried.
    QString toText() const;
};

/// Runs the failed compile as it would be with `changes`, which carrying out the cure gave. It writes nothing into the
/// checkout or Bazel's folders, and fails only if it is cancelled. Blocks.
Result<CureTrial> tryCure(const Cure& cure, const SetOptions& changes, const Task& task = {});

} // namespace tfw
