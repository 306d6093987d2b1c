#include "core/steps/Failure.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <csignal>

namespace tfw {

Failure explainFailure(Stage step, int status, const LogVerdict& verdict, const QString& fullDisk)
{
    const QString failed = Tr::tr("The %1 step failed: %2");
    const auto known = [&](const FailureKind& kind, const QString& evidence) {
        return Failure{
            {(failed.arg(titleOf(step), kind.cause) + '\n' + evidence).trimmed(), kind.fix}, kind.id, verdict.line()};
    };
    if (!fullDisk.isEmpty())
        return known(failureKind(Kind::DiskFull), Tr::tr("The disk of %1 had no room left.").arg(fullDisk));
    if (!verdict.diagnoses.isEmpty())
        return known(verdict.diagnoses.first().kind, abridged(verdict.line().text));
    if (status == 128 + SIGILL)
        return known(failureKind(Kind::IllegalInstruction), {});
    if (verdict.firstError.number > 0)
        return {{Tr::tr("The %1 step failed, for no cause that tfwizard knows. Its first error:\n%2")
                     .arg(titleOf(step), abridged(verdict.firstError.text)),
                 Tr::tr("Fix that and resume: what was compiled is kept.")},
                {},
                verdict.firstError};
    return {
        {Tr::tr("The %1 step ended with status %2.").arg(titleOf(step)).arg(status), Tr::tr("The log may say why.")}};
}

} // namespace tfw
