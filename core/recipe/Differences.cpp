#include "core/recipe/Differences.h"

#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/profile/RcFile.h"
#include "core/profile/RcImport.h"
#include "core/recipe/SteadyPython.h"

#include <QRegularExpression>
#include <QSet>

namespace tfw {
namespace {

/// With each value joined to its flag.
QSet<QString> flagsIn(const QString& text)
{
    const QStringList flags = parseRc("build " + text).first().options;
    return {flags.begin(), flags.end()};
}

/// What it costs to go from one list of Bazel's flags to another. Of a flag that is not known here, only Bazel can
/// tell.
Recompiles costOfFlags(const QString& before, const QString& after)
{
    static const QRegularExpression ofEveryCompile(
        R"(^--(no)?(copt|cxxopt|compilation_mode|cpu|crosstool_top|platforms|features|action_env|force_pic|repo_env=(CC|BAZEL_\w+))(=|$))");
    static const QRegularExpression ofNoAction(
        R"(^(-[sk]$|--(no)?(jobs|keep_going|verbose_\w+|subcommands|announce_rc|color|curses|show_\w+|local_\w*resources)"
        R"(|output_filter|profile|explain|disk_cache|repository_cache|distdir|remote_\w+|spawn_strategy)(=|$)))");
    const QSet<QString> old = flagsIn(before);
    const QSet<QString> fresh = flagsIn(after);
    Recompiles cost = Recompiles::Nothing;
    for (const QString& flag : (old - fresh) + (fresh - old)) {
        if (flag.contains(ofEveryCompile))
            return Recompiles::Everything;
        if (!flag.contains(ofNoAction))
            cost = Recompiles::Some;
    }
    return cost;
}

} // namespace

QList<Difference> differences(const QMap<QString, QString>& before, const QMap<QString, QString>& after)
{
    QList<Difference> found;
    const auto compare = [&](const QString& id, Recompiles recompiles) {
        if (before.value(id) != after.value(id))
            found.append({id, before.value(id), after.value(id), recompiles});
    };
    for (const Option& option : options())
        compare(option.id, option.id == key::bazelFlags.id()
                               ? costOfFlags(before.value(option.id), after.value(option.id))
                               : option.recompiles);
    compare(importedRcKey, Recompiles::Everything);
    return found;
}

QList<Difference> differences(const Profile& before, const Profile& after)
{
    const auto valuesOf = [](const Profile& profile) {
        QMap<QString, QString> values = profile.values();
        values.insert(importedRcKey, foreignLines(profile.importedRc).join('\n'));
        return values;
    };
    return differences(valuesOf(before), valuesOf(after));
}

QString recompileText(const QList<Difference>& changes)
{
    QMap<Recompiles, QStringList> causes;
    for (const Difference& change : changes)
        causes[change.recompiles].append(change.option);
    if (causes.contains(Recompiles::Everything))
        return Tr::tr("This recompiles everything, because of: %1.").arg(causes[Recompiles::Everything].join(", "));
    if (causes.contains(Recompiles::Some))
        return Tr::tr("This recompiles only what these settings touch: %1.").arg(causes[Recompiles::Some].join(", "));
    return Tr::tr("These settings recompile nothing.");
}

std::optional<QList<Difference>> sinceLastBuild(const Setup& setup)
{
    if (setup.checkout.lastSettings.isEmpty())
        return std::nullopt;
    QList<Difference> changes = differences(setup.checkout.lastSettings, setup.values());
    for (Difference& change : changes) {
        const bool isPython = change.option == key::python.id() || change.option == key::pythonLib.id();
        if (isPython && !hasSteadyPython(setup))
            change.recompiles = Recompiles::Everything;
        if (change.option == key::buildPath.id() && hasSteadyPython(setup)
            && findBy(changes, &Difference::option, key::python.id()))
            change.recompiles = Recompiles::Some;
        // The first shared cache has `native` spelled out.
        if (change.option.startsWith("remote_") && change.before.isEmpty() != change.after.isEmpty()
            && setup[key::cpuTarget] == CpuTarget::Native && setup.applies(key::cpuTarget))
            change.recompiles = Recompiles::Everything;
    }
    changes.removeIf([](const Difference& change) {
        return change.option == key::source.id() || change.option == key::practice.id();
    });
    return changes;
}

} // namespace tfw
