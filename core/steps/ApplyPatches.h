#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Leaves the checkout with just these patches, all or none.
struct ApplyPatches
{
    static constexpr Stage stage = Stage::Patch;

    QString checkout{};
    QStringList patches{};
    QStringList cures{}; ///< Those for known defects. They are left off if they clash with the user's own.

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<ApplyPatches> from(const QJsonObject& json);

    bool operator==(const ApplyPatches&) const = default;
};

} // namespace tfw
