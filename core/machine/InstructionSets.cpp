#include "core/machine/InstructionSets.h"

#include "core/base/Tables.h"

namespace tfw {

const QList<InstructionSet>& instructionSets()
{
    static const auto table = objectsOf(jsonTable("instruction-sets"), [](const QJsonObject& row) {
        return InstructionSet{.id = row["id"].toString(),
                              .architecture = enumFrom<Architecture>(row["arch"].toString()).value(),
                              .flag = row["flag"].toString(),
                              .level = row["level"].toInt(),
                              .firstGcc = row["gcc"].toInt(),
                              .firstClang = row["clang"].toInt(),
                              .needs = stringsOf(row["needs"]),
                              .spellings = stringsOf(row["spellings"])};
    });
    return table;
}

const InstructionSet* findInstructionSet(const QString& name)
{
    const QString lower = name.toLower();
    for (const InstructionSet& set : instructionSets()) {
        if (set.id == lower || set.flag == lower || set.spellings.contains(lower))
            return &set;
    }
    return nullptr;
}

QStringList withDependencies(const QStringList& ids)
{
    // A set needs only earlier rows, so one pass from the end finds them all.
    QStringList wanted = ids;
    QStringList closed;
    std::for_each(instructionSets().rbegin(), instructionSets().rend(), [&](const InstructionSet& set) {
        if (wanted.contains(set.id)) {
            closed.prepend(set.id);
            wanted += set.needs;
        }
    });
    return closed;
}

QStringList setsOfLevel(int level)
{
    QStringList ids;
    for (const InstructionSet& set : instructionSets()) {
        if (set.level > 0 && set.level <= level)
            ids.append(set.id);
    }
    return ids;
}

QString setsText(const QStringList& ids)
{
    return ids.join(' ').toUpper();
}

} // namespace tfw
