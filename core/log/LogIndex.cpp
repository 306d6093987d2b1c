#include "core/log/LogIndex.h"

#include "core/base/Replacement.h"
#include "core/base/Tr.h"
#include "core/log/Ansi.h"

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
    if (first < 0 || first >= last)
        return {};
    const qint64 start = marks[first / rowsPerMark];
    QByteArrayList found;
    qint64 row = first - first % rowsPerMark;
    visitBlocks(start, marks.value((last - 1) / rowsPerMark + 1, size) - start, [&](qsizetype, QByteArrayView block) {
        visitRows(block, [&](QByteArrayView text) {
            if (row >= first && row < last)
                found.append(text.toByteArray());
            ++row;
        });
    });
    return found;
}

qint64 LogIndex::rowOf(qint64 offset) const
{
    qint64 row = 0;
    visitBlocks(offset, 1, [&](qsizetype number, QByteArrayView block) {
        row = number * rowsPerMark;
        visitRows(block,
                  [&](QByteArrayView text) { row += int(marks[number] + (text.end() - block.begin()) <= offset); });
    });
    return offset >= size ? std::max<qint64>(rowCount() - 1, 0) : row;
}

qint64 LogIndex::visitBlocks(qint64 offset, qint64 most,
                             const std::function<void(qsizetype, QByteArrayView)>& visit) const
{
    constexpr qint64 chunkSize = 256 << 10; // it stays in the processor's cache
    const qint64 goal = std::min(offset + most, size);
    const auto endOf = [this](qsizetype number) { return marks.value(number + 1, size); };
    qsizetype number = std::ranges::upper_bound(marks, offset) - marks.begin() - 1;
    QFile log(file);
    if (offset >= goal || !log.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !log.seek(marks[number]))
        return offset;
    QByteArray chunk;
    while (offset < goal) {
        const qint64 start = marks[number];
        qsizetype last = number;
        while (endOf(last) < std::min(start + chunkSize, goal))
            ++last;
        chunk.resize(endOf(last) - start);
        if (log.read(chunk.data(), chunk.size()) != chunk.size())
            break;
        for (; number <= last; ++number)
            visit(number, QByteArrayView(chunk).sliced(marks[number] - start, endOf(number) - marks[number]));
        offset = endOf(last);
    }
    return offset;
}

void LogIndex::visitRows(QByteArrayView block, const std::function<void(QByteArrayView)>& visit)
{
    while (!block.isEmpty()) {
        const qsizetype ended = rowLength(block);
        const qsizetype length = ended > 0 ? ended : block.size();
        visit(block.first(length));
        block = block.sliced(length);
    }
}

Result<> savePlainText(const LogIndex& index, const QString& target, const Task& task)
{
    Replacement file(target);
    qint64 done = 0;
    for (bool goesOn = true; goesOn && file.check() && done < index.size && !task.isCancelled();) {
        task.report(target, double(done) / double(index.size));
        const qint64 reached = index.visitBlocks(
            done, 16 << 20, [&](qsizetype, QByteArrayView block) { file.write(withoutEscapes(block)); });
        goesOn = reached != done;
        done = reached;
    }
    if (task.isCancelled())
        return fail(Task::cancellation());
    if (done < index.size && file.check())
        return fail(Tr::tr("The log became shorter while it was being saved."));
    return file.commit();
}

} // namespace tfw
