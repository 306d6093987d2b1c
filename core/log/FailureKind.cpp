#include "core/log/FailureKind.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Tr.h"

namespace tfw {

const QList<FailureKind>& failureKinds()
{
    static const auto table = objectsOf(jsonTable("failures"), [](const QJsonObject& row) {
        return FailureKind{.id = kindNamed(row["kind"].toString()),
                           .cause = tableText(row["cause"].toString()),
                           .fix = tableText(row["fix"].toString()),
                           .sure = stringsOf(row["sure"]),
                           .likely = stringsOf(row["likely"]),
                           .isBroad = row["broad"].toBool()};
    });
    return table;
}

const FailureKind& failureKind(Kind id)
{
    const FailureKind* kind = findBy(failureKinds(), &FailureKind::id, id);
    if (!kind)
        qFatal("failures.json has no row %s", qPrintable(nameOf(id)));
    return *kind;
}

QString certaintyText(Certainty certainty)
{
    switch (certainty) {
    case Certainty::Known: return Tr::tr("This is a known failure.");
    case Certainty::Likely: return Tr::tr("This is the likely cause, going by the kind of error.");
    case Certainty::Guess: break;
    }
    return Tr::tr("This is a guess, since the symptom has other causes too.");
}

} // namespace tfw
