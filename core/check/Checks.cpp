#include "core/check/Checks.h"

#include "core/base/Tr.h"
#include "core/recipe/MakePlan.h"

namespace tfw {

void Checker::add(const Verdict& verdict, const QString& option)
{
    if (verdict.fit == Fit::Good)
        return;
    Finding finding{verdict.kind, verdict.fit == Fit::Unusable ? Severity::Error : Severity::Warning,
                    verdict.note, verdict.fix,
                    option,       verdict.command};
    for (const Candidate& candidate : setup.settings.value(option).candidates) {
        if (!finding.remedy && candidate.group.isEmpty() && candidate.verdict.fit < verdict.fit
            && candidate.value != setup.text(option))
            finding.remedy = Remedy{option, candidate.value};
    }
    add(finding);
}

Findings checkSetup(const Setup& setup)
{
    Checker checker(setup);
    for (const auto group : {checkTools, checkGpu, checkBuild, checkPaths, checkAgainstSource, checkRoom, checkNetwork,
                             checkUserRc, checkTrials})
        group(checker);
    std::ranges::stable_sort(checker.findings, {}, &Finding::severity);
    return checker.findings;
}

Findings checkSoFar(const Setup& setup)
{
    Findings findings = checkSetup(setup);
    findings.removeIf([&](const Finding& finding) {
        return !setup.profile.values().contains(finding.option) || finding.kind.endsWith("not-found");
    });
    return findings;
}

Result<> canConfigure(const Setup& setup)
{
    if (!setup.applies(key::python))
        return {};
    const QString choose = Tr::tr("Choose a working interpreter, with --set python=PATH or on the Python page.");
    if (!setup.python())
        return fail(Tr::tr("No Python was found."), choose);
    if (!setup.python()->problem.isEmpty())
        return fail(setup.python()->problem, choose);
    if (const InstalledTensorFlow* installed = setup.tensorFlow(); installed && !installed->problem.isEmpty())
        return fail(
            Tr::tr("Addons is configured from an installed TensorFlow, which is missing: %1").arg(installed->problem),
            Tr::tr("Install TensorFlow into that Python."));
    return {};
}

Result<Plan> planFor(const Setup& setup, Goal goal)
{
    return canConfigure(setup).map([&] { return makePlan(setup, goal); });
}

Result<Plan> planFor(const BuildRequest& request)
{
    return survey(request).and_then([&](const Setup& setup) { return planFor(setup, request.goal); });
}

} // namespace tfw
