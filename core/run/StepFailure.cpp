#include "core/run/StepFailure.h"

#include "core/base/Tr.h"
#include "core/log/Ansi.h"

#include <QFile>
#include <QRegularExpression>

namespace tfw {

Error explainFailure(StepKind step, int status, const QString& logFile, qint64 offset)
{
    static const QRegularExpression diagnostic(R"((^|: |\w)(fatal )?[Ee]rror: |undefined (reference|symbol))");
    QString announced;
    QString detail;
    QFile log(logFile);
    if (log.open(QIODevice::ReadOnly) && log.seek(offset)) {
        while (!log.atEnd() && detail.isEmpty()) {
            const QString line = QString::fromUtf8(withoutEscapes(log.readLine(4096))).trimmed();
            if (line.startsWith("ERROR: "))
                announced = announced.isEmpty() ? line.left(300) : announced;
            else if (line.contains(diagnostic))
                detail = line.left(300);
        }
    }
    const QString first = detail.isEmpty() ? announced : detail;
    return {first.isEmpty() ? Tr::tr("The %1 step ended with status %2.").arg(titleOf(step)).arg(status)
                            : Tr::tr("The %1 step failed: %2").arg(titleOf(step), first),
            Tr::tr("Fix that and resume: what was compiled is kept.")};
}

} // namespace tfw
