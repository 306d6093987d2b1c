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

} // namespace tfw
