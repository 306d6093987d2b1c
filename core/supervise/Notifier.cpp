#include "core/supervise/Notifier.h"

#include "core/base/Command.h"
#include "core/base/Native.h"
#include "core/system/Helpers.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace tfw {

void notifyDesktop(const QString& title, const QString& text, bool isProblem)
{
    if (const Strings helper = os::notificationCommand(toNative(title), toNative(text)); !helper.empty()) {
        std::ignore = run(commandOf(helper), std::chrono::seconds(3));
        return;
    }
    // Without an address, D-Bus would try to start a session of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    auto call = QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                               "org.freedesktop.Notifications", "Notify");
    const QVariantMap hints{{"desktop-entry", QString("tfwizard")},
                            {"urgency", QVariant::fromValue(uchar(isProblem ? 2 : 1))}};
    call.setArguments(
        {QString("tfwizard"), 0U, QString("tfwizard"), title, text.toHtmlEscaped(), QStringList(), hints, -1});
    QDBusConnection::sessionBus().call(call, QDBus::Block, 1000);
}

} // namespace tfw
