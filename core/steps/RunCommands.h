#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Runs programs in turn. Once there is a result, their failure is a verdict on it.
struct RunCommands
{
    static constexpr std::array stages{Stage::Package, Stage::Install};

    Stage stage = Stage::Package;
    QList<Command> commands{};

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<RunCommands> from(const QJsonObject& json);

    bool operator==(const RunCommands&) const = default;
};

} // namespace tfw
