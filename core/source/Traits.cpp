#include "core/source/Traits.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tables.h"

#include <QRegularExpression>

namespace tfw {
namespace {

struct TraitRow
{
    QList<Trait> projects{};
    VersionRange releases{};
    QString file{};
    QRegularExpression sign{};
    QList<Trait> traits{};
    QJsonObject values{};

    static TraitRow from(const QJsonObject& row)
    {
        return {.projects = mapped(stringsOf(row["for"]), traitNamed),
                .releases = VersionRange::parse(row["releases"].toString()),
                .file = row["file"].toString(),
                .sign = QRegularExpression(row["shows"].toString(), QRegularExpression::MultilineOption),
                .traits = mapped(stringsOf(row["traits"]), traitNamed),
                .values = row["values"].toObject()};
    }

    bool covers(const Project& project, const Version& release) const
    {
        const auto isProjects = [&](Trait trait) { return project.traits.contains(trait); };
        return (projects.isEmpty() || std::ranges::any_of(projects, isProjects)) && releases.contains(release);
    }

    bool showsIn(const QString& folder) const
    {
        return file.isEmpty() || (!folder.isEmpty() && textOf(folder + '/' + file).contains(sign));
    }
};

QList<int> numbersOf(const QJsonValue& array)
{
    return mapped(array.toArray(), [](const QJsonValue& number) { return number.toInt(); });
}

Traits traitsWith(const QList<Trait>& all, QJsonObject values)
{
    Traits traits{.all = all,
                  .cxxStandard = values.take("cxx_standard").toInt(),
                  .workingSpace = Bytes::parse(values.take("working_space").toString()).value(),
                  .ubuntu = values.take("ubuntu").toString(),
                  .missingCeilings = mapped(stringsOf(values.take("missing_ceilings")),
                                            [](const QString& text) { return Requirement::parse(text).value(); }),
                  .defaultOptFlags = values.take("default_opt_flags").toString(),
                  .defaultNdkApi = values.take("default_ndk_api").toInt(),
                  .defaultClangs = numbersOf(values.take("default_clangs")),
                  .offsetofClangs = numbersOf(values.take("offsetof_clangs")),
                  .assumedCuda = values.take("assumed_cuda").toString(),
                  .assumedCudnnFolder = values.take("assumed_cudnn_folder").toString(),
                  .containerToolchain = values.take("container_toolchain").toString()};
    if (!values.isEmpty())
        qFatal("traits.json has a value %s, which nothing reads", qPrintable(values.keys().first()));
    return traits;
}

} // namespace

Trait traitNamed(const QString& name)
{
    const std::optional<Trait> trait = enumFrom<Trait>(name);
    if (!trait)
        qFatal("A table names the trait %s, which Trait.h lacks", qPrintable(name));
    return *trait;
}

Traits traitsOf(const Project& project, const Version& release, const QString& folder)
{
    static const QList<TraitRow> table = objectsOf(jsonTable("traits"), TraitRow::from);
    QList<Trait> all = project.traits;
    QJsonObject values;
    for (const TraitRow& row : table) {
        if (!row.covers(project, release) || !row.showsIn(folder))
            continue;
        all += row.traits;
        for (const QString& name : row.values.keys())
            values[name] = row.values[name];
    }
    return traitsWith(all, values);
}

} // namespace tfw
