#include "core/wheel/Wheel.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/wheel/ZipReader.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QSet>
#include <QTemporaryFile>

namespace tfw {

namespace {

constexpr Bytes largestWheel = 8_GiB;
constexpr Bytes largestUnpacked = 32_GiB;
constexpr Bytes largestListing = 64_MiB;
constexpr int mostMembers = 200'000;
constexpr int highestRatio = 100; ///< Of unpacked to packed size. TensorFlow's wheels have about 4.

struct Listing
{
    QStringList members;
    QMap<QString, QString> texts; ///< WHEEL, METADATA and RECORD.
    Bytes unpacked;
};

Result<Listing> listMembers(const QString& path)
{
    const Bytes packed(QFileInfo(path).size());
    Listing listing;
    ZipReader zip(path);
    while (zip.next()) {
        listing.members.append(zip.name());
        listing.unpacked += zip.size();
        const QString special = capture(zip.name(), R"(\A[^/]+\.dist-info/(WHEEL|METADATA|RECORD)\z)");
        if (listing.members.size() > mostMembers || zip.size() < Bytes()
            || listing.unpacked > std::clamp(packed * highestRatio, 256_MiB, largestUnpacked)
            || (!special.isEmpty() && zip.size() > largestListing))
            return fail(Tr::tr("%1 would unpack to implausibly much: over %2 in %3 files.")
                            .arg(path, listing.unpacked.toText(), QString::number(listing.members.size())));
        if (zip.name().startsWith('/') || zip.name().split('/').contains(".."))
            return fail(Tr::tr("%1 holds a path that leads out of it: %2").arg(path, zip.name()));
        if (special.isEmpty())
            continue;
        QByteArray text;
        for (QByteArrayView part = zip.read(); !part.isEmpty() && text.size() <= zip.size().count(); part = zip.read())
            text += part;
        listing.texts.insert(special, decodeText(text));
    }
    if (!zip.isSound() && headOf(path, 4) == "PK\x03\x04")
        return fail(Tr::tr("%1 is cut short or damaged.").arg(path), Tr::tr("Copy or build it again."));
    if (!zip.isSound())
        return fail(Tr::tr("%1 is not a wheel: it is no zip archive.").arg(path));
    if (listing.texts.size() < 3)
        return fail(
            Tr::tr("%1 is a zip archive, but not a wheel: it has no .dist-info with WHEEL, METADATA and RECORD.")
                .arg(path));
    return listing;
}

/// `sha256=DIGEST` by path; empty for the few that have none.
QHash<QString, QString> digestsIn(const QString& record)
{
    QHash<QString, QString> digests;
    for (const QString& line : record.split('\n', Qt::SkipEmptyParts)) {
        const QString path = line.section(',', 0, -3);
        digests.insert(path.startsWith('"') ? path.mid(1, path.size() - 2).replace("\"\"", "\"") : path,
                       line.section(',', -2, -2));
    }
    return digests;
}

QCryptographicHash::Algorithm hashNamed(const QString& name)
{
    if (name == "sha512")
        return QCryptographicHash::Sha512;
    return name == "sha384" ? QCryptographicHash::Sha384 : QCryptographicHash::Sha256;
}

/// Returns its digest in RECORD's spelling. A library goes through a temporary file, since it may be gigabytes.
Result<QString> inspectMember(ZipReader& zip, const QString& algorithm, NativeNeeds& needs, const Task& task)
{
    QCryptographicHash hash(hashNamed(algorithm));
    std::optional<QTemporaryFile> library;
    qint64 size = 0;
    for (QByteArrayView part = zip.read(); !part.isEmpty() && size <= zip.size().count(); part = zip.read()) {
        if (task.isCancelled())
            return fail(Task::cancellation());
        if (size == 0 && part.startsWith("\177ELF") && QDir().mkpath(locations::cache()))
            std::ignore = library.emplace(locations::cache() + "/library-XXXXXX").open();
        if (library && library->write(part.data(), part.size()) != part.size())
            return fail(Tr::tr("Could not unpack %1 under %2: %3.")
                            .arg(zip.name(), locations::cache(), library->errorString()));
        hash.addData(part);
        size += part.size();
    }
    if (library && library->flush())
        needs.readFrom(library->handle());
    return algorithm + '='
           + QString::fromLatin1(
               hash.result().toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

Result<> inspectMembers(Wheel& wheel, const Listing& listing, const Task& task)
{
    QHash<QString, QString> digests = digestsIn(listing.texts["RECORD"]);
    const auto noteDamage = [&](const QString& text) {
        if (wheel.damage.isEmpty())
            wheel.damage = text;
    };
    Bytes done;
    ZipReader zip(wheel.path);
    while (zip.next()) {
        task.report(Tr::tr("Reading the wheel"), done / listing.unpacked);
        done += zip.size();
        const QString recorded = digests.take(zip.name());
        if (zip.name().section('/', 1).startsWith("RECORD") && zip.name().section('/', 0, 0).endsWith(".dist-info"))
            continue;
        const auto digest = inspectMember(zip, recorded.section('=', 0, 0), wheel.needs, task);
        if (!digest)
            return fail(digest.error());
        if (recorded.isEmpty())
            noteDamage(Tr::tr("%1 has no checksum in the wheel's RECORD.").arg(zip.name()));
        else if (*digest != recorded)
            noteDamage(Tr::tr("%1 does not match its checksum in the wheel's RECORD.").arg(zip.name()));
    }
    digests.removeIf([](QHash<QString, QString>::iterator entry) { return entry.key().endsWith('/'); });
    if (!digests.isEmpty())
        noteDamage(Tr::tr("%1 is in the wheel's RECORD, but not in the wheel.").arg(std::ranges::min(digests.keys())));
    return {};
}

} // namespace

Version Wheel::python() const
{
    const QString digits = tags.size() == 1 || tags.filter(tags.value(0).section('-', 0, 0) + '-').size() == tags.size()
                               ? capture(tags.value(0), R"(^cp(\d\d+)-(?!abi3))")
                               : QString();
    return digits.isEmpty() ? Version() : Version(digits.first(1).toInt(), digits.sliced(1).toInt());
}

QString Wheel::fitsText() const
{
    const QString platform = tags.value(0).section('-', 2);
    QStringList conditions{python().isNull() ? Tr::tr("any Python that takes %1").arg(tags.value(0).section('-', 0, 1))
                                             : "Python " + python().toString(),
                           platform == "any" ? Tr::tr("any system") : platform};
    if (!needs.glibc.isNull())
        conditions.append(Tr::tr("glibc %1 or later").arg(needs.glibc.toString()));
    if (!needs.glibcxx.isNull())
        conditions.append(Tr::tr("a libstdc++ with GLIBCXX_%1").arg(needs.glibcxx.toString()));
    QStringList sentences{Tr::tr("It fits %1.").arg(conditions.join(", "))};
    QStringList unusual = needs.libraries;
    unusual.removeIf([](const QString& name) {
        return !capture(name, R"(^(ld-linux|ld64|lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+)\.so))").isEmpty();
    });
    if (!unusual.isEmpty())
        sentences.append(Tr::tr("It needs %1.").arg(unusual.join(", ")));
    if (!needs.gpuTargets.isEmpty())
        sentences.append(Tr::tr("It has GPU code for %1.").arg(needs.gpuTargets.join(", ")));
    return sentences.join(' ');
}

Result<Wheel> readWheel(const QString& path, const Task& task)
{
    const QFileInfo info(path);
    if (!info.isFile() || !info.isReadable())
        return fail(Tr::tr("There is no readable file %1.").arg(path));
    if (info.size() > largestWheel.count())
        return fail(Tr::tr("%1 is larger than %2.").arg(path, largestWheel.toText()));
    const auto listing = listMembers(path);
    if (!listing)
        return fail(listing.error());

    const QString metadata = listing->texts["METADATA"].section("\n\n", 0, 0);
    Wheel wheel{.path = absolutePath(path),
                .name = capture(metadata, "^Name: (.*)"),
                .version = capture(metadata, "^Version: (.*)"),
                .tags = captureAll(listing->texts["WHEEL"], R"(^Tag: (\S+))"),
                .requirements = captureAll(metadata, "^Requires-Dist: (.*)"),
                .extras = captureAll(metadata, "^Provides-Extra: (.*)"),
                .modules = captureAll(listing->members.join('\n'),
                                      R"(^(?:[^/\n]+\.data/(?:pure|plat)lib/)?(\w+)/__init__\.py$)"),
                .fileCount = int(listing->members.size())};
    if (const auto inspected = inspectMembers(wheel, *listing, task); !inspected)
        return fail(inspected.error());
    QSet<QString> own;
    for (const QString& member : listing->members)
        own.insert(fileNameOf(member));
    wheel.needs.libraries.removeIf([&](const QString& library) { return own.contains(library); });
    return wheel;
}

QJsonObject toJson(const Wheel& wheel)
{
    return {{"path", wheel.path},
            {"name", wheel.name},
            {"version", wheel.version},
            {"tags", QJsonArray::fromStringList(wheel.tags)},
            {"requirements", QJsonArray::fromStringList(wheel.requirements)},
            {"files", wheel.fileCount},
            {"intact", wheel.damage.isEmpty()},
            {"glibc", wheel.needs.glibc.toString()},
            {"glibcxx", wheel.needs.glibcxx.toString()},
            {"libraries", QJsonArray::fromStringList(wheel.needs.libraries)},
            {"gpu_targets", QJsonArray::fromStringList(wheel.needs.gpuTargets)},
            {"fits", wheel.fitsText()}};
}

} // namespace tfw
