#include "core/log/Diagnosis.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/log/Clues.h"
#include "core/log/Reasoning.h"

#include <QBuffer>
#include <QFile>

namespace tfw {

QString LogVerdict::outcomeText() const
{
    switch (outcome) {
    case LogOutcome::Unknown: break;
    case LogOutcome::Succeeded: return Tr::tr("The log shows no failure.");
    case LogOutcome::Interrupted: return Tr::tr("The build was stopped before it ended.");
    case LogOutcome::Failed: return Tr::tr("This is no failure that tfwizard knows. Its first error:");
    }
    return Tr::tr("Nothing in this log was recognised, as a failure or as a success.");
}

QJsonObject toJson(const LogVerdict& verdict)
{
    const auto diagnosisJson = [](const Diagnosis& one) {
        return QJsonObject{{"kind", nameOf(one.kind.id)}, {"certainty", nameOf(one.certainty)},
                           {"line", one.line.number},     {"text", one.line.text},
                           {"cause", one.kind.cause},     {"fix", one.kind.fix}};
    };
    QJsonObject object{{"diagnoses", jsonArray(verdict.diagnoses, diagnosisJson)},
                       {"outcome", nameOf(verdict.outcome)},
                       {"build", toJson(verdict.build)}};
    if (const LogLine& first = verdict.failure.message; first.number > 0) {
        object["first_error"] = QJsonObject{{"line", first.number}, {"text", first.text}};
        object["failure"] = toJson(verdict.failure);
    }
    return object;
}

LogVerdict diagnose(QIODevice& log, const Circumstances& known)
{
    static const LogSieve sieve(tellingPatterns());
    const Excerpt excerpt = sieve.excerptOf(log);
    const QString text = mapped(excerpt.lines, &LogLine::text).join('\n') + '\n' + excerpt.head;
    LogVerdict verdict{.failure = breakdownOf(excerpt), .build = completed(known, circumstancesIn(text))};
    verdict.diagnoses = reasonAbout(excerpt, verdict.build);
    verdict.outcome = verdict.line().number > 0 ? LogOutcome::Failed : excerpt.outcome;
    return verdict;
}

LogVerdict diagnoseText(const QString& text)
{
    QBuffer log;
    log.setData(text.toUtf8());
    log.open(QIODevice::ReadOnly);
    return diagnose(log);
}

LogVerdict diagnoseFile(const QString& path, qint64 offset, const Circumstances& known)
{
    QFile log(path);
    return log.open(QIODevice::ReadOnly) && log.seek(offset) ? diagnose(log, known) : LogVerdict();
}

} // namespace tfw
