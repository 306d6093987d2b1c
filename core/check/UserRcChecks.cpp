#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/profile/RcFile.h"
#include "core/recipe/RcLines.h"

namespace tfw {
namespace {

/// What holds once the last one has won. Other configurations than the build's own are left aside.
QMap<QString, QString> assignmentsOfBuild(const QString& text)
{
    QMap<QString, QString> all;
    for (const RcLine& line : parseRc(text)) {
        if (QStringList{"build", "build:opt", "build:cuda"}.contains(line.command))
            all.insert(assignmentsIn(line));
    }
    return all;
}

void checkImported(Checker& checker, const QMap<QString, QString>& ours)
{
    const auto imported = assignmentsOfBuild(checker.setup.profile.importedRc.join('\n'));
    for (const auto& [name, value] : imported.asKeyValueRange()) {
        if (ours.value(name) != value)
            checker.add(
                {.kind = Kind::ImportedRcChanged,
                 .severity = Severity::Note,
                 .message =
                     ours.contains(name)
                         ? Tr::tr("The imported file sets %1 to %2, and this build sets it to %3.")
                               .arg(name, value, ours[name])
                         : Tr::tr("The imported file sets %1 to %2, and this build leaves it out.").arg(name, value)});
    }
}

} // namespace

void checkUserRc(Checker& checker)
{
    const Checkout& checkout = checker.checkout;
    if ((checkout.userRc.isEmpty() && checker.setup.profile.importedRc.isEmpty()) || checkout.project.rcFile.isEmpty())
        return;
    QMap<QString, QString> ours{{"--compilation_mode", "opt"}};
    const QString text = rcFileText(checker.setup);
    ours.insert(assignmentsOfBuild(text));
    checkImported(checker, ours);
    ours.remove("--jobs"); // the governor has its own
    const QStringList activeConfigs = captureAll(text, R"(^build --config=(\S+))") << QString() << "linux";

    for (const UserRcLine& line : checkout.userRc) {
        if (!activeConfigs.contains(capture(line.text, R"(^\w+:(\S+))"))
            || (checkout.has(Trait::IgnoresUserRc) && line.file.endsWith(".user")))
            continue;
        const auto theirs = assignmentsIn(parseRc(line.text).first());
        for (const auto& [name, value] : theirs.asKeyValueRange()) {
            // Bazel reads `common` lines before `build` lines, whichever file they are in.
            if (ours.contains(name) && ours[name] != value && line.text.startsWith("build")) {
                checker.add({.kind = Kind::RcOverride,
                             .severity = Severity::Warning,
                             .message = Tr::tr("Line %1 of %2 overrides your choice: it sets %3 to %4, not %5.")
                                            .arg(QString::number(line.number), line.file, name, value, ours[name]),
                             .fix = Tr::tr("Remove that line, unless you mean it.")});
            }
        }
    }
}

} // namespace tfw
