#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/check/Trials.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tfw {
namespace {

/// How sure it is that a label names nothing. Only Bazel can tell for certain, and that takes it minutes.
enum class Absence { None, Likely, Certain };

Absence absenceOf(const QString& label, const QString& checkout)
{
    static const QRegularExpression form(R"(\A//([^:]*)(?::(.+))?\z)");
    const QRegularExpressionMatch parts = form.match(label);
    if (!parts.hasMatch())
        return Absence::None;
    const QString folder = checkout + '/' + parts.captured(1);
    if (folder.endsWith("/..."))
        return QFileInfo(parentOf(folder)).isDir() ? Absence::None : Absence::Certain;
    if (!QFileInfo(folder + "/BUILD").isFile() && !QFileInfo(folder + "/BUILD.bazel").isFile())
        return Absence::Certain;

    const QString name = parts.hasCaptured(2) ? parts.captured(2) : fileNameOf(folder);
    if (QStringList{"all", "*", "all-targets"}.contains(name) || QFileInfo::exists(folder + '/' + name))
        return Absence::None;
    // A macro or a rule makes further names around the one that it is given.
    const QString rules = textOf(folder + "/BUILD") + textOf(folder + "/BUILD.bazel");
    const auto isPartOfName = [&](const QString& declared) { return name.contains(declared); };
    if (rules.contains(name) || std::ranges::any_of(captureAll(rules, R"(\bname\s*=\s*["']([^"'%{]+))"), isPartOfName))
        return Absence::None;
    return rules.contains(QRegularExpression(R"(\bload\(|\bfor\b)")) ? Absence::Likely : Absence::Certain;
}

bool isTestLabel(const QString& label, const QString& checkout)
{
    const QString folder = checkout + '/' + label.section(':', 0, 0).mid(2);
    const QString rules = textOf(folder + "/BUILD") + textOf(folder + "/BUILD.bazel");
    const QString name = label.section(':', 1);
    return name.endsWith("_test")
           || captureAll(rules, R"(^\w*test(?:_suite)?\(\s*name\s*=\s*["']([^"']+))").contains(name);
}

Trial onlyBuiltTests(const Setup& setup)
{
    const auto complaint = [labels = setup[key::targets], checkout = setup.checkout.path] {
        QStringList tests = labels;
        tests.removeIf([&](const QString& label) { return !isTestLabel(label, checkout); });
        return tests.join(", ");
    };
    return inspection("tests " + setup.checkout.path + ' ' + joinWords(setup[key::targets]), complaint,
                      {.kind = Kind::TestOnlyBuilt,
                       .severity = Severity::Note,
                       .message = Tr::tr("%1 is a test, which a build only compiles."),
                       .fix = Tr::tr("To run it too, test instead of building."),
                       .option = key::targets.id()});
}

} // namespace

QList<Trial> targetTrials(const Setup& setup)
{
    const QStringList labels = setup[key::targets];
    const auto trial = [&](Absence absence, Severity severity, const QString& message) {
        const auto complaint = [labels, absence, checkout = setup.checkout.path] {
            QStringList absent = labels;
            absent.removeIf([&](const QString& label) { return absenceOf(label, checkout) != absence; });
            return absent.join(", ");
        };
        return inspection(QStringList{nameOf(severity), setup.checkout.path, joinWords(labels)}.join(' '), complaint,
                          {.kind = Kind::BadBuildCommand,
                           .severity = severity,
                           .message = message,
                           .fix = Tr::tr("Check the spelling against the package's BUILD file."),
                           .option = key::targets.id()});
    };
    if (labels.isEmpty())
        return {};
    return {trial(Absence::Certain, Severity::Error, Tr::tr("The checkout has no target %1.")),
            trial(Absence::Likely, Severity::Warning,
                  Tr::tr("No BUILD file names the target %1, so it exists only if a macro makes it.")),
            onlyBuiltTests(setup)};
}

} // namespace tfw
