#include "core/wheel/Proof.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/log/Diagnosis.h"
#include "core/machine/InstructionSets.h"

#include <QJsonDocument>
#include <QLocale>

namespace tfw {

namespace {

QString millisecondsText(const QJsonValue& seconds)
{
    const double milliseconds = seconds.toDouble() * 1000;
    return Tr::tr("%1 ms").arg(QLocale().toString(milliseconds, 'f', milliseconds < 10 ? 2 : 0));
}

/// Those chosen sets that TensorFlow's warning, or the report, calls unused.
QStringList unusedSets(const ProofTerms& terms, const QString& output, const QJsonObject& report)
{
    const QString warning =
        captureAll(
            output,
            R"((?:was not compiled to use:?|To enable the following instructions:|performance-critical operations: +)([\w. ]+))")
            .join(' ');
    QStringList unused;
    for (const QString& name : splitList(warning) + stringsOf(report["unused_instruction_sets"])) {
        if (const InstructionSet* set = findInstructionSet(name);
            set && terms.instructionSets.contains(set->id) && !unused.contains(set->id))
            unused.append(set->id);
    }
    return unused;
}

Proof withGpuVerdict(Proof proof, const ProofTerms& terms, const QString& output)
{
    if (const QJsonObject gpu = proof.report.value("gpu").toObject(); !gpu.isEmpty()) {
        proof.text += ' '
                      + Tr::tr("The GPU computed it too: %1, against %2 on the CPU.")
                            .arg(millisecondsText(gpu["seconds"]), millisecondsText(gpu["cpu_seconds"]));
    } else if (!terms.hasGpu) {
        proof.outcome = Verification::NotChecked;
        proof.text = Tr::tr("This machine has no GPU to run the wheel's GPU code.") + ' ' + proof.text;
    } else if (const QStringList filters = stringsOf(proof.report.value("gpus_hidden_by")); !filters.isEmpty()) {
        proof.outcome = Verification::NotChecked;
        proof.text =
            Tr::tr("%1 hides every GPU, so the wheel's GPU code was not run.").arg(filters.first()) + ' ' + proof.text;
    } else {
        const LogVerdict verdict = diagnoseText(output);
        const FailureKind& kind =
            verdict.diagnoses.isEmpty() ? failureKind(Kind::GpuNotUsed) : verdict.diagnoses.first().kind;
        const QString seen =
            verdict.diagnoses.isEmpty() ? proof.report.value("gpu_problem").toString() : verdict.line().text;
        proof = {.outcome = Verification::Failed,
                 .text = Tr::tr("The wheel does not compute on this machine's GPU. %1\n%2")
                             .arg(kind.cause, abridged(seen))
                             .trimmed(),
                 .kind = kind.id,
                 .fix = kind.fix,
                 .report = proof.report};
    }
    return proof;
}

} // namespace

QJsonObject toJson(const ProofTerms& terms)
{
    return {{"instruction_sets", QJsonArray::fromStringList(terms.instructionSets)},
            {"for_gpu", terms.isForGpu},
            {"has_gpu", terms.hasGpu}};
}

ProofTerms proofTermsFrom(const QJsonObject& object)
{
    return {stringsOf(object["instruction_sets"]), object["for_gpu"].toBool(), object["has_gpu"].toBool()};
}

QString Proof::headline() const
{
    switch (outcome) {
    case Verification::Passed: return Tr::tr("Verified. %1").arg(text);
    case Verification::NotChecked: return Tr::tr("Not checked. %1").arg(text);
    case Verification::Failed: return Tr::tr("Verification failed. %1").arg(text);
    case Verification::None: break;
    }
    return {};
}

Proof judgeProof(const ProofTerms& terms, const QString& output, bool borrowsRequirements)
{
    const QJsonObject report = QJsonDocument::fromJson(capture(output, "^tfwizard-report: (.*)").toUtf8()).object();
    if (report.isEmpty())
        return {Verification::Failed, Tr::tr("The test ended without reporting a result.")};
    if (const QStringList unused = unusedSets(terms, output, report); !unused.isEmpty()) {
        const FailureKind& kind = failureKind(Kind::OptimizationLost);
        return {.outcome = Verification::Failed,
                .text =
                    Tr::tr("The wheel says that it was not compiled for %1, which was chosen.").arg(setsText(unused)),
                .kind = kind.id,
                .fix = kind.fix,
                .report = report};
    }
    Proof proof{.outcome = Verification::Passed,
                .text = Tr::tr("Installed in a fresh environment and imported: %1.").arg(report["summary"].toString()),
                .report = report};
    if (borrowsRequirements)
        proof.text += ' ' + Tr::tr("pip could not install its requirements, so those of the chosen Python were used.");
    if (const QStringList sets = stringsOf(report["instruction_sets"]); !sets.isEmpty())
        proof.text += ' ' + Tr::tr("Compiled for %1.").arg(sets.join(' '));
    return terms.isForGpu || report["built_for_gpu"].toBool() ? withGpuVerdict(proof, terms, output) : proof;
}

QString speedComparison(const QJsonObject& wheelReport, const QJsonObject& installedReport)
{
    const QJsonObject ours = wheelReport["seconds"].toObject();
    const QJsonObject theirs = installedReport["seconds"].toObject();
    QStringList lines;
    for (const QString& name : ours.keys()) {
        if (theirs.contains(name) && ours[name].toDouble() > 0)
            lines.append(Tr::tr("%1: %2 with this wheel, %3 with the installed %4. This wheel has %5 times the speed.")
                             .arg(name, millisecondsText(ours[name]), millisecondsText(theirs[name]),
                                  installedReport["version"].toString(),
                                  QLocale().toString(theirs[name].toDouble() / ours[name].toDouble(), 'f', 2)));
    }
    return lines.isEmpty() ? Tr::tr("This kind of wheel has no computation to time.") : lines.join('\n');
}

} // namespace tfw
