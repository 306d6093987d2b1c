#include "core/base/Locations.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QStandardPaths>

namespace tfw::locations {
namespace {

QString under(QStandardPaths::StandardLocation base)
{
    return QStandardPaths::writableLocation(base) + "/tfwizard";
}

QString keyOf(const QString& checkout)
{
    return QString::fromLatin1(QCryptographicHash::hash(checkout.toUtf8(), QCryptographicHash::Sha1).toHex().left(12));
}

} // namespace

QString profiles()
{
    return under(QStandardPaths::GenericConfigLocation) + "/profiles";
}

QString runs()
{
    return under(QStandardPaths::GenericDataLocation) + "/runs";
}

QString cache()
{
    return under(QStandardPaths::GenericCacheLocation);
}

QString checkoutData(const QString& checkout)
{
    return under(QStandardPaths::GenericDataLocation) + "/checkouts/" + keyOf(checkout);
}

QString scratch(const QString& checkout)
{
    return cache() + "/scratch/" + keyOf(checkout);
}

QString sibling(const QString& program)
{
    return QCoreApplication::applicationDirPath() + '/' + program;
}

} // namespace tfw::locations
