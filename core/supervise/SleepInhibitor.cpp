#include "core/supervise/SleepInhibitor.h"

#include "core/base/Command.h"
#include "core/system/Bus.h"

namespace tfw {

SleepInhibitor::SleepInhibitor(const QString& reason, const Strings& helper)
{
    if (!helper.empty()) {
        std::ignore = commandOf(helper).startInOwnGroup(m_helper);
        return;
    }
    m_inhibition = os::inhibitSleepOverBus(reason.toStdString());
}

SleepInhibitor::~SleepInhibitor()
{
    killGroup(m_helper);
}

} // namespace tfw
