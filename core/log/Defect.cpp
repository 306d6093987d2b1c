#include "core/log/Defect.h"

#include "core/base/Tables.h"

namespace tfw {
namespace {

QMap<Part, VersionRange> rangesFrom(const QJsonObject& object)
{
    QMap<Part, VersionRange> ranges;
    for (const QString& name : object.keys()) {
        const std::optional<Part> part = enumFrom<Part>(name);
        if (!part)
            qFatal("defects.json names the part %s, which Defect.h lacks", qPrintable(name));
        ranges.insert(*part, VersionRange::parse(object[name].toString()));
    }
    return ranges;
}

EditRule editRuleFrom(const QJsonObject& rule)
{
    return {.file = rule["file"].toString(),
            .pattern = rule["pattern"].toString(),
            .replacement = rule["replacement"].toString()};
}

Defect defectFrom(const QJsonObject& row)
{
    return {.id = row["id"].toString(),
            .kind = kindNamed(row["kind"].toString()),
            .cause = tableText(row["cause"].toString()),
            .fix = tableText(row["fix"].toString()),
            .source = row["source"].toString(),
            .when = rangesFrom(row["when"].toObject()),
            .with = stringsOf(row["with"]),
            .without = stringsOf(row["without"]),
            .alarm = enumFrom<Defect::Alarm>(row["alarm"].toString("error")).value(),
            .shows = stringsOf(row["shows"]),
            .flags = stringsOf(row["flags"]),
            .edits = objectsOf(row["edits"], editRuleFrom),
            .settings = stringMapOf(row["set"]),
            .configToDrop = row["drop_config"].toString(),
            .bazel = Version::fromString(row["bazel"].toString())};
}

} // namespace

bool Defect::appliesTo(const Circumstances& build) const
{
    const auto fits = [&](Part part) {
        const Version version = build.versions.value(part);
        return !version.isNull() && when[part].contains(version);
    };
    const auto holds = [&](const QString& mark) { return build.marks.contains(mark); };
    return std::ranges::all_of(when.keys(), fits) && std::ranges::all_of(with, holds)
           && std::ranges::none_of(without, holds);
}

const QList<Defect>& defects()
{
    static const QList<Defect> table = objectsOf(jsonTable("defects"), defectFrom);
    return table;
}

} // namespace tfw
