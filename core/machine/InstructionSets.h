#pragma once

#include "core/base/EnumNames.h"

namespace tfw {

enum class Architecture { X86, Arm, PowerPc, S390, Arm32, Other };
constexpr auto enumNames(Architecture)
{
    return std::array{"x86_64", "aarch64", "ppc64le", "s390x", "armv7l", "other"};
}

/// A row of `instruction-sets.json`.
struct InstructionSet
{
    QString id;
    Architecture architecture = Architecture::X86;
    QString flag;
    int level = 0; ///< The x86-64 level that includes it; 0 for none.
    int firstGcc = 0;
    int firstClang = 0;
    QStringList needs;
    QStringList spellings;
};

const QList<InstructionSet>& instructionSets();

/// By id, flag or any spelling, in any case. Null if unknown.
const InstructionSet* findInstructionSet(const QString& name);

/// The ids with everything that they build on, in the table's order.
QStringList withDependencies(const QStringList& ids);

/// The ids in an x86-64 level from 1 to 4.
QStringList setsOfLevel(int level);

/// `AVX2 FMA`, for people.
QString setsText(const QStringList& ids);

} // namespace tfw
