#include "core/profile/Option.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Tr.h"

namespace tfw {
namespace {

Scope scopeFrom(const QJsonObject& row)
{
    return {.traits = mapped(stringsOf(row["for"]), traitNamed),
            .releases = row["releases"].toString(),
            .marker = row["marker"].toString(),
            .unless = row["unless"].toString(),
            .config = row["config"].toString()};
}

Option optionFrom(const QJsonObject& row)
{
    const auto optionalText = [&](const QString& key) {
        return row[key].isString() ? std::optional(row[key].toString()) : std::nullopt;
    };
    Option option{
        .id = row["id"].toString(),
        .type = enumFrom<OptionType>(row["type"].toString()).value(),
        .page = enumFrom<Page>(row["page"].toString()).value(),
        .label = tableText(row["label"].toString()),
        .help = tableText(row["help"].toString()),
        .variable = row["variable"].toString(),
        .scope = scopeFrom(row),
        .choices = objectsOf(row["choices"],
                             [](const QJsonObject& choice) {
                                 return Choice{.value = choice["value"].toString(),
                                               .label = tableText(choice["label"].toString()),
                                               .scope = scopeFrom(choice),
                                               .aliases = stringsOf(choice["also"]),
                                               .help = tableText(choice["help"].toString())};
                             }),
        .preset = optionalText("default"),
        .differsUpstream = row.contains("upstream"),
        .upstreamPreset = optionalText("upstream"),
        .keepsEmpty = row["keeps_empty"].toBool(),
        .isAdvanced = row["advanced"].toBool(),
        .recompiles = enumFrom<Recompiles>(row["recompiles"].toString()).value_or(Recompiles::Everything),
        .least = row["least"].toInt(),
        .most = row["most"].toInt(),
    };
    const QJsonObject when = row["when"].toObject();
    for (const QString& id : when.keys())
        option.when.insert(id, stringsOf(when[id]));
    return option;
}

} // namespace

bool Scope::covers(const Checkout& checkout) const
{
    return (traits.isEmpty() || std::ranges::any_of(traits, [&](Trait trait) { return checkout.is(trait); }))
           && checkout.within(releases) && (marker.isEmpty() || checkout.asks(marker)) && !checkout.asks(unless)
           && (config.isEmpty() || checkout.configs.contains(config));
}

const QList<Option>& options()
{
    static const auto table = objectsOf(jsonTable("options"), optionFrom);
    return table;
}

Result<const Option*> findOption(const QString& name)
{
    const QString id = name.simplified().toLower().replace('-', '_').replace(' ', '_');
    QStringList near;
    for (const Option& option : options()) {
        if (option.id == id || (!id.isEmpty() && option.variable == id.toUpper()))
            return &option;
        if (id.size() > 2 && (option.id.contains(id) || id.contains(option.id) || option.id.startsWith(id.left(4))))
            near.append(option.id);
    }
    return fail(Tr::tr("There is no option \"%1\".").arg(name),
                near.isEmpty() ? Tr::tr("`tfwizard-cli options` lists them.")
                               : Tr::tr("Did you mean: %1?").arg(near.mid(0, 5).join(", ")));
}

const Option& optionOf(const QString& id)
{
    const Option* option = findBy(options(), &Option::id, id);
    if (!option)
        qFatal("options.json has no row %s", qPrintable(id));
    return *option;
}

} // namespace tfw
