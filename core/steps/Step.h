#pragma once

#include "core/steps/ApplyPatches.h"
#include "core/steps/DeliverFiles.h"
#include "core/steps/DeliverLibrary.h"
#include "core/steps/DeliverOutputs.h"
#include "core/steps/InstallRequirements.h"
#include "core/steps/ProveResult.h"
#include "core/steps/RunBazel.h"
#include "core/steps/RunCommands.h"
#include "core/steps/TagWheel.h"
#include "core/steps/TryProgram.h"
#include "core/steps/WriteFiles.h"

namespace tfw {

/// Each kind has its `stage`, and a runner, a text and a JSON form side by side: run(), tell(), toJson() and from().
/// One that serves several stages lists them in `stages`.
using Step = std::variant<WriteFiles, ApplyPatches, RunBazel, RunCommands, DeliverFiles, TagWheel, InstallRequirements,
                          ProveResult, DeliverLibrary, DeliverOutputs, TryProgram>;

Stage stageOf(const Step& step);
/// Calls `done` once, now or later, unless the workshop is being stopped.
void run(const Step& step, Workshop& shop, const StepDone& done);
void tell(const Step& step, Transcript& transcript);
QJsonObject toJson(const Step& step);
Result<Step> stepFrom(const QJsonObject& json);

/// The first step of that kind, or null.
template<typename Kind>
const Kind* firstOf(const QList<Step>& steps)
{
    const auto found = std::ranges::find_if(steps, [](const Step& step) { return std::holds_alternative<Kind>(step); });
    return found == steps.end() ? nullptr : &std::get<Kind>(*found);
}

} // namespace tfw
