#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/recipe/Defects.h"

namespace tfw {
namespace {

Finding noteOfCure(const Defect& defect)
{
    const QString how =
        defect.flags.isEmpty() ? summaryOf(EditSource{defect.id, defect.edits}) : joinWords(defect.flags);
    return {.kind = Kind::DefectCured,
            .severity = Severity::Note,
            .message = Tr::tr("A known defect is cured. %1").arg(defect.cause),
            .fix = abridged(how, 120),
            .option = key::cures.id()};
}

bool dependsOnCompiler(const Defect& defect)
{
    return std::ranges::any_of(std::array{Part::Gcc, Part::Clang, Part::Libstdcxx, Part::Lld, Part::Glibc},
                               [&](Part part) { return defect.when.contains(part); });
}

Finding alarmAbout(const Defect& defect, const Setup& setup)
{
    // The user's own patches may well be for this.
    const bool isCertain = defect.alarm == Defect::Alarm::Error
                           && (setup[key::patches].isEmpty() || (defect.flags.isEmpty() && defect.edits.isEmpty()));
    Finding finding{.kind = defect.kind,
                    .severity = isCertain ? Severity::Error : Severity::Warning,
                    .message = defect.cause,
                    .fix = defect.fix,
                    .option = key::source.id(),
                    .remedies = remediesFor(defect, setup)};
    if (dependsOnCompiler(defect)) {
        finding.option = key::compiler.id();
        for (const Candidate& other : setup.settings.value(finding.option).candidates.mid(0, 4))
            finding.remedies.append(settingOf(finding.option, other.value));
        finding.remedies += installingOneOf(compilerToolchains(setup), setup);
    }
    return finding;
}

} // namespace

void checkDefects(Checker& checker)
{
    for (const Defect& defect : defectsOf(checker.setup))
        checker.add(isCured(defect, checker.setup) ? noteOfCure(defect) : alarmAbout(defect, checker.setup));
}

} // namespace tfw
