#include "core/log/LineReader.h"

#include "core/log/Ansi.h"
#include "core/log/Layout.h"

#include <QIODevice>
#include <QStringDecoder>

namespace tfw {
namespace {

constexpr qsizetype longestPiece = qsizetype(32) * 1024;

class LineSplitter
{
public:
    LineSplitter(qint64 offset, const std::function<void(const RawLine&)>& take)
        : m_take(take)
        , m_offset(offset)
    {
    }

    /// Returns how much of `text` was whole lines, or pieces of very long ones.
    qsizetype feed(QByteArrayView text, bool isLast)
    {
        if (!isLast)
            m_layout = LogLayout(text);
        const bool hasReturns = text.contains('\r');
        const bool hasEscapes = text.contains('\x1b');
        m_hasLineFeeds = m_hasLineFeeds || text.chopped(int(text.endsWith('\n'))).contains('\n');
        QByteArrayView rest = text;
        while (!rest.isEmpty()) {
            QByteArrayView piece = rest.first(std::min(rest.size(), longestPiece));
            qsizetype end = piece.indexOf('\n');
            if (const qsizetype bare = hasReturns ? piece.first(end < 0 ? piece.size() : end).indexOf('\r') : -1;
                bare >= 0 && bare + 1 != end)
                end = bare;
            if (end >= 0)
                piece = piece.first(end + 1);
            else if (!isLast && piece.size() < longestPiece)
                break;
            QByteArrayView line = piece.chopped(int(end >= 0));
            line.chop(int(line.endsWith('\r')));
            hasEscapes&& line.contains('\x1b') ? join(withoutEscapes(line)) : join(line);
            // Among line feeds, a bare carriage return redraws its line, and editors do not count it.
            m_number += int(piece.endsWith('\n') || (end >= 0 && !m_hasLineFeeds));
            m_offset += piece.size();
            rest = rest.sliced(piece.size());
        }
        if (isLast)
            release();
        return text.size() - rest.size();
    }

private:
    void join(QByteArrayView line)
    {
        const auto joint = m_held.isEmpty() ? std::nullopt : m_layout.jointBetween(m_lastHeld, line);
        if (!joint)
            release();
        const bool mayContinue = m_layout.mayContinue(line) && m_held.size() < longestPiece;
        if (!joint && !mayContinue)
            return m_take({m_number, m_offset, m_layout.withoutPrefix(line)});
        if (!joint)
            m_start = {m_number, m_offset};
        m_held.append(joint.value_or(QByteArrayView())).append(m_layout.withoutPrefix(line));
        m_lastHeld = line.toByteArray();
        if (!mayContinue)
            release();
    }

    void release()
    {
        if (!m_held.isEmpty())
            m_take({m_start.number, m_start.offset, std::exchange(m_held, {})});
    }

    const std::function<void(const RawLine&)>& m_take;
    LogLayout m_layout;
    qint64 m_number = 1;
    qint64 m_offset;
    bool m_hasLineFeeds = false;
    RawLine m_start; ///< Of the wrapped line that is being put together.
    QByteArray m_held;
    QByteArray m_lastHeld;
};

} // namespace

void readLogLines(QIODevice& log, const std::function<void(const RawLine&)>& take)
{
    constexpr qint64 chunkSize = qint64(256) * 1024;
    LineSplitter splitter(log.isSequential() ? 0 : log.pos(), take);
    QByteArray chunk = log.read(chunkSize);
    const auto encoding = QStringConverter::encodingForData(chunk).value_or(QStringConverter::Utf8);
    QStringDecoder decode(encoding); // PowerShell redirects into UTF-16
    QByteArray pending;
    for (; !chunk.isEmpty(); chunk = log.read(chunkSize)) {
        pending += encoding == QStringConverter::Utf8 ? chunk : QString(decode(chunk)).toUtf8();
        pending = pending.sliced(splitter.feed(pending, false));
    }
    splitter.feed(pending, true);
}

} // namespace tfw
