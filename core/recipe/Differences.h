#pragma once

#include "core/profile/Option.h"
#include "core/recipe/Setup.h"

namespace tfw {

struct Difference
{
    QString option;
    QString before; ///< Empty where it is not set.
    QString after;
    Recompiles recompiles = Recompiles::Everything;
};

/// In the order of the option table.
QList<Difference> differences(const QMap<QString, QString>& before, const QMap<QString, QString>& after);
/// Of what the profiles themselves hold, imported lines included.
QList<Difference> differences(const Profile& before, const Profile& after);
/// What a build costs after these changes, and which settings are the cause.
QString recompileText(const QList<Difference>& changes);
/// Against what the checkout last built; empty if it has built nothing.
std::optional<QList<Difference>> sinceLastBuild(const Setup& setup);

} // namespace tfw
