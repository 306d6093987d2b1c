#include "core/supervise/Notifier.h"

#include "core/base/Command.h"
#include "core/base/Native.h"
#include "core/system/Bus.h"
#include "core/system/Helpers.h"

namespace tfw {

void notifyDesktop(const QString& title, const QString& text, bool isProblem)
{
    if (const Strings helper = os::notificationCommand(toNative(title), toNative(text)); !helper.empty()) {
        std::ignore = run(commandOf(helper), std::chrono::seconds(3));
        return;
    }
    os::notifyOverBus(title.toStdString(), text.toStdString(), isProblem);
}

} // namespace tfw
