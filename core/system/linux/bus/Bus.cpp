#include "core/system/Bus.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>

namespace tfw::os {

void notifyOverBus(const std::string& title, const std::string& text, bool isProblem)
{
    // Without an address, D-Bus would try to start a session of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    auto call = QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                               "org.freedesktop.Notifications", "Notify");
    const QVariantMap hints{{"desktop-entry", QString("tfwizard")},
                            {"urgency", QVariant::fromValue(uchar(isProblem ? 2 : 1))}};
    call.setArguments({QString("tfwizard"), 0U, QString("tfwizard"), QString::fromStdString(title),
                       QString::fromStdString(text).toHtmlEscaped(), QStringList(), hints, -1});
    QDBusConnection::sessionBus().call(call, QDBus::Block, 1000);
}

std::any inhibitSleepOverBus(const std::string& reason)
{
    auto call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                               "org.freedesktop.login1.Manager", "Inhibit");
    call.setArguments({QString("sleep"), QString("tfwizard"), QString::fromStdString(reason), QString("block")});
    // The reply holds a descriptor, and the inhibition lasts as long as that is open.
    return QDBusConnection::systemBus().asyncCall(call);
}

} // namespace tfw::os
