#include "core/log/Diagnosis.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/log/Ansi.h"

#include <QRegularExpression>

namespace tfw {
namespace {

QRegularExpression anyOf(const QStringList& patterns)
{
    return QRegularExpression(patterns.isEmpty() ? QString("(?!)") : patterns.join('|'),
                              QRegularExpression::DontCaptureOption);
}

/// Most of a long log is warnings, the source that they quote, and progress. None of that names a cause, however it
/// reads.
bool isChatter(QByteArrayView line)
{
    const qsizetype bar = line.first(std::min<qsizetype>(line.size(), 40)).indexOf(" | ");
    return bar >= 0 || line.contains(": warning: ") || line.contains(": note: ")
           || line.contains("WARNING: Download from") || line.contains("In file included from ")
           || line.startsWith("                 from ") || line.contains("] Compiling ") || line.contains(": In ")
           || line.contains(":   required from") || line.contains("tfwizard: ");
}

class Diagnostician
{
public:
    void read(qint64 number, const QString& line)
    {
        static const QRegularExpression detail(
            R"((^|: |\s)(fatal )?error: |Error: |Error in \w+: |undefined (reference|symbol))");
        if (m_detail.number == 0 && !line.contains("ERROR: ") && line.contains(detail))
            m_detail = {number, line};
        if (m_announcement.number == 0 && line.contains("ERROR: "))
            m_announcement = {number, line};

        struct Matcher
        {
            const FailureKind* kind;
            QRegularExpression sure;
            QRegularExpression likely;
        };
        static const auto matchers = mapped(failureKinds(), [](const FailureKind& kind) {
            return Matcher{&kind, anyOf(kind.sure), anyOf(kind.likely)};
        });
        for (const bool isSure : {true, false}) {
            for (const Matcher& matcher : matchers) {
                if (!(isSure ? matcher.sure : matcher.likely).match(line).hasMatch())
                    continue;
                add(isSure ? m_sure : m_likely, {*matcher.kind, {number, line}});
                return;
            }
        }
    }

    LogVerdict verdict() const
    {
        LogVerdict verdict{m_sure, m_detail.number > 0 ? m_detail : m_announcement};
        for (const Diagnosis& diagnosis : m_likely)
            add(verdict.diagnoses, diagnosis);
        return verdict;
    }

private:
    static void add(QList<Diagnosis>& list, const Diagnosis& diagnosis)
    {
        if (!findBy(
                list, [](const Diagnosis& known) { return known.kind.id; }, diagnosis.kind.id))
            list.append(diagnosis);
    }

    QList<Diagnosis> m_sure;
    QList<Diagnosis> m_likely;
    LogLine m_detail;
    LogLine m_announcement;
};

} // namespace

const QList<FailureKind>& failureKinds()
{
    static const auto table = objectsOf(jsonTable("failures"), [](const QJsonObject& row) {
        return FailureKind{row["kind"].toString(), row["cause"].toString(), row["fix"].toString(),
                           stringsOf(row["sure"]), stringsOf(row["likely"])};
    });
    return table;
}

LogVerdict diagnose(QIODevice& log)
{
    Diagnostician diagnostician;
    std::array<char, 8192> buffer{}; // a longer line is read in pieces
    qint64 number = 1;
    for (qint64 length = 0; (length = log.readLine(buffer.data(), buffer.size())) > 0;) {
        const QByteArrayView raw(buffer.data(), length);
        const QByteArray plain =
            raw.contains('\x1b') ? withoutEscapes(raw) : QByteArray::fromRawData(raw.data(), raw.size());
        if (!isChatter(plain))
            diagnostician.read(number, QString::fromUtf8(plain).trimmed());
        number += raw.endsWith('\n') ? 1 : 0;
    }
    return diagnostician.verdict();
}

} // namespace tfw
