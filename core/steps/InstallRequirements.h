#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Gives the venv in which a wheel is tried the packages that the wheel needs.
struct InstallRequirements
{
    static constexpr Stage stage = Stage::Requirements;

    Command pip{};
    QList<PlannedFile> files{};    ///< Written first.
    QList<PlannedFile> fallback{}; ///< If there are any, pip may fail: these then borrow another Python's packages.

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<InstallRequirements> from(const QJsonObject& json);

    bool operator==(const InstallRequirements&) const = default;
};

} // namespace tfw
