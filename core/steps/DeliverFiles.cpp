#include "core/steps/DeliverFiles.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <memory>

namespace tfw {

namespace {

struct Delivered
{
    Yield yield{};
    QString damage{}; ///< Why it is no sound wheel, if it is not.
};

Result<Delivered> describeResult(const QString& path, const Origin& origin)
{
    if (!path.endsWith(".whl"))
        return writeManifest(path, origin).map([&] { return Delivered{{path}}; });
    const auto wheel = readWheel(path);
    if (!wheel)
        return writeManifest(path, origin).map([&] { return Delivered{{path}, wheel.error().message}; });
    return writeManifest(path, origin, &*wheel).map([&] {
        return Delivered{{path, wheel->fitsText()}, wheel->damage};
    });
}

} // namespace

Result<> copyOut(const QString& from, const QString& to, bool keepOld)
{
    if (QFileInfo(from).isDir()) {
        for (const QString& entry : glob(from + "/*")) {
            if (auto copied = copyOut(entry, to + '/' + fileNameOf(entry), false); !copied)
                return copied;
        }
        return {};
    }
    if (haveSameContent(from, to))
        return {};
    if (keepOld && QFileInfo(to).isFile())
        return backUp(to).and_then([&](const QString&) { return copyFile(from, to); });
    return copyFile(from, to);
}

Result<> placeLink(const QString& path, const QString& target)
{
    if (const QFileInfo old(path); old.isFile() && !old.isSymLink()) {
        if (const auto kept = backUp(path); !kept)
            return fail(kept.error());
    }
    QDir().mkpath(parentOf(path));
    QFile::remove(path);
    return QFile::link(target, path) ? Result<>() : fail(cannotCreate(path));
}

Result<QString> DeliverFiles::copy() const
{
    const QStringList candidates = glob(main);
    if (candidates.isEmpty())
        return fail(Tr::tr("The build left nothing that matches %1.").arg(main),
                    Tr::tr("The log of the steps before this one may say why."));
    const QString result = std::ranges::max(
        candidates, {}, [](const QString& path) { return QFileInfo(path).lastModified().toMSecsSinceEpoch(); });
    QStringList sources{result};
    for (const QString& pattern : companions)
        sources += glob(pattern);
    for (const QString& source : std::as_const(sources)) {
        if (source.endsWith(".params") || source.contains(".runfiles"))
            continue;
        if (const auto copied = copyOut(source, folder + '/' + fileNameOf(source), true); !copied)
            return fail(copied.error());
    }
    return folder + '/' + fileNameOf(result);
}

void DeliverFiles::run(Workshop& shop, const StepDone& done) const
{
    const auto delivered = std::make_shared<Result<Delivered>>();
    const auto work = [step = *this, origin = shop.origin(), delivered] {
        *delivered = step.copy().and_then([&](const QString& path) { return describeResult(path, origin); });
    };
    shop.setAside(work, [&shop, done, delivered, reason = whyUnverified] {
        if (!*delivered)
            return done(Failure{delivered->error()});
        const auto& [yield, damage] = delivered->value();
        shop.yield = yield;
        shop.log((Tr::tr("Saved %1").arg(yield.path) + '\n' + yield.fits).trimmed());
        if (!damage.isEmpty())
            done(Conclusion{{Verification::Failed, damage}});
        else if (!reason.isEmpty())
            done(Conclusion{{Verification::NotChecked, reason}});
        else
            done(Onward());
    });
}

void DeliverFiles::tell(Transcript& transcript) const
{
    transcript.copy(*this);
}

QJsonObject DeliverFiles::toJson() const
{
    return {{"delivery",
             QJsonObject{{"main", main}, {"companions", QJsonArray::fromStringList(companions)}, {"folder", folder}}},
            {"why_unverified", whyUnverified}};
}

Result<DeliverFiles> DeliverFiles::from(const QJsonObject& json)
{
    const QJsonValue delivery = json["delivery"];
    DeliverFiles step{.main = delivery["main"].toString(),
                      .companions = stringsOf(delivery["companions"]),
                      .folder = delivery["folder"].toString(),
                      .whyUnverified = json["why_unverified"].toString()};
    if (!step.main.startsWith('/') || !step.folder.startsWith('/'))
        return damagedPart("delivery");
    return step;
}

} // namespace tfw
