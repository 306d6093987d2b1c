#include "core/steps/ApplyPatches.h"

#include "core/base/Json.h"
#include "core/source/Patches.h"

namespace tfw {

void ApplyPatches::run(Workshop& shop, const StepDone& done) const
{
    const auto notes = applyPatches(checkout, patches, PatchDirection::Apply);
    if (!notes)
        return done(Failure{notes.error()});
    for (const QString& note : *notes)
        shop.log(note);
    done(Onward());
}

void ApplyPatches::tell(Transcript& transcript) const
{
    for (const QString& patch : patches)
        transcript.apply(patch, checkout);
}

QJsonObject ApplyPatches::toJson() const
{
    return {{"checkout", checkout}, {"patches", QJsonArray::fromStringList(patches)}};
}

Result<ApplyPatches> ApplyPatches::from(const QJsonObject& json)
{
    if (!json["checkout"].toString().startsWith('/'))
        return damagedPart("checkout");
    return ApplyPatches{json["checkout"].toString(), stringsOf(json["patches"])};
}

} // namespace tfw
