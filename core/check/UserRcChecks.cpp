#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/recipe/RcLines.h"

#include <QRegularExpression>

namespace tfw {
namespace {

/// The options of an rc line of which only the last one counts, by what they set.
QMap<QString, QString> assignmentsIn(const QString& line)
{
    static const QRegularExpression variable(R"(^(?:--(?:action_env|repo_env)|(--define))[= ]([\w-]+)=(.*)$)");
    static const QRegularExpression single(
        R"(^(--python_path|--compilation_mode|--disk_cache|--copt[= ]-march)[= ](.*)$)");
    QMap<QString, QString> assignments;
    const QStringList words = splitWords(line.section(" #", 0, 0)).value_or(QStringList());
    for (qsizetype i = 1; i < words.size(); ++i) {
        QString word = words[i] == "-c" ? QString("--compilation_mode") : words[i];
        if (!word.contains('='))
            word += ' ' + words.value(i + 1);
        if (const auto match = variable.match(word); match.hasMatch())
            assignments.insert((match.captured(1) + ' ' + match.captured(2)).trimmed(), match.captured(3));
        else if (const auto other = single.match(word); other.hasMatch())
            assignments.insert(other.captured(1).replace(' ', '='), other.captured(2));
    }
    return assignments;
}

} // namespace

void checkUserRc(Checker& checker)
{
    const Checkout& checkout = checker.checkout;
    if (checkout.userRc.isEmpty() || checkout.project.rcFile.isEmpty())
        return;
    QMap<QString, QString> ours{{"--compilation_mode", "opt"}};
    const QString text = rcFileText(checker.setup);
    for (const QString& line : text.split('\n'))
        ours.insert(assignmentsIn(line));
    const QStringList activeConfigs = captureAll(text, R"(^build --config=(\S+))") << QString() << "linux";

    for (const UserRcLine& line : checkout.userRc) {
        if (!activeConfigs.contains(capture(line.text, R"(^\w+:(\S+))"))
            || (checkout.is(Trait::Addons) && line.file.endsWith(".user")))
            continue;
        const auto theirs = assignmentsIn(line.text);
        for (const auto& [name, value] : theirs.asKeyValueRange()) {
            // Bazel reads `common` lines before `build` lines, whichever file they are in.
            if (ours.contains(name) && ours[name] != value && line.text.startsWith("build")) {
                checker.add({"rc-override", Severity::Warning,
                             Tr::tr("Line %1 of %2 overrides your choice: it sets %3 to %4, not %5.")
                                 .arg(QString::number(line.number), line.file, name, value, ours[name]),
                             Tr::tr("Remove that line, unless you mean it.")});
            }
        }
    }
}

} // namespace tfw
