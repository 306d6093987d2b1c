#include "core/log/Clues.h"

#include "core/base/Tables.h"

#include <QRegularExpression>

namespace tfw {
namespace {

struct Clue
{
    std::optional<Part> part{};
    QString mark{};
    QString group{};
    QRegularExpression pattern{};
};

const QList<Clue>& clues()
{
    static const QList<Clue> table = objectsOf(jsonTable("log-clues"), [](const QJsonObject& row) {
        return Clue{.part = enumFrom<Part>(row["part"].toString()),
                    .mark = row["mark"].toString(),
                    .group = row["group"].toString(),
                    .pattern = QRegularExpression("(?|" + stringsOf(row["shows"]).join('|') + ')',
                                                  QRegularExpression::MultilineOption)};
    });
    return table;
}

} // namespace

Circumstances circumstancesIn(const QString& text)
{
    Circumstances build;
    QStringList settledGroups;
    for (const Clue& clue : clues()) {
        if (settledGroups.contains(clue.group) || (clue.part && build.versions.contains(*clue.part)))
            continue;
        const QRegularExpressionMatch match = clue.pattern.match(text);
        if (!match.hasMatch())
            continue;
        if (clue.part)
            build.versions[*clue.part] = Version::fromString(match.captured(1));
        else
            build.marks.append(clue.mark);
        if (!clue.group.isEmpty())
            settledGroups.append(clue.group);
    }
    return build;
}

Circumstances circumstancesIn(const QString& title, const QMap<QString, QString>& toolVersions)
{
    Circumstances build = circumstancesIn(title + '\n' + toolVersions["compiler"]);
    for (const auto& [name, version] : toolVersions.asKeyValueRange()) {
        if (const std::optional<Part> part = enumFrom<Part>(name))
            build.versions[*part] = Version::fromString(version);
    }
    return build;
}

Circumstances completed(Circumstances known, const Circumstances& more)
{
    QMap<Part, Version> versions = more.versions;
    versions.insert(known.versions);
    known.marks += more.marks;
    known.marks.removeDuplicates();
    return {.versions = versions, .marks = known.marks};
}

QJsonObject toJson(const Circumstances& build)
{
    QJsonObject versions;
    for (const auto& [part, version] : build.versions.asKeyValueRange())
        versions[nameOf(part)] = version.toString();
    return {{"versions", versions}, {"marks", QJsonArray::fromStringList(build.marks)}};
}

QString toText(const Circumstances& build)
{
    QStringList parts;
    for (const auto& [part, version] : build.versions.asKeyValueRange())
        parts.append(nameOf(part) + ' ' + version.toString());
    return (parts + build.marks).join(", ");
}

} // namespace tfw
