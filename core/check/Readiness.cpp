#include "core/check/Readiness.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/check/Expectation.h"

namespace tfw {
namespace {

/// A change of settings stands alone. Ways of installing stand in for one another.
Remedies waysFor(const Finding& finding, const Setup& setup)
{
    Remedies ways = finding.remedies;
    ways.removeIf(std::not_fn(isAutomatic));
    if (finding.severity == Severity::Error && !ways.isEmpty() && !installs(ways.first()))
        return ways.first(1);
    const bool isSettled = setup.profile.values().contains(finding.option)
                           || setup.checkout.lastTools.contains(setup.text(finding.option).value_or("-"));
    if (finding.severity == Severity::Note || (finding.kind == Kind::UntestedCombination && isSettled))
        return {};
    ways.removeIf(std::not_fn(installs));
    return ways;
}

/// Which CUDA and which Python will do depends on the compiler, so that comes first.
std::optional<Preparation> nextAction(Findings findings, const Setup& setup, const QList<Preparation>& earlier)
{
    std::stable_partition(findings.begin(), findings.end(),
                          [](const Finding& one) { return one.option == key::compiler.id(); });
    for (const Finding& finding : std::as_const(findings)) {
        const Remedies ways = waysFor(finding, setup);
        if (!ways.isEmpty() && !findBy(earlier, &Preparation::ways, ways))
            return Preparation{ways};
    }
    return std::nullopt;
}

bool mayNeedConda(const Preparation& action)
{
    return firstOf<InstallToolchain>(action.ways) != nullptr;
}

QJsonObject preparationJson(const Preparation& action)
{
    QJsonObject json{{"text", action.text()}};
    if (const auto size = action.download())
        json["download_bytes"] = size->count();
    if (!action.licences().isEmpty())
        json["licences"] = action.licences();
    if (const auto* toolchain = firstOf<InstallToolchain>(action.ways)) {
        json["packages"] = QJsonArray::fromStringList(toolchain->plan.packages);
        json["folder"] = toolchain->plan.folder;
        json["disk_bytes"] = toolchain->plan.disk.count();
    }
    return json;
}

} // namespace

QString Preparation::text() const
{
    if (ways.isEmpty())
        return Tr::tr("Download micromamba, which installs packages from conda-forge");
    QString first = summaryOf(ways.first());
    if (const auto* environment = std::get_if<MakeEnvironment>(&ways.first());
        environment && !environment->plan.requirements.isEmpty())
        first += ": " + environment->plan.requirements.join(' ');
    const auto* fallback = firstOf<InstallToolchain>(ways);
    if (ways.size() == 1 || !fallback)
        return first;
    return Tr::tr("%1. If that fails, install %2 from conda-forge (%3)")
        .arg(first, fallback->plan.title, fallback->plan.download.toText());
}

std::optional<Bytes> Preparation::download() const
{
    if (ways.isEmpty())
        return 18_MiB;
    if (std::holds_alternative<InstallBazel>(ways.first()))
        return 55_MiB;
    const auto* toolchain = std::get_if<InstallToolchain>(&ways.first());
    return toolchain ? std::optional(toolchain->plan.download) : std::nullopt;
}

QString Preparation::licences() const
{
    if (ways.isEmpty())
        return "BSD-3-Clause";
    if (const auto* toolchain = firstOf<InstallToolchain>(ways))
        return toolchain->plan.licences;
    return std::holds_alternative<InstallBazel>(ways.first()) ? "Apache-2.0" : QString();
}

QString Preparation::costText() const
{
    const std::optional<Bytes> size = download();
    if (!size)
        return {};
    const auto* toolchain = ways.isEmpty() ? nullptr : std::get_if<InstallToolchain>(&ways.first());
    return Tr::tr("Downloads about %1, and takes %2 of disk. Licences: %3.")
        .arg(size->toText(), (toolchain ? toolchain->plan.disk : *size).toText(), licences());
}

bool Readiness::downloadsAnything() const
{
    return std::ranges::any_of(actions,
                               [](const Preparation& action) { return std::ranges::any_of(action.ways, installs); });
}

Bytes Readiness::download() const
{
    Bytes sum;
    for (const Preparation& action : actions)
        sum += action.download().value_or(Bytes());
    return sum;
}

bool isForGetReady(const Finding& finding, const Setup& setup)
{
    return !waysFor(finding, setup).isEmpty();
}

Readiness planReadiness(const Setup& setup)
{
    constexpr qsizetype mostActions = 20;
    Readiness readiness{.remaining = checkSetup(setup)};
    Setup expected = setup;
    while (readiness.actions.size() < mostActions) {
        const std::optional<Preparation> action = nextAction(readiness.remaining, expected, readiness.actions);
        if (!action)
            break;
        readiness.actions.append(*action);
        expected = expectedAfter(action->ways.first(), expected).value_or(expected);
        readiness.remaining = checkSetup(expected);
    }
    if (setup.machine.conda.isEmpty() && std::ranges::any_of(readiness.actions, mayNeedConda))
        readiness.actions.prepend(Preparation());
    return readiness;
}

QJsonObject toJson(const Readiness& readiness)
{
    return {{"actions", jsonArray(readiness.actions, preparationJson)},
            {"remaining", jsonArray(readiness.remaining, [](const Finding& finding) { return toJson(finding); })}};
}

} // namespace tfw
