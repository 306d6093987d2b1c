#include "core/base/Text.h"

#include "core/base/Lists.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace tfw {

QString capture(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

QStringList captureAll(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

QStringList splitList(const QString& text)
{
    static const QRegularExpression separator(R"([\s,;]+)", QRegularExpression::UseUnicodePropertiesOption);
    return text.split(separator, Qt::SkipEmptyParts);
}

std::optional<QStringList> splitWords(const QString& text)
{
    QStringList words;
    bool inWord = false;
    QChar quote;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        if (quote.isNull() && character.isSpace()) {
            inWord = false;
            continue;
        }
        if (!inWord)
            words.append(QString());
        inWord = true;
        if (character == '\\' && i + 1 < text.size())
            words.last() += text[++i];
        else if (character == quote)
            quote = QChar();
        else if (quote.isNull() && (character == '"' || character == '\''))
            quote = character;
        else
            words.last() += character;
    }
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

QString quoteWord(const QString& word)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    if (plain.match(word).hasMatch())
        return word;
    // Bazel honours a backslash inside single quotes and the shell does not, so both kinds go outside them.
    static const QRegularExpression special(R"((['\\]))");
    return '\'' + QString(word).replace(special, R"('\\1')") + '\'';
}

QString joinWords(const QStringList& words)
{
    return mapped(words, quoteWord).join(' ');
}

QString abridged(const QString& line, qsizetype most)
{
    if (line.size() <= most)
        return line;
    const QString start = line.first(most / 3);
    const QString end = line.last(most - start.size());
    return start.left(start.lastIndexOf(' ')) + " … " + end.mid(end.indexOf(' ') + 1);
}

QString durationText(std::chrono::milliseconds duration)
{
    const qint64 seconds = std::chrono::duration_cast<std::chrono::seconds>(duration).count();
    if (seconds >= 3600)
        return Tr::tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60, 2, 10, QChar('0'));
    if (seconds >= 60)
        return Tr::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    return Tr::tr("%1 s").arg(seconds);
}

} // namespace tfw
