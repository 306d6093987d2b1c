#include "core/steps/InstallRequirements.h"

#include "core/base/Tr.h"

namespace tfw {

void InstallRequirements::run(Workshop& shop, const StepDone& done) const
{
    if (const auto written = writeAll(files); !written)
        return done(Failure{written.error()});
    shop.execute(withResult(pip, shop.yield.path), [&shop, done, borrowing = fallback](const Workshop::Exit& exit) {
        if (!exit.failure)
            return done(Onward());
        if (borrowing.isEmpty() || !writeAll(borrowing)) {
            Conclusion conclusion = Conclusion::lackingRequirements(*exit.failure);
            conclusion.isStepDone = false;
            return done(conclusion);
        }
        shop.yield.borrowsRequirements = true;
        shop.announce(Tr::tr("pip could not install the requirements. Borrowing those of the build's Python."));
        done(Onward());
    });
}

void InstallRequirements::tell(Transcript& transcript) const
{
    transcript.writeAll(files);
    transcript.execute(pip);
}

QJsonObject InstallRequirements::toJson() const
{
    return {{"commands", tfw::toJson(QList{pip})}, {"files", tfw::toJson(files)}, {"fallback", tfw::toJson(fallback)}};
}

Result<InstallRequirements> InstallRequirements::from(const QJsonObject& json)
{
    const auto pip = commandFrom(json["commands"][0]);
    const auto files = filesFrom(json["files"]);
    const auto fallback = filesFrom(json["fallback"]);
    if (!pip || !files || !fallback)
        return damagedPart("steps");
    return InstallRequirements{*pip, *files, *fallback};
}

} // namespace tfw
