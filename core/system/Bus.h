#pragma once

#include <any>
#include <string>

/// The desktop's services on D-Bus. Where there is none, or nothing answers, a function does nothing.
namespace tfw::os {

/// It blocks for up to a second.
void notifyOverBus(const std::string& title, const std::string& text, bool isProblem);

/// The machine stays awake for as long as the result is kept.
std::any inhibitSleepOverBus(const std::string& reason);

} // namespace tfw::os
