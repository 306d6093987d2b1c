#include "core/check/Trials.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/log/Diagnosis.h"
#include "core/source/GitState.h"
#include "core/source/Patches.h"

namespace tfw {

namespace {

Trial xcodeTrial(const Setup& setup)
{
    const Script script{{actionCommand(setup, "/usr/bin/xcode-select", {"-p"}),
                         actionCommand(setup, "/usr/bin/xcodebuild", {"-version"})}};
    return {"Xcode", key::compiler.id(), script, [](const TrialResult& result) {
                Finding finding = failedTrial(result, Tr::tr("Bazel needs the full Xcode, and it does not answer"),
                                              "xcode-not-configured");
                finding.command = "sudo xcode-select -s /Applications/Xcode.app";
                return finding;
            }};
}

/// A trial that starts no program. `complaint` blocks, and is empty if all is well; it becomes the finding's `%1`.
Trial inspection(const QString& key, const std::function<QString()>& complaint, const Finding& finding)
{
    Trial trial({}, finding.option, {}, [finding](const TrialResult& result) {
        Finding filled = finding;
        filled.message = finding.message.arg(result.output);
        return filled;
    });
    trial.key = key;
    trial.attempt = [key, complaint] {
        const QString text = complaint();
        return TrialResult{key, text.isEmpty() ? TrialResult::Outcome::Passed : TrialResult::Outcome::Failed, 0, text};
    };
    return trial;
}

/// Bazel's globs pick up stray files, and its runfiles cannot hold a space.
Trial strayFilesTrial(const QString& checkout)
{
    return inspection(
        "strays " + checkout, [checkout] { return untrackedFiles(checkout).filter(" ").filter("/").value(0); },
        {"path-special-characters", Severity::Warning,
         Tr::tr("The checkout has an untracked file with a space in its name, which can break packaging: %1"),
         Tr::tr("Move or rename it."), key::source.id()});
}

Trial patchesTrial(const QString& checkout, const QStringList& patches)
{
    const auto complaint = [checkout, patches] {
        const auto planned = planPatches(checkout, patches, PatchDirection::Apply);
        return planned ? QString() : planned.error().message;
    };
    return inspection("patches " + checkout + patches.join(','), complaint,
                      {"patch-does-not-apply", Severity::Error, "%1",
                       Tr::tr("Correct the patch, or take it out of the profile."), key::patches.id()});
}

Trial leftoverPatchesTrial(const QString& checkout, const QStringList& patches)
{
    const auto complaint = [checkout, patches] {
        return planPatches(checkout, patches, PatchDirection::Apply).value_or(PatchPlan()).leftovers.join('\n');
    };
    return inspection("leftovers " + checkout + patches.join(','), complaint,
                      {"patch-left-over", Severity::Warning, "%1",
                       Tr::tr("Add a patch to this profile if the build should keep it."), key::patches.id()});
}

} // namespace

Trial::Trial(QString subject, QString option, const Script& script, std::function<Finding(const TrialResult&)> explain)
    : subject(std::move(subject))
    , option(std::move(option))
    , key(script.key())
    , attempt([script] { return script.attempt(); })
    , explain(std::move(explain))
{
}

QList<Trial> trialsFor(const Setup& setup)
{
    QList<Trial> trials;
    if (!setup[key::patches].isEmpty())
        trials.append(patchesTrial(setup.checkout.path, setup[key::patches]));
    if (!setup.checkout.appliedPatches.isEmpty())
        trials.append(leftoverPatchesTrial(setup.checkout.path, setup[key::patches]));
    if (!setup.checkout.is(Trait::Package) || !setup.machine.platform)
        return trials;
    trials << compilerTrials(setup) << pythonTrials(setup) << gpuTrials(setup);
    if (setup.platform().cpu.system == OperatingSystem::MacOs)
        trials.append(xcodeTrial(setup));
    if (setup.checkout.has(Trait::MishandlesOddPaths))
        trials.append(strayFilesTrial(setup.checkout.path));
    return trials;
}

QList<Probe> trialProbes(const Setup& setup)
{
    QList<Probe> probes;
    for (const Trial& trial : trialsFor(setup)) {
        if (!findBy(setup.machine.trials, &TrialResult::key, trial.key))
            probes.append({trial.key, [attempt = trial.attempt] { return Machine{.trials = {attempt()}}; }});
    }
    return probes;
}

Setup withTrials(Setup setup)
{
    setup.machine.merge(askAll(trialProbes(setup)));
    return setup;
}

void checkTrials(Checker& checker)
{
    if (checker.setup.machine.trials.isEmpty())
        return;
    for (const Trial& trial : trialsFor(checker.setup)) {
        const TrialResult* result = findBy(checker.setup.machine.trials, &TrialResult::key, trial.key);
        if (!result || result->outcome == TrialResult::Outcome::Passed)
            continue;
        Finding finding = result->outcome == TrialResult::Outcome::Failed
                              ? trial.explain(*result)
                              : Finding{"not-checked", Severity::Note,
                                        Tr::tr("Not checked: %1. %2").arg(trial.subject, result->output)};
        finding.option = trial.option;
        if (!checker.findings.contains(finding))
            checker.add(finding);
    }
}

Command actionCommand(const Setup& setup, const QString& program, const QStringList& arguments)
{
    Command command{program, arguments, {{"PATH", setup[key::buildPath]}}};
    if (!setup[key::libraryPath].isEmpty())
        command.environment.insert("LD_LIBRARY_PATH", setup[key::libraryPath]);
    if (!setup[key::pythonPath].isEmpty())
        command.environment.insert("PYTHONPATH", setup[key::pythonPath]);
    return command;
}

Finding failedTrial(const TrialResult& result, const QString& what, const QString& usualKind)
{
    const LogVerdict verdict = diagnoseText(result.output);
    const FailureKind& kind = failureKind(verdict.kind().isEmpty() ? usualKind : verdict.kind());
    const QString line = verdict.line().number > 0 ? verdict.line().text : result.output.section('\n', -1);
    return {kind.id, Severity::Error, what + ": " + line.left(300), kind.fix};
}

Remedy addingFlags(const Setup& setup, const QStringList& flags)
{
    return {key::bazelFlags.id(), joinWords(setup[key::bazelFlags] + flags)};
}

} // namespace tfw
