#include "core/steps/ApplyPatches.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/source/Patches.h"

namespace tfw {

void ApplyPatches::run(Workshop& shop, const StepDone& done) const
{
    auto notes = applyPatches(checkout, patches + cures, PatchDirection::Apply);
    if (!notes && !cures.isEmpty() && !patches.isEmpty()) {
        notes = applyPatches(checkout, patches, PatchDirection::Apply);
        if (notes)
            shop.announce(Tr::tr("Your patches change the same lines as tfwizard's cures, so those are left off."));
    }
    if (!notes)
        return done(Failure{notes.error()});
    for (const QString& note : *notes)
        shop.log(note);
    done(Onward());
}

void ApplyPatches::tell(Transcript& transcript) const
{
    for (const QString& patch : patches + cures)
        transcript.apply(patch, checkout);
}

QJsonObject ApplyPatches::toJson() const
{
    return {{"checkout", checkout},
            {"patches", QJsonArray::fromStringList(patches)},
            {"cures", QJsonArray::fromStringList(cures)}};
}

Result<ApplyPatches> ApplyPatches::from(const QJsonObject& json)
{
    if (!json["checkout"].toString().startsWith('/'))
        return damagedPart("checkout");
    return ApplyPatches{.checkout = json["checkout"].toString(),
                        .patches = stringsOf(json["patches"]),
                        .cures = stringsOf(json["cures"])};
}

} // namespace tfw
