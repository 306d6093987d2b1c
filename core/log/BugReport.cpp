#include "core/log/BugReport.h"

#include "core/base/Redaction.h"
#include "core/log/Ansi.h"

#include <QFile>
#include <QSysInfo>

namespace tfw {

namespace {

/// Whole lines around `line`, or the last ones where there is none.
QStringList excerptOf(const QString& logFile, const LogLine& line)
{
    constexpr qint64 reach = 32 << 10;
    constexpr int linesBefore = 12;
    constexpr int linesAfter = 18;
    QFile log(logFile);
    const qint64 centre = line.number > 0 ? line.offset : log.size();
    if (!log.open(QIODevice::ReadOnly) || !log.seek(std::max<qint64>(centre - reach, 0)))
        return {line.text};
    const auto linesOf = [](const QByteArray& bytes) {
        return QString::fromUtf8(withoutEscapes(bytes)).split('\n', Qt::SkipEmptyParts);
    };
    const QStringList before = linesOf(log.read(centre - log.pos())).mid(centre > reach ? 1 : 0);
    return before.last(std::min<qsizetype>(before.size(), linesBefore)) + linesOf(log.read(reach)).mid(0, linesAfter);
}

} // namespace

QString bugReport(const LogVerdict& verdict, const QString& logFile, const QStringList& facts)
{
    QStringList lines{"### Build failure: "
                          + (verdict.diagnoses.isEmpty() ? QString("unknown cause") : nameOf(verdict.kind())),
                      QString()};
    for (const Diagnosis& diagnosis : verdict.diagnoses)
        lines.append(QString("- %1 (`%2`, %3)")
                         .arg(diagnosis.kind.cause, nameOf(diagnosis.kind.id), nameOf(diagnosis.certainty)));
    for (const QString& fact : verdict.failure.toLines() + facts)
        lines.append("- " + fact);
    lines << QString("- Reported from %1, %2, by tfwizard " TFWIZARD_VERSION)
                 .arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture())
          << QString() << "````text" << excerptOf(logFile, verdict.line()) << "````";
    // Cut afterwards, or half a secret might no longer be recognised.
    lines = anonymised(lines.join('\n')).split('\n');
    for (QString& line : lines) {
        if (line.size() > 600)
            line = line.first(300) + " [...] " + line.last(290);
    }
    return lines.join('\n') + '\n';
}

} // namespace tfw
