#include "core/steps/DeliverOutputs.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/log/BuildEvents.h"
#include "core/steps/DeliverFiles.h"

#include <QFileInfo>

namespace tfw {
namespace {

/// `libx.so` may be a link to `libx.so.1`, and that to `libx.so.1.15.0`. Programs load the library by one of those.
QStringList versionedNamesOf(const QString& library)
{
    QStringList names;
    for (QFileInfo file(library); file.isSymLink();) {
        file.setFile(file.symLinkTarget());
        if (file.fileName().startsWith(fileNameOf(library) + '.'))
            names.append(file.fileName());
    }
    return names;
}

} // namespace

Result<QString> DeliverOutputs::save() const
{
    QSet<QString> saved;
    QMap<QString, QString> links;
    for (const BuiltFile& output : readBuildEvents(events).outputs) {
        // The name of a file from another repository starts with `../`.
        const QString path = folder + '/' + QString(output.name).replace("../", "external/");
        if (!QFileInfo::exists(output.path) || saved.contains(path))
            continue;
        // The copy must not go through a link that an earlier build has left for a versioned name.
        if (path.startsWith(QFileInfo(path).symLinkTarget() + '.'))
            QFile::remove(path);
        if (const auto copied = copyOut(output.path, path, true); !copied)
            return fail(copied.error());
        saved.insert(path);
        for (const QString& name : versionedNamesOf(output.path))
            links.insert(parentOf(path) + '/' + name, fileNameOf(path));
    }
    for (const auto& [link, target] : links.asKeyValueRange()) {
        if (const auto placed = saved.contains(link) ? Result<>() : placeLink(link, target); !placed)
            return fail(placed.error());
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
