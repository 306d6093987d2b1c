#include "core/steps/DeliverLibrary.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/steps/DeliverFiles.h"
#include "core/steps/Headers.h"
#include "core/wheel/NativeNeeds.h"

#include <QDir>
#include <QRegularExpression>

namespace tfw {
namespace {

/// From where each goes, within the library's folder, to where it is.
using Contents = QMap<QString, QString>;

/// Those that the last build has used.
QStringList dependenciesOf(const QString& checkout)
{
    const QString execRoot = parentOf(realPath(checkout + "/bazel-out"));
    // An old Bazel links only the packages that it uses there, and a licence may lie outside them.
    return mapped(glob(execRoot + "/external/*"), [&](const QString& linked) {
        const QString whole = parentOf(parentOf(execRoot)) + "/external/" + fileNameOf(linked);
        return QFileInfo::exists(whole) ? whole : linked;
    });
}

Contents sharedLibrariesOf(const DeliverLibrary& step)
{
    static const QRegularExpression shared(R"(\.(so(\.\d+)*|dylib)\z)");
    const QString built = step.checkout + "/bazel-bin/";
    QStringList files{built + step.main};
    for (const QString& pattern : step.companions)
        files += glob(built + pattern).filter(shared);
    Contents contents;
    while (!files.isEmpty()) {
        const QString file = files.takeFirst();
        if (contents.contains("lib/" + fileNameOf(file)))
            continue;
        contents.insert("lib/" + fileNameOf(file), file);
        for (const QString& needed : nativeNeedsOf(file).libraries) // such as MKL's, which Bazel has downloaded
            files += glob(built + "_solib_*/*/" + needed).mid(0, 1);
    }
    return contents;
}

Contents headersAndLicencesOf(const DeliverLibrary& step)
{
    const QString built = step.checkout + "/bazel-bin";
    QStringList roots{step.checkout, built};
    if (!step.tree.isEmpty())
        roots << built + '/' + step.tree << built + '/' + step.tree + "/src";
    Contents contents;
    const auto addLicences = [&](const QString& repository, const QString& into) {
        static const QRegularExpression licence(
            R"(/(LICEN[^/]*|(?i:licen[cs]e|copying|copyright|notice)([._-][^/]*)?)\z)");
        for (const QString& file : glob(repository + "/*").filter(licence))
            contents.insert(into + fileNameOf(file), file);
    };
    addLicences(step.checkout, "licenses/");
    for (const QString& dependency : dependenciesOf(step.checkout)) {
        roots << dependency << dependency + "/include" << dependency + "/src"
              << built + "/external/" + fileNameOf(dependency);
        // The checkout keeps the licence of a dependency that comes without one, such as fft2d.
        for (const QString& place : {QString(step.checkout + "/third_party/" + fileNameOf(dependency)), dependency})
            addLicences(place, "licenses/" + fileNameOf(dependency) + '/');
    }
    const QMap<QString, QString> headers = headersReachedFrom(step.headers, roots);
    for (const auto& [name, file] : headers.asKeyValueRange())
        contents.insert("include/" + name, file);
    if (!step.tree.isEmpty())
        contents.insert("include", built + '/' + step.tree);
    return contents;
}

Result<> moveAside(const QString& folder)
{
    QString backup = folder + ".bak";
    for (int number = 2; QFileInfo::exists(backup); ++number)
        backup = folder + ".bak." + QString::number(number);
    return QDir().rename(folder, backup) ? Result<>() : fail(cannotCreate(backup));
}

} // namespace

QString DeliverLibrary::result() const
{
    return folder + "/lib/" + fileNameOf(main);
}

Result<> DeliverLibrary::save() const
{
    const QString built = checkout + "/bazel-bin/" + main;
    if (!QFileInfo(built).isFile())
        return fail(Tr::tr("The build left nothing that matches %1.").arg(built),
                    Tr::tr("The log of the steps before this one may say why."));
    Result<> saved = QFileInfo::exists(result()) && !haveSameContent(built, result()) ? moveAside(folder) : Result<>();
    Contents contents = sharedLibrariesOf(*this);
    contents.insert(headersAndLicencesOf(*this));
    for (const auto& [name, file] : contents.asKeyValueRange()) {
        // `libx.so` and `libx.so.2` are links to `libx.so.2.19.0`, and stay links.
        const QString real = "lib/" + fileNameOf(realPath(file));
        const bool isLink = name.startsWith("lib/") && name != real && contents.contains(real);
        if (saved)
            saved =
                isLink ? placeLink(folder + '/' + name, fileNameOf(real)) : copyOut(file, folder + '/' + name, false);
    }
    return saved.and_then([&] { return writeAll(files); }).and_then([&] {
        return alias.isEmpty() ? Result<>() : placeLink(alias, QDir(parentOf(alias)).relativeFilePath(result()));
    });
}

void DeliverLibrary::run(Workshop& shop, const StepDone& done) const
{
    const auto work = [step = *this, origin = shop.origin()] {
        return step.save().and_then([&] { return writeManifest(step.result(), origin); }).map([&] {
            return step.result();
        });
    };
    shop.deliver(work, done);
}

void DeliverLibrary::tell(Transcript& transcript) const
{
    const QString built = checkout + "/bazel-bin/";
    transcript.copy({.main = built + main,
                     .companions = mapped(companions, [&](const QString& pattern) { return QString(built + pattern); }),
                     .folder = folder + "/lib"});
    if (!tree.isEmpty())
        transcript.copy({.main = built + tree, .folder = folder});
    transcript.writeAll(files);
}

QJsonObject DeliverLibrary::toJson() const
{
    return {{"files", tfw::toJson(files)},
            {"library", QJsonObject{{"checkout", checkout},
                                    {"main", main},
                                    {"companions", QJsonArray::fromStringList(companions)},
                                    {"tree", tree},
                                    {"headers", QJsonArray::fromStringList(headers)},
                                    {"folder", folder},
                                    {"alias", alias}}}};
}

Result<DeliverLibrary> DeliverLibrary::from(const QJsonObject& json)
{
    const QJsonValue library = json["library"];
    const auto files = filesFrom(json["files"]);
    DeliverLibrary step{.checkout = library["checkout"].toString(),
                        .main = library["main"].toString(),
                        .companions = stringsOf(library["companions"]),
                        .tree = library["tree"].toString(),
                        .headers = stringsOf(library["headers"]),
                        .folder = library["folder"].toString(),
                        .files = files.value_or(QList<PlannedFile>()),
                        .alias = library["alias"].toString()};
    if (!files || step.main.isEmpty() || !step.checkout.startsWith('/') || !step.folder.startsWith('/'))
        return damagedPart("library");
    return step;
}

} // namespace tfw
