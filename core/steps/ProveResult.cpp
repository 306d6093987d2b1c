#include "core/steps/ProveResult.h"

namespace tfw {

void ProveResult::run(Workshop& shop, const StepDone& done) const
{
    if (const auto written = writeAll(files); !written)
        return done(Failure{written.error()});
    const bool borrows = shop.yield.borrowsRequirements;
    shop.execute(withResult(test, shop.yield.path), [done, borrows, wanted = terms](const Workshop::Exit& exit) {
        if (!exit.failure)
            done(Conclusion{judgeProof(wanted, exit.output, borrows)});
        else if (borrows && exit.failure->line.text.contains("No module named"))
            done(Conclusion::lackingRequirements(*exit.failure));
        else
            done(Conclusion::refutedBy(*exit.failure));
    });
}

void ProveResult::tell(Transcript& transcript) const
{
    transcript.writeAll(files);
    transcript.execute(test);
}

QJsonObject ProveResult::toJson() const
{
    return {{"commands", tfw::toJson(QList{test})}, {"files", tfw::toJson(files)}, {"proof", tfw::toJson(terms)}};
}

Result<ProveResult> ProveResult::from(const QJsonObject& json)
{
    const auto test = commandFrom(json["commands"][0]);
    const auto files = filesFrom(json["files"]);
    if (!test || !files)
        return damagedPart("steps");
    return ProveResult{*test, *files, proofTermsFrom(json["proof"].toObject())};
}

} // namespace tfw
