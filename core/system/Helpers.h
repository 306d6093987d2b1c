#pragma once

#include "core/system/Strings.h"

#include <sys/types.h>

/// The command lines of the system's own programs for jobs that it has no call for.
namespace tfw::os {

/// What may go before a command to give it a scope of its own, in which it is not killed along with the window or
/// terminal, nor they for it. The best comes first, and each has to be tried.
std::vector<Strings> scopePrefixes();

/// Keeps the machine awake until it is ended, or `pid` ends. Empty where D-Bus is asked instead.
Strings keepAwakeCommand(pid_t pid);

/// Shows a notification. Empty where D-Bus is asked instead.
Strings notificationCommand(const std::string& title, const std::string& text);

} // namespace tfw::os
