#include "core/supervise/SleepInhibitor.h"

#include "core/base/Command.h"

#include <QDBusConnection>
#include <QDBusMessage>

namespace tfw {

SleepInhibitor::SleepInhibitor(const QString& reason, const Strings& helper)
{
    if (!helper.empty()) {
        std::ignore = commandOf(helper).startInOwnGroup(m_helper);
        return;
    }
    auto call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                               "org.freedesktop.login1.Manager", "Inhibit");
    call.setArguments({QString("sleep"), QString("tfwizard"), reason, QString("block")});
    m_reply = QDBusConnection::systemBus().asyncCall(call);
}

SleepInhibitor::~SleepInhibitor()
{
    killGroup(m_helper);
}

} // namespace tfw
