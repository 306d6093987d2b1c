#pragma once

#include <QDBusPendingReply>
#include <QDBusUnixFileDescriptor>

namespace tfw {

/// Keeps the machine awake while it lives, by asking logind. Where nothing answers, it does nothing.
class SleepInhibitor
{
public:
    explicit SleepInhibitor(const QString& reason);

private:
    QDBusPendingReply<QDBusUnixFileDescriptor> m_reply; ///< The inhibition lasts as long as its descriptor is open.
};

} // namespace tfw
