#include "core/run/StepFailure.h"

#include "core/base/Tr.h"
#include "core/log/Diagnosis.h"

#include <QFile>

#include <csignal>

namespace tfw {

Error explainFailure(StepKind step, int status, const QString& logFile, qint64 offset)
{
    constexpr int longestQuote = 300;
    QFile log(logFile);
    const LogVerdict verdict = log.open(QIODevice::ReadOnly) && log.seek(offset) ? diagnose(log) : LogVerdict();
    const QString failed = Tr::tr("The %1 step failed: %2");
    if (!verdict.diagnoses.isEmpty()) {
        const auto& [kind, line] = verdict.diagnoses.first();
        return {failed.arg(titleOf(step), kind.cause) + '\n' + line.text.right(longestQuote), kind.fix};
    }
    const QString resume = Tr::tr("Fix that and resume: what was compiled is kept.");
    if (verdict.firstError.number > 0)
        return {failed.arg(titleOf(step), verdict.firstError.text.left(longestQuote)), resume};
    if (status == 128 + SIGILL)
        return {failed.arg(titleOf(step), Tr::tr("it met an instruction that this CPU lacks.")),
                Tr::tr("Build for the CPU that will run it.")};
    return {Tr::tr("The %1 step ended with status %2.").arg(titleOf(step)).arg(status), Tr::tr("The log may say why.")};
}

} // namespace tfw
