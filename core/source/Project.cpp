#include "core/source/Project.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"

namespace tfw {
namespace {

/// The row over the one that it is `like`.
QJsonObject withInherited(const QJsonObject& row, const QJsonArray& table)
{
    QJsonObject whole;
    for (const QJsonValue other : table) {
        if (other["id"] == row["like"])
            whole = other.toObject();
    }
    const QStringList traits = stringsOf(whole["traits"]) + stringsOf(row["traits"]);
    for (const QString& key : row.keys())
        whole[key] = row[key];
    whole["traits"] = QJsonArray::fromStringList(traits);
    return whole;
}

Project projectFrom(const QJsonObject& row)
{
    Project project{
        .id = row["id"].toString(),
        .name = tableText(row["name"].toString()),
        .markers = stringsOf(row["markers"]),
        .traits = mapped(stringsOf(row["traits"]), traitNamed),
        .versionSources =
            objectsOf(row["version"],
                      [](const QJsonObject& source) {
                          return Project::VersionSource{source["file"].toString(), stringsOf(source["patterns"])};
                      }),
        .fixedEra = Version::fromString(row["era"].toString()),
        .variables = stringsOf(row["variables"]),
        .python = VersionRange::parse(row["python"].toString()),
        .bazel = VersionRange::parse(row["bazel"].toString()),
        .rcFile = row["rc_file"].toString(),
        .packagings = objectsOf(row["packaging"],
                                [](const QJsonObject& way) {
                                    return Packaging{.conditionFile = way["if"].toString(),
                                                     .conditionText = way["contains"].toString(),
                                                     .target = way["target"].toString(),
                                                     .script = way["script"].toString(),
                                                     .wheelFolder = way["wheel_folder"].toString()};
                                }),
        .wheelName = row["wheel_name"].toString(),
        .smokeTest = row["smoke_test"].toString(),
        .tests = stringsOf(row["tests"]),
    };
    const QJsonObject eras = row["eras"].toObject();
    for (const QString& bazel : eras.keys())
        project.eraByBazel.insert(Version::fromString(bazel), Version::fromString(eras[bazel].toString()));
    const QJsonObject ceilings = row["last_era_asking"].toObject();
    for (const QString& variable : ceilings.keys())
        project.lastEraAsking.insert(variable, Version::fromString(ceilings[variable].toString()));
    return project;
}

} // namespace

const QList<Project>& projects()
{
    static const QJsonArray rows = jsonTable("projects");
    static const auto table =
        objectsOf(rows, [](const QJsonObject& row) { return projectFrom(withInherited(row, rows)); });
    return table;
}

const Project& tensorFlowProject()
{
    return *findBy(projects(), &Project::id, QString("tensorflow"));
}

} // namespace tfw
