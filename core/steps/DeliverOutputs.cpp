#include "core/steps/DeliverOutputs.h"

#include "core/base/Tr.h"
#include "core/log/BuildEvents.h"
#include "core/steps/DeliverFiles.h"

#include <QFileInfo>

namespace tfw {

Result<QString> DeliverOutputs::save() const
{
    QSet<QString> saved;
    for (const BuiltFile& output : readBuildEvents(events).outputs) {
        // The name of a file from another repository starts with `../`.
        const QString path = folder + '/' + QString(output.name).replace("../", "external/");
        if (!QFileInfo::exists(output.path) || saved.contains(path))
            continue;
        if (const auto copied = copyOut(output.path, path, true); !copied)
            return fail(copied.error());
        saved.insert(path);
    }
    return saved.size() > 1 ? folder : saved.values().value(0);
}

void DeliverOutputs::run(Workshop& shop, const StepDone& done) const
{
    shop.deliver([step = *this] { return step.save(); }, done);
}

void DeliverOutputs::tell(Transcript& transcript) const
{
    transcript.remark(Tr::tr("copies the targets' outputs to %1").arg(folder));
}

QJsonObject DeliverOutputs::toJson() const
{
    return {{"outputs", QJsonObject{{"events", events}, {"folder", folder}}}};
}

Result<DeliverOutputs> DeliverOutputs::from(const QJsonObject& json)
{
    DeliverOutputs step{json["outputs"]["events"].toString(), json["outputs"]["folder"].toString()};
    if (!step.events.startsWith('/') || !step.folder.startsWith('/'))
        return damagedPart("outputs");
    return step;
}

} // namespace tfw
