#include "core/steps/TagWheel.h"

#include <QFile>

namespace tfw {

void TagWheel::run(Workshop& shop, const StepDone& done) const
{
    const auto dropUntagged = [&shop, done, untagged = shop.yield.path](const StepEnd& end) {
        if (shop.yield.path != untagged) {
            QFile::remove(untagged);
            QFile::remove(manifestPath(untagged));
        }
        done(end);
    };
    shop.execute(withResult(audit, shop.yield.path),
                 [&shop, done, dropUntagged, tagged = delivery](const Workshop::Exit& exit) {
                     if (exit.failure)
                         done(Conclusion::refutedBy(*exit.failure));
                     else
                         tagged.run(shop, dropUntagged);
                 });
}

void TagWheel::tell(Transcript& transcript) const
{
    transcript.execute(audit);
    delivery.tell(transcript);
}

QJsonObject TagWheel::toJson() const
{
    QJsonObject json = delivery.toJson();
    json["commands"] = tfw::toJson(QList{audit});
    return json;
}

Result<TagWheel> TagWheel::from(const QJsonObject& json)
{
    const auto command = commandFrom(json["commands"][0]);
    if (!command)
        return damagedPart("steps");
    return DeliverFiles::from(json).map([&](const DeliverFiles& tagged) { return TagWheel{*command, tagged}; });
}

} // namespace tfw
