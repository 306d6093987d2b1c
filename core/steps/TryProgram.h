#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Proves a saved library or program: it must be for the right CPU, and its commands must succeed.
struct TryProgram
{
    static constexpr Stage stage = Stage::Try;

    QString file{};
    QString architecture{}; ///< As `uname -m` names it. Empty where the file cannot be inspected.
    QList<PlannedFile> files{};
    /// A cross toolchain lies among Bazel's downloads, so a program's path and QEMU_LD_PREFIX may be patterns.
    QList<Command> commands{};
    QString verdict{}; ///< What their success shows; or, if there are none, why not.

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<TryProgram> from(const QJsonObject& json);

    bool operator==(const TryProgram&) const = default;
};

} // namespace tfw
