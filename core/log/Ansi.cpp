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
    QByteArray plain;
    plain.reserve(text.size());
    qsizetype from = 0;
    for (qsizetype at = 0; at < text.size();) {
        if (text[at] != '\x1b' && text[at] != '\r') {
            ++at;
            continue;
        }
        plain.append(text.sliced(from, at - from));
        at += text[at] == '\r' ? 1 : escapeLength(text.sliced(at));
        from = at;
    }
    return plain.append(text.sliced(from));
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
        for (const QByteArray& parameter : escape.sliced(2).chopped(1).toByteArray().split(';')) {
            const int code = parameter.toInt();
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
