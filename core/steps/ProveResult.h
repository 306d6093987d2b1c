#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Runs a smoke test on the result, and judges its report.
struct ProveResult
{
    static constexpr Stage stage = Stage::Import;

    Command test{};
    QList<PlannedFile> files{}; ///< The test's sources.
    ProofTerms terms{};

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<ProveResult> from(const QJsonObject& json);

    bool operator==(const ProveResult&) const = default;
};

} // namespace tfw
