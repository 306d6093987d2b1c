#include "core/log/Diagnosis.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/log/Ansi.h"
#include "core/log/Defect.h"
#include "core/log/Keywords.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace tfw {

namespace {

/// Most of a long log is warnings, the source that they quote, and progress. None of that names a cause, however it
/// reads.
bool isChatter(QByteArrayView line)
{
    static const Keywords marks({": warning: ", ": warning #", ": note: ", "In file included from ",
                                 "                 from ", "] Compiling ", ": In function", ": In member",
                                 ": In instantiation", ": In constructor", ":   required from", "tfwizard: ",
                                 // Only tfwizard passes this flag, and it goes on without.
                                 "Unrecognized option: --experimental_local_retries_on_crash"});
    const qsizetype bar = line.first(std::min<qsizetype>(line.size(), 48)).indexOf(" | ");
    const bool quotesSource = bar >= 5 && line.first(bar).contains(' ')
                              && (line[bar - 1] == ' ' || (line[bar - 1] >= '0' && line[bar - 1] <= '9'));
    return quotesSource || !marks.foundIn(line).isEmpty();
}

struct Rule
{
    enum class Weight { AnyError, Sure, Likely };

    Weight weight;
    QRegularExpression pattern;
    const FailureKind* kind = nullptr;
};

/// A defect's row explains better than its kind's.
const QList<FailureKind>& explainedDefects()
{
    static const QList<FailureKind> all = mapped(defects(), [](const Defect& defect) {
        return FailureKind{
            .id = defect.kind, .cause = defect.cause, .fix = defect.fix, .sure = defect.shows, .defect = defect.id};
    });
    return all;
}

/// In the order in which they claim a line.
const QList<Rule>& rules()
{
    static const QList<Rule> all = [] {
        using Weight = Rule::Weight;
        QList<Rule> list;
        for (const char* pattern :
             {"ERROR: ", R"((^|: |\s)error: )", "Error: ", R"(Error in \w+: )", "undefined (reference|symbol)"})
            list.append({Weight::AnyError, QRegularExpression(QString::fromLatin1(pattern))});
        for (const FailureKind& defect : explainedDefects()) {
            for (const QString& pattern : defect.sure)
                list.append({Weight::Sure, QRegularExpression(pattern), &defect});
        }
        for (const Weight weight : {Weight::Sure, Weight::Likely}) {
            for (const FailureKind& kind : failureKinds()) {
                for (const QString& pattern : weight == Weight::Sure ? kind.sure : kind.likely)
                    list.append(
                        {weight, QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), &kind});
            }
        }
        return list;
    }();
    return all;
}

class Diagnostician
{
public:
    explicit Diagnostician(qint64 offset)
        : m_offset(offset)
    {
    }

    /// Returns how much of `text` was whole lines, or pieces of very long ones.
    qsizetype feed(QByteArrayView text, bool isLast)
    {
        constexpr qsizetype longestPiece = qsizetype(32) * 1024;
        QByteArrayView rest = text;
        while (!rest.isEmpty()) {
            QByteArrayView piece = rest.first(std::min(rest.size(), longestPiece));
            if (const qsizetype end = piece.indexOf('\n'); end >= 0)
                piece = piece.first(end + 1);
            else if (!isLast && piece.size() < longestPiece)
                break;
            piece.contains('\x1b') ? read(withoutEscapes(piece)) : read(piece);
            m_number += int(piece.endsWith('\n'));
            m_offset += piece.size();
            rest = rest.sliced(piece.size());
        }
        return text.size() - rest.size();
    }

    LogVerdict verdict() const
    {
        LogVerdict verdict{m_sure, m_detail.number > 0 ? m_detail : m_announcement};
        for (const Diagnosis& diagnosis : m_sure.isEmpty() && m_hasFailedFetch ? m_likely + m_ofMirrors : m_likely)
            add(verdict.diagnoses, diagnosis);
        return verdict;
    }

private:
    void read(QByteArrayView bytes)
    {
        static const Keywords keywords(
            mapped(rules(), [](const Rule& rule) { return requiredText(rule.pattern.pattern()); }),
            Qt::CaseInsensitive);
        const auto candidates = keywords.foundIn(bytes);
        if (candidates.isEmpty() || isChatter(bytes))
            return;
        const LogLine line{m_number, m_offset, QString::fromUtf8(bytes).trimmed()};
        // A mirror that fails is harmless unless the whole download does.
        const bool isMirror = line.text.contains("WARNING: Download from");
        m_hasFailedFetch = m_hasFailedFetch || line.text.contains("error occurred during the fetch");
        LogLine& firstError = line.text.contains("ERROR: ") ? m_announcement : m_detail;
        for (const int index : candidates) {
            const Rule& rule = rules()[index];
            if (rule.kind && line.text.contains(rule.pattern))
                return add(isMirror ? m_ofMirrors : listFor(rule.weight), {*rule.kind, line});
            if (!rule.kind && !isMirror && firstError.number == 0 && line.text.contains(rule.pattern))
                firstError = line;
        }
    }

    QList<Diagnosis>& listFor(Rule::Weight weight) { return weight == Rule::Weight::Sure ? m_sure : m_likely; }

    static void add(QList<Diagnosis>& list, const Diagnosis& diagnosis)
    {
        if (std::ranges::none_of(list, [&](const Diagnosis& known) { return known.kind.id == diagnosis.kind.id; }))
            list.append(diagnosis);
    }

    qint64 m_number = 1;
    qint64 m_offset;
    QList<Diagnosis> m_sure;
    QList<Diagnosis> m_likely;
    QList<Diagnosis> m_ofMirrors;
    bool m_hasFailedFetch = false;
    LogLine m_detail;
    LogLine m_announcement;
};

} // namespace

const QList<FailureKind>& failureKinds()
{
    static const auto table = objectsOf(jsonTable("failures"), [](const QJsonObject& row) {
        return FailureKind{.id = kindNamed(row["kind"].toString()),
                           .cause = tableText(row["cause"].toString()),
                           .fix = tableText(row["fix"].toString()),
                           .sure = stringsOf(row["sure"]),
                           .likely = stringsOf(row["likely"])};
    });
    return table;
}

const FailureKind& failureKind(Kind id)
{
    const FailureKind* kind = findBy(failureKinds(), &FailureKind::id, id);
    if (!kind)
        qFatal("failures.json has no row %s", qPrintable(nameOf(id)));
    return *kind;
}

QJsonObject toJson(const LogVerdict& verdict)
{
    const auto diagnosisJson = [](const Diagnosis& one) {
        return QJsonObject{{"kind", nameOf(one.kind.id)},
                           {"line", one.line.number},
                           {"text", one.line.text},
                           {"cause", one.kind.cause},
                           {"fix", one.kind.fix}};
    };
    QJsonObject object{{"diagnoses", jsonArray(verdict.diagnoses, diagnosisJson)}};
    if (verdict.firstError.number > 0)
        object["first_error"] = QJsonObject{{"line", verdict.firstError.number}, {"text", verdict.firstError.text}};
    return object;
}

LogVerdict diagnose(QIODevice& log)
{
    constexpr qint64 chunkSize = qint64(256) * 1024;
    Diagnostician diagnostician(log.isSequential() ? 0 : log.pos());
    QByteArray chunk = log.read(chunkSize);
    const auto encoding = QStringConverter::encodingForData(chunk).value_or(QStringConverter::Utf8);
    QStringDecoder decode(encoding); // PowerShell redirects into UTF-16
    QByteArray pending;
    for (; !chunk.isEmpty(); chunk = log.read(chunkSize)) {
        pending += encoding == QStringConverter::Utf8 ? chunk : QString(decode(chunk)).toUtf8();
        pending = pending.sliced(diagnostician.feed(pending, false));
    }
    diagnostician.feed(pending, true);
    return diagnostician.verdict();
}

LogVerdict diagnoseText(const QString& text)
{
    QBuffer log;
    log.setData(text.toUtf8());
    log.open(QIODevice::ReadOnly);
    return diagnose(log);
}

LogVerdict diagnoseFile(const QString& path, qint64 offset)
{
    QFile log(path);
    return log.open(QIODevice::ReadOnly) && log.seek(offset) ? diagnose(log) : LogVerdict();
}

} // namespace tfw
