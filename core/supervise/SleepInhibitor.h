#pragma once

#include "core/system/Helpers.h"

#include <QProcess>

#include <any>
#include <unistd.h>

namespace tfw {

/// Keeps the machine awake while it lives, through the system's helper or else logind. Where nothing answers, it does
/// nothing.
class SleepInhibitor
{
public:
    explicit SleepInhibitor(const QString& reason, const Strings& helper = os::keepAwakeCommand(::getpid()));
    ~SleepInhibitor();
    Q_DISABLE_COPY_MOVE(SleepInhibitor)

private:
    QProcess m_helper;
    std::any m_inhibition;
};

} // namespace tfw
