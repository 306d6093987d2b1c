#include "core/supervise/SleepInhibitor.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace tfw {

SleepInhibitor::SleepInhibitor(const QString& reason)
{
    auto call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                               "org.freedesktop.login1.Manager", "Inhibit");
    call.setArguments({QString("sleep"), QString("tfwizard"), reason, QString("block")});
    m_reply = QDBusConnection::systemBus().asyncCall(call);
}

} // namespace tfw
