#include "core/log/FailedCommand.h"

#include "core/base/Text.h"
#include "core/log/Ansi.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace tfw {

std::optional<Command> failedCommandAt(const QString& logFile, qint64 offset)
{
    static const QRegularExpression printed(R"(\A.*\n +\(cd (.+) && \\\n +exec env - \\\n((?:.* \\\n)*+.*)\)\n)");
    static const QRegularExpression assignment(R"(^\w+=)");
    constexpr qint64 longest = 1 << 20;
    QFile log(logFile);
    if (!log.open(QIODevice::ReadOnly) || !log.seek(offset))
        return std::nullopt;
    const QRegularExpressionMatch match = printed.match(QString::fromUtf8(withoutEscapes(log.read(longest))));
    const QString folder = splitWords(match.captured(1)).value_or(QStringList()).join(' ');
    QStringList words = splitWords(match.captured(2).remove("\\\n")).value_or(QStringList());
    Environment environment;
    while (words.value(0).contains(assignment)) {
        const QString variable = words.takeFirst();
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }
    if (words.isEmpty())
        return std::nullopt;
    const QString program = words.takeFirst();
    return Command{program.contains('/') ? QDir(folder).filePath(program) : program, words, environment, folder};
}

} // namespace tfw
