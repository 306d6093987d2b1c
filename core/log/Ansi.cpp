#include "core/log/Ansi.h"

namespace tfw {

qsizetype escapeLength(QByteArrayView text)
{
    if (text.size() < 2 || text[1] != '[')
        return 1;
    qsizetype end = 2;
    while (end < text.size() && text[end] >= ' ' && text[end] <= '?')
        ++end;
    return end < text.size() && text[end] >= '@' ? end + 1 : end;
}

QByteArray withoutEscapes(QByteArrayView text)
{
    QByteArray plain(text.size(), Qt::Uninitialized);
    char* end = plain.data();
    while (!text.isEmpty()) {
        const qsizetype escape = text.indexOf('\x1b');
        const qsizetype length = escape < 0 ? text.size() : escape;
        end = std::copy_n(text.data(), length, end);
        text = text.sliced(escape < 0 ? length : length + escapeLength(text.sliced(length)));
    }
    plain.truncate(end - plain.constData());
    if (plain.contains('\r'))
        plain.removeIf([](char character) { return character == '\r'; });
    return plain;
}

QList<StyledText> styledRuns(QByteArrayView line)
{
    QList<StyledText> runs;
    StyledText style;
    while (!line.isEmpty()) {
        if (line.front() != '\x1b') {
            const qsizetype length = line.contains('\x1b') ? line.indexOf('\x1b') : line.size();
            style.text = QString::fromUtf8(line.first(length)).remove('\r').remove('\n').replace('\t', "    ");
            runs.append(style);
            line = line.sliced(length);
            continue;
        }
        const QByteArrayView escape = line.first(escapeLength(line));
        line = line.sliced(escape.size());
        if (!escape.endsWith('m'))
            continue;
        const QByteArrayList parameters = escape.sliced(2).chopped(1).toByteArray().split(';');
        for (qsizetype i = 0; i < parameters.size(); ++i) {
            const int code = parameters[i].toInt();
            if (code == 38 || code == 48) // a colour of a wider palette follows, in one number or three
                i += parameters.value(i + 1) == "2" ? 4 : 2;
            if (code == 0)
                style = {};
            else if (code == 1 || code == 22)
                style.isBold = code == 1;
            else if (code / 10 == 3 || code / 10 == 9)
                style.colour = code % 10 <= int(AnsiColour::Cyan) ? AnsiColour(code % 10) : AnsiColour::Default;
        }
    }
    return runs;
}

} // namespace tfw
