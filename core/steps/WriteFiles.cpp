#include "core/steps/WriteFiles.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QFileInfo>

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

Result<QStringList> WriteFiles::write() const
{
    QStringList done;
    for (const PlannedFile& file : files) {
        const QByteArray content = file.text.toUtf8();
        if (readFile(file.path) == content) {
            done.append(Tr::tr("%1 is up to date").arg(file.path));
            continue;
        }
        if (const auto written = replaceConfiguration(file.path, content, done); !written)
            return fail(written.error());
        if (file.text.startsWith("#!"))
            QFile::setPermissions(file.path, QFile::permissions(file.path) | QFile::ExeOwner);
        done.append(Tr::tr("Wrote %1").arg(file.path));
    }
    for (const PlannedLink& link : links) {
        if (const auto linked = makeLink(link, done); !linked)
            return fail(linked.error());
    }
    return done;
}

void WriteFiles::run(Workshop& shop, const StepDone& done) const
{
    const auto written = write();
    if (!written)
        return done(Failure{written.error()});
    shop.log(written->join('\n'));
    done(Onward());
}

void WriteFiles::tell(Transcript& transcript) const
{
    transcript.writeAll(files);
    for (const PlannedLink& link : links)
        transcript.link(link);
}

QJsonObject WriteFiles::toJson() const
{
    return {{"files", tfw::toJson(files)}, {"links", tfw::toJson(links)}};
}

Result<WriteFiles> WriteFiles::from(const QJsonObject& json)
{
    const auto files = filesFrom(json["files"]);
    const auto links = linksFrom(json["links"]);
    if (!files || !links)
        return damagedPart("steps");
    return WriteFiles{*files, *links};
}

} // namespace tfw
