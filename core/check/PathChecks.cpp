#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/profile/Option.h"

#include <QRegularExpression>

namespace tfw {

namespace {

void checkPlaces(Checker& checker)
{
    const Setup& setup = checker.setup;
    for (const Option& option : options()) {
        const Place* place =
            option.isPath() ? findBy(setup.machine.places, &Place::path, setup.text(option.id)) : nullptr;
        const bool isWritten =
            QStringList{key::output.id(), key::bazelRoot.id(), key::diskCache.id(), key::repositoryCache.id()}.contains(
                option.id);
        if (!place || findBy(checker.findings, &Finding::option, option.id))
            continue;
        if (isWritten && !place->isWritable)
            checker.add({.kind = Kind::FolderNotWritable,
                         .severity = Severity::Error,
                         .message = Tr::tr("%1 cannot be written to.").arg(place->path),
                         .fix = Tr::tr("Choose another folder."),
                         .option = option.id});
        else if (!isWritten && !place->exists && option.id != key::source.id()
                 && (option.id != key::compiler.id() || setup.usesLocalCompiler()))
            checker.add({.kind = Kind::PathNotFound,
                         .severity = Severity::Error,
                         .message = Tr::tr("%1 does not exist.").arg(place->path),
                         .fix = Tr::tr("Correct \"%1\".").arg(option.label),
                         .option = option.id});
    }
}

void checkPathCharacters(Checker& checker)
{
    static const QRegularExpression special(R"([\s&;|<>()$`'"\\*?])");
    const Setup& setup = checker.setup;
    const auto check = [&](const QString& path, const QString& option, bool isFatal) {
        const QString found = special.match(path).captured();
        if (!found.isEmpty()) {
            checker.add(
                {.kind = Kind::PathSpecialCharacters,
                 .severity = isFatal ? Severity::Error : Severity::Warning,
                 .message = Tr::tr("%1 holds the character \"%2\", which Bazel or the build's scripts mishandle.")
                                .arg(path, found),
                 .fix = Tr::tr("Move or rename it."),
                 .option = option});
        }
    };
    const bool isFragile = checker.checkout.has(Trait::MishandlesOddPaths);
    check(checker.checkout.path, key::source.id(),
          isFragile || (checker.checkout.path.contains(' ') && setup.bazelVersion() < Version(4)));
    check(setup.bazelRoot(), key::bazelRoot.id(), isFragile);
    if (isFragile)
        check(setup[key::python], key::python.id(), true);
}

/// Bazel keeps bytes as Latin-1 letters, and newer Javas encode an action's words in the locale's charset.
void checkLetters(Checker& checker)
{
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f])");
    const Setup& setup = checker.setup;
    QMap<QString, QString> values = setup.values();
    for (const QString& ours : {key::output.id(), key::patches.id()})
        values.remove(ours);
    const QStringList folders = QStringList{checker.checkout.path, setup.bazelRoot()}.filter(beyondAscii);
    const QStringList affected = folders + values.values().filter(beyondAscii);
    if (affected.isEmpty() || setup.platform().hasLatin1Locale)
        return;
    const bool isFatal = !folders.isEmpty() && setup.bazelVersion() < Version(7);
    const QString message = isFatal
                                ? Tr::tr("%1 holds letters beyond ASCII, and Bazel cannot work in such a folder.")
                                : Tr::tr("%1 holds letters beyond ASCII, which Bazel may garble on Java 18 or later.");
    checker.add({.kind = Kind::PathSpecialCharacters,
                 .severity = isFatal ? Severity::Error : Severity::Warning,
                 .message = message.arg(affected.first()),
                 .fix = Tr::tr("Use a folder with plain letters, or install the locale that Bazel needs:"),
                 .remedies = {
                     RunByHand{"sudo apt install locales && sudo localedef -i en_US -f ISO-8859-1 en_US.ISO-8859-1"}}});
}

} // namespace

void checkPaths(Checker& checker)
{
    if (!checker.setup.machine.platform)
        return;
    checkPlaces(checker);
    checkPathCharacters(checker);
    checkLetters(checker);
}

} // namespace tfw
