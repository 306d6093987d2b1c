#include "core/log/FailureKind.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"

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

} // namespace tfw
