#include "core/queue/Orders.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/profile/Option.h"

#include <QRegularExpression>

namespace tfw {
namespace {

/// Of `/venvs/py311/bin/python`, it is `py311` that tells it from others.
QString shortNameOf(const QString& value)
{
    static const QRegularExpression ofEnvironment(R"(/bin/python3?\z)");
    return fileNameOf(value.startsWith("/usr/") ? value : QString(value).remove(ofEnvironment));
}

} // namespace

Result<QList<Order>> ordersFor(const Order& base, const QList<Assignment>& each)
{
    QMap<QString, QStringList> values;
    for (const Assignment& one : each) {
        const Result<const Option*> option = findOption(one.option);
        if (!option)
            return fail(option.error());
        values[(*option)->id].append(one.value);
    }
    // Another Python recompiles little, so the orders that differ in nothing else follow each other.
    QStringList ids = values.keys();
    std::stable_partition(ids.begin(), ids.end(), [](const QString& id) { return id != key::python.id(); });
    QList<Order> orders{base};
    for (const QString& id : std::as_const(ids)) {
        QStringList& texts = values[id];
        texts.removeDuplicates();
        if (orders.size() * texts.size() > mostOrders)
            return fail(Tr::tr("These choices multiply to more than %1 runs.").arg(mostOrders));
        QList<Order> varied;
        for (const Order& earlier : std::as_const(orders)) {
            for (const QString& text : std::as_const(texts)) {
                Order& order = varied.emplace_back(earlier);
                if (const auto set = order.profile.set(id, text); !set)
                    return fail(set.error());
                order.variation = (order.variation + ' ' + shortNameOf(text)).trimmed();
            }
        }
        orders = varied;
    }
    return orders;
}

Profile profileToRun(const QueueEntry& entry, const QString& output)
{
    static const QRegularExpression odd(R"([^\w.+-]+)");
    const QString name = (QString::number(entry.id) + ' ' + entry.order.variation.left(60)).trimmed().replace(odd, "-");
    Profile profile = entry.order.profile;
    std::ignore = profile.set(key::output.id(), output + "/queue-" + name);
    if (!profile.has(key::keepServer)) // the next entry may need that memory
        std::ignore = profile.set(key::keepServer.id(), "0");
    return profile;
}

} // namespace tfw
