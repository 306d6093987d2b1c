#include "core/govern/ActionName.h"

#include "core/base/Files.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace tfw {
namespace {

/// A helper's own options differ from run to run.
QStringList withoutHelper(QStringList words)
{
    const QString program = fileNameOf(words.value(0));
    if (program == "linux-sandbox")
        return words.mid(words.indexOf("--") + 1);
    if (program == "process-wrapper") {
        words.removeFirst();
        while (words.value(0).startsWith("--"))
            words.removeFirst();
    }
    return words;
}

QString lastOutputIn(const QString& text)
{
    static const QRegularExpression output(
        R"(bazel-out/[^/\s]+/(?:bin|genfiles)/([^\s'";)]+?)(?:-\d+\.params|\.params|\.genrule_script\.sh)?(?=[\s'";)]|$))");
    QString last;
    for (const auto& match : output.globalMatch(text))
        last = match.captured(1);
    return last;
}

} // namespace

ActionName nameAction(QStringList commandLine)
{
    static const QRegularExpression source(R"(^[^\s-]\S*\.(c|cc|cpp|cxx|cu|S|s|m|mm|td|proto|mlir|pyx)$)");
    const QStringList words = withoutHelper(std::move(commandLine));
    const QString whole = words.join(' ');
    const qsizetype outputFlag = words.lastIndexOf("-o");
    const QString output = outputFlag >= 0 ? words.value(outputFlag + 1) : QString();

    QString text = words.filter(source).value(0);
    if (text.isEmpty())
        text = lastOutputIn(output.isEmpty() ? whole : output);
    if (text.isEmpty())
        text = whole.section("genrule-setup.sh;", -1).simplified().left(80);
    const QByteArray identity = (output.isEmpty() ? whole : output).toUtf8();
    return {QString::fromLatin1(QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex().left(16)), text};
}

} // namespace tfw
