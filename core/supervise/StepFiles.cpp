#include "core/supervise/StepFiles.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"

#include <QDateTime>
#include <QDir>

namespace tfw {
namespace {

Result<> setAside(const QString& path, QStringList& done)
{
    if (!QFileInfo(path).isFile())
        return {};
    return backUp(path).map(
        [&](const QString& backup) { done.append(Tr::tr("Backed up %1 as %2").arg(path, fileNameOf(backup))); });
}

Result<> makeLink(const PlannedLink& link, QStringList& done)
{
    if (!QFileInfo(link.path).isSymLink()) {
        if (auto kept = setAside(link.path, done); !kept)
            return kept;
    }
    QDir().mkpath(parentOf(link.path));
    QFile::remove(link.path);
    if (!QFile::link(link.target, link.path))
        return fail(cannotCreate(link.path));
    done.append(Tr::tr("Linked %1 to %2").arg(link.path, link.target));
    return {};
}

/// Appears whole or not at all. Bazel's outputs are read-only, and the copy is not.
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
    QStringList ignored;
    if (auto kept = keepOld ? setAside(to, ignored) : Result<>(); !kept)
        return kept;
    return copyFile(from, to);
}

/// A configuration file that tfwizard wrote, and nobody has edited since, is not worth a backup.
Result<> replaceConfiguration(const QString& path, const QByteArray& content, QStringList& done)
{
    const QString receipt = locations::receiptFor(path);
    const bool isOurs = QFileInfo::exists(receipt) && textOf(receipt) == sha256OfFile(path);
    return (isOurs ? Result<>() : setAside(path, done)).and_then([&] { return writeFile(path, content); }).map([&] {
        std::ignore = writeFile(receipt, sha256Of(content).toLatin1()); // without it, there is a backup too many
    });
}

} // namespace

Result<QStringList> writeStepFiles(const Step& step)
{
    QStringList done;
    for (const PlannedFile& file : step.files) {
        const QByteArray content = file.text.toUtf8();
        if (readFile(file.path) == content) {
            done.append(Tr::tr("%1 is up to date").arg(file.path));
            continue;
        }
        const auto written = step.kind == StepKind::Configure ? replaceConfiguration(file.path, content, done)
                                                              : writeFile(file.path, content);
        if (!written)
            return fail(written.error());
        done.append(Tr::tr("Wrote %1").arg(file.path));
    }
    for (const PlannedLink& link : step.links) {
        if (const auto linked = makeLink(link, done); !linked)
            return fail(linked.error());
    }
    return done;
}

bool writeFallback(const Step& step)
{
    return !step.fallback.isEmpty() && writeStepFiles({.kind = step.kind, .files = step.fallback});
}

Result<QString> deliver(const Delivery& delivery)
{
    const QStringList candidates = glob(delivery.main);
    if (candidates.isEmpty())
        return fail(Tr::tr("The build left nothing that matches %1.").arg(delivery.main),
                    Tr::tr("The log of the steps before this one may say why."));
    const QString main = std::ranges::max(
        candidates, {}, [](const QString& path) { return QFileInfo(path).lastModified().toMSecsSinceEpoch(); });
    QStringList sources{main};
    for (const QString& pattern : delivery.companions)
        sources += glob(pattern);
    for (const QString& source : std::as_const(sources)) {
        if (source.endsWith(".params") || source.contains(".runfiles"))
            continue;
        if (const auto copied = copyOut(source, delivery.folder + '/' + fileNameOf(source), true); !copied)
            return fail(copied.error());
    }
    return delivery.folder + '/' + fileNameOf(main);
}

} // namespace tfw
