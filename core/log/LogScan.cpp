#include "core/log/LogScan.h"

#include "core/base/Tr.h"
#include "core/log/Ansi.h"
#include "core/log/BareError.h"
#include "core/log/LineRole.h"

#include <cstring>

namespace tfw {

namespace {

static_assert(RowSet::rowsPerWord == LogIndex::rowsPerMark);

/// Tells whether a text of one or many rows, without escape sequences, matches a query.
class QueryMatcher
{
public:
    explicit QueryMatcher(const LogQuery& query)
        : m_expression(query.expression())
        , m_needle(query.text.toUtf8())
        , m_folds(!query.matchesCase && m_needle.toLower() != m_needle.toUpper())
        , m_isLiteral(!query.isPattern && (query.matchesCase || m_needle.size() == query.text.size()))
    {
        if (m_folds)
            m_needle = m_needle.toLower();
    }

    bool operator()(QByteArrayView text)
    {
        if (!m_isLiteral)
            return m_expression.match(QString::fromUtf8(text)).hasMatch();
        if (m_folds)
            text = folded(text);
        return ::memmem(text.data(), std::size_t(text.size()), m_needle.constData(), std::size_t(m_needle.size()))
               != nullptr;
    }

private:
    /// In blocks of a fixed size, which compilers turn into vector code.
    QByteArrayView folded(QByteArrayView text)
    {
        constexpr qsizetype blockSize = 64;
        m_buffer.resize(text.size() + blockSize);
        char* bytes = m_buffer.data();
        std::copy(text.begin(), text.end(), bytes);
        for (char* block = bytes; block < bytes + text.size(); block += blockSize) {
            for (qsizetype i = 0; i < blockSize; ++i)
                block[i] = char(block[i] + (uchar(block[i] - 'A') < 26 ? 'a' - 'A' : 0));
        }
        return {bytes, text.size()};
    }

    QRegularExpression m_expression;
    QByteArray m_needle;
    bool m_folds;
    bool m_isLiteral;
    QByteArray m_buffer;
};

/// Calls `use` with the text as a reader sees it.
template<typename Use>
auto plainly(QByteArrayView text, Use&& use)
{
    return text.contains('\x1b') || text.contains('\r') ? use(withoutEscapes(text)) : use(text);
}

bool passes(LogFilter filter, QByteArrayView row)
{
    if (filter == LogFilter::All)
        return true;
    const LineKind kind = kindOfLine(row);
    return kind == LineKind::Error || (kind == LineKind::Warning && filter != LogFilter::Errors)
           || (kind == LineKind::Plain && filter == LogFilter::WithoutNoise);
}

/// A warning's own flag if it names one; otherwise its words, without the place, the numbers and what it quotes.
QByteArray groupOfWarning(QByteArrayView row)
{
    if (const qsizetype flag = row.lastIndexOf("[-W"); flag >= 0)
        return row.sliced(flag).toByteArray();
    const qsizetype message = std::max(row.indexOf("warning"), qsizetype(0));
    static const QRegularExpression particulars(R"(\d+|'[^']*'|‘[^’]*’|"[^"]*"|\S*/\S+)");
    return QString::fromUtf8(row.sliced(message)).remove(particulars).toUtf8();
}

void countProblem(ProblemScan& scan, QByteArray group, LineKind kind, QByteArrayView text, qint64 row)
{
    const bool overflows = !scan.groups.contains(group) && scan.groupCounts.value(kind) >= ProblemScan::mostGroups;
    if (overflows)
        group = QByteArray::number(int(kind));
    if (!scan.groups.contains(group)) {
        scan.groups.insert(group, scan.problems.size());
        ++scan.groupCounts[kind];
        scan.problems.append({kind, overflows ? Tr::tr("Others") : QString::fromUtf8(text).trimmed(), row});
    }
    ++scan.problems[scan.groups[group]].count;
}

void countError(ProblemScan& scan, const QString& line, qint64 row)
{
    const BareError error = bareErrorIn(line);
    countProblem(scan, 'E' + error.cause.toUtf8(), LineKind::Error, error.text.toUtf8(), row);
}

/// An announcement counts only if no reason follows it, and an echo only if there is no other error.
void takeError(ProblemScan& scan, const QString& line, qint64 row)
{
    const LineRole role = roleOf(line);
    if (role == LineRole::Echo && !line.contains("Build did NOT complete"))
        return;
    const std::optional<Problem> announced = std::exchange(scan.unexplained, std::nullopt);
    if (announced && (role == LineRole::Announcement || role == LineRole::Echo))
        countError(scan, announced->text, announced->firstRow);
    if (role == LineRole::Announcement)
        scan.unexplained = Problem{LineKind::Error, line, row};
    else if (role != LineRole::Echo || scan.groupCounts.value(LineKind::Error) == 0)
        countError(scan, line, row);
}

} // namespace

QRegularExpression LogQuery::expression() const
{
    return QRegularExpression(
        isPattern ? text : QRegularExpression::escape(text),
        QRegularExpression::MultilineOption
            | (matchesCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
}

RowScan RowScan::extended(const LogIndex& index, qint64 most) const
{
    RowScan scan = *this;
    QueryMatcher matches(query);
    scan.scanned = index.visitBlocks(scanned, most, [&](qsizetype number, QByteArrayView block) {
        quint64 bits = 0;
        quint64 bit = 1;
        if (query.text.isEmpty() || plainly(block, matches)) {
            LogIndex::visitRows(block, [&](QByteArrayView row) {
                if (plainly(row, [&](QByteArrayView text) {
                        return (query.text.isEmpty() || matches(text.chopped(int(text.endsWith('\n')))))
                               && passes(filter, text);
                    }))
                    bits |= bit;
                bit <<= 1U;
            });
        }
        scan.rows.setLastWord(number, bits);
    });
    return scan;
}

ProblemScan ProblemScan::extended(const LogIndex& index, qint64 most) const
{
    ProblemScan scan = *this;
    const auto take = [&](QByteArrayView text, qint64 row) {
        const LineKind kind = kindOfLine(text);
        if (kind == LineKind::Warning)
            countProblem(scan, groupOfWarning(text), kind, text, row);
        else if (kind == LineKind::Error)
            takeError(scan, QString::fromUtf8(text).trimmed(), row);
    };
    index.visitBlocks(index.marks[scannedRows / LogIndex::rowsPerMark], most,
                      [&](qsizetype number, QByteArrayView block) {
                          qint64 row = number * LogIndex::rowsPerMark;
                          LogIndex::visitRows(block, [&](QByteArrayView bytes) {
                              if (row == scan.scannedRows && row < index.wholeRows) {
                                  plainly(bytes, [&](QByteArrayView text) { take(text, row); });
                                  ++scan.scannedRows;
                              }
                              ++row;
                          });
                      });
    return scan;
}

} // namespace tfw
