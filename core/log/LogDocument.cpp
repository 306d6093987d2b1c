#include "core/log/LogDocument.h"

#include "core/base/Background.h"

#include <QFileInfo>

namespace tfw {

namespace {

constexpr qint64 scanBatch = 16 << 20;

} // namespace

LogDocument::LogDocument(const QString& file, QObject* parent)
    : QObject(parent)
    , m_index{file}
{
    m_poll.setInterval(std::chrono::milliseconds(400));
    connect(&m_poll, &QTimer::timeout, this, [this] { m_isWorking ? void() : extendIndex(); });
    m_poll.start();
    extendIndex();
}

std::function<QByteArrayList(qint64, qint64)> LogDocument::reader() const
{
    return [index = m_index, shown = isFiltered() ? std::optional(m_shown.rows) : std::nullopt](qint64 first,
                                                                                                qint64 count) {
        if (!shown)
            return index.rows(first, count);
        QByteArrayList found;
        QByteArrayList block;
        qint64 blockStart = -1;
        for (qint64 place = first; place < std::min(first + count, shown->count()); ++place) {
            const qint64 row = shown->rowAt(place);
            if (const qint64 start = row - row % LogIndex::rowsPerMark; std::exchange(blockStart, start) != start)
                block = index.rows(start, LogIndex::rowsPerMark);
            found.append(block.value(row - blockStart));
        }
        return found;
    };
}

void LogDocument::setFilter(LogFilter filter)
{
    if (filter == this->filter())
        return;
    m_shown = {filter};
    m_found = {filter, query()};
    ++m_generation;
    emit rowsChanged();
    emit matchesChanged();
    work();
}

void LogDocument::setQuery(const LogQuery& query)
{
    if (query == this->query())
        return;
    m_found = {filter(), query};
    ++m_generation;
    emit matchesChanged();
    work();
}

/// One batch at a time, the most wanted first.
void LogDocument::work()
{
    if (m_isWorking)
        return;
    if (isFiltered() && m_shown.scanned < m_index.size)
        extend(&LogDocument::m_shown, &LogDocument::rowsChanged);
    else if (isSearching())
        extend(&LogDocument::m_found, &LogDocument::matchesChanged);
    else if (!m_hasCaughtUp)
        extendIndex();
    else if (m_problems.scannedRows < m_index.wholeRows)
        extend(&LogDocument::m_problems, &LogDocument::problemsChanged);
}

void LogDocument::extendIndex()
{
    m_isWorking = true;
    const qint64 batch = m_index.size == 0 ? 1 << 20 : 4 * scanBatch; // the first screen comes at once
    const auto next = [index = m_index, batch] {
        return (QFileInfo(index.file).size() < index.size ? LogIndex{index.file} : index).extended(batch);
    };
    inBackground(this, next, [this, batch](const LogIndex& index) {
        const qint64 gained = index.size - std::exchange(m_index, index).size;
        m_isWorking = false;
        m_hasCaughtUp = gained >= 0 && gained < batch;
        if (gained < 0) { // it was replaced
            m_shown = {filter()};
            m_found = {filter(), query()};
            m_problems = {};
            emit problemsChanged();
        }
        if (gained != 0)
            emit rowsChanged();
        work();
    });
}

template<typename Scan>
void LogDocument::extend(Scan LogDocument::*scan, void (LogDocument::*signal)())
{
    m_isWorking = true;
    const auto next = [before = this->*scan, index = m_index] { return before.extended(index, scanBatch); };
    inBackground(this, next, [this, scan, signal, generation = m_generation](const Scan& after) {
        m_isWorking = false;
        // The file has gone or shrunk, which the next look sees to.
        const bool isStuck = after.progress() == (this->*scan).progress();
        if (generation == m_generation) {
            this->*scan = after;
            emit(this->*signal)();
        }
        if (!isStuck || generation != m_generation)
            work();
    });
}

} // namespace tfw
