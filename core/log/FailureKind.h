#pragma once

#include "core/log/Kind.h"

#include <QMap>
#include <QStringList>

namespace tfw {

/// A cause and its fix: a row of `failures.json`, which explains the patterns, or what a defect or a class comes to.
struct FailureKind
{
    Kind id = Kind::None;
    QString cause{};
    QString fix{};
    QStringList sure{};
    QStringList likely{};
    bool isBroad = false; ///< Its symptom has other causes too.
    QString defect{};     ///< The id of the row of `defects.json` that it stands for, if any.

    // The remedy that a class has worked out.
    QStringList flags{};
    QMap<QString, QString> settings{};
};

const QList<FailureKind>& failureKinds();
/// For one that has a row.
const FailureKind& failureKind(Kind id);

enum class Certainty {
    Known,  ///< A row of a table names this very failure.
    Likely, ///< It was worked out from the class of the error.
    Guess,  ///< It is the commonest cause of a symptom that has several.
};
constexpr auto enumNames(Certainty)
{
    return std::array{"known", "likely", "guess"};
}

/// A sentence on how far to trust a diagnosis.
QString certaintyText(Certainty certainty);

} // namespace tfw
