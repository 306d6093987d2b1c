#include "core/log/LogIndex.h"

#include <QFile>

namespace tfw {
namespace {

/// The length of the row at the start of `text`; 0 if it has not ended.
qsizetype rowLength(QByteArrayView text)
{
    const qsizetype lineEnd = text.first(std::min<qsizetype>(text.size(), LogIndex::longestRow)).indexOf('\n');
    if (lineEnd >= 0 || text.size() <= LogIndex::longestRow)
        return lineEnd + 1;
    qsizetype length = LogIndex::longestRow;
    while (length > LogIndex::longestRow - 3 && (text[length] & 0xc0) == 0x80) // not within a character
        --length;
    return length;
}

} // namespace

LogIndex LogIndex::extended(qint64 most) const
{
    constexpr qint64 chunkSize = 1 << 20;
    LogIndex index = *this;
    QFile log(file);
    if (!log.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return index;
    for (const qint64 end = std::min(log.size(), size + most); index.size < end && log.seek(index.openRowStart);) {
        const QByteArray chunk = log.read(std::min(chunkSize, end - index.openRowStart));
        if (index.openRowStart + chunk.size() <= index.size)
            break;
        index.size = index.openRowStart + chunk.size();
        QByteArrayView rest = chunk;
        while (const qsizetype length = rowLength(rest)) {
            rest = rest.sliced(length);
            index.openRowStart += length;
            if (++index.wholeRows % rowsPerMark == 0)
                index.marks.append(index.openRowStart);
        }
    }
    return index;
}

QByteArrayList LogIndex::rows(qint64 first, qint64 count) const
{
    const qint64 last = std::min(first + count, rowCount());
    QFile log(file);
    if (first >= last || !log.open(QIODevice::ReadOnly) || !log.seek(marks[first / rowsPerMark]))
        return {};
    // A few bytes more, by which a piece of a long line is told from a row that has not ended.
    const qint64 end = std::min(marks.value((last - 1) / rowsPerMark + 1, size) + 4, size);
    const QByteArray bytes = log.read(end - log.pos());
    QByteArrayView rest = bytes;
    QByteArrayList found;
    for (qint64 row = first - first % rowsPerMark; row < last && !rest.isEmpty(); ++row) {
        const qsizetype length = rowLength(rest) > 0 ? rowLength(rest) : rest.size();
        if (row >= first)
            found.append(rest.first(length).toByteArray());
        rest = rest.sliced(length);
    }
    return found;
}

} // namespace tfw
