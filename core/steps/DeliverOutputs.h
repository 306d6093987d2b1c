#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Saves the files that the user's own targets have made, each under its package's path.
struct DeliverOutputs
{
    static constexpr Stage stage = Stage::Outputs;

    QString events{}; ///< The file of Bazel's build events, which names them.
    QString folder{};

    /// Returns the one file, or else the folder; nothing if there is no output. Blocks.
    Result<QString> save() const;

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<DeliverOutputs> from(const QJsonObject& json);

    bool operator==(const DeliverOutputs&) const = default;
};

} // namespace tfw
