#pragma once

#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/recipe/Verdicts.h"

namespace tfw {

/// Recommends a value for one option. The setup holds the settings of the options before it in the table.
using Adviser = Setting (*)(const Setup&);
using Advisers = QMap<QString, Adviser>;

Advisers toolAdvisers();
Advisers gpuAdvisers();
Advisers buildAdvisers();

/// Lists `tools` by fit, then the one that built this checkout last, then by `preference` (lower is better), and
/// recommends the first that works at all. Nothing here depends on the launcher's PATH.
template<typename Tool, typename Label, typename Preference>
Setting recommendAmong(const QList<Tool>& tools, const Setup& setup, Label label, Preference preference)
{
    const auto isLast = [&](const Tool& tool) { return setup.checkout.lastTools.contains(tool.path); };
    const auto rank = [&](const Tool& tool) {
        const Fit fit = judge(tool, setup).fit;
        return std::tuple(fit == Fit::Unusable, tool.version.isNull() && fit == Fit::Unusable, !isLast(tool), fit,
                          preference(tool), tool.path);
    };
    auto ranked = mapped(tools, [&](const Tool& tool) { return std::pair(rank(tool), &tool); });
    std::ranges::sort(ranked);

    Setting setting;
    for (const auto& [order, tool] : std::as_const(ranked))
        setting.candidates.append({tool->path, label(*tool), judge(*tool, setup)});
    if (ranked.isEmpty())
        return setting;
    const Candidate& best = setting.candidates.first();
    setting.value = best.value;
    if (best.verdict.fit == Fit::Unusable)
        setting.reason = Tr::tr("None of those found suits this source.");
    else if (isLast(*ranked.first().second))
        setting.reason = Tr::tr("The last build here used it, so nothing recompiles on its account.");
    else if (best.verdict.fit == Fit::Untested)
        setting.reason = Tr::tr("The closest of those found to what this source was tested with.");
    else
        setting.reason = Tr::tr("It suits this source.");
    return setting;
}

} // namespace tfw
