#include "core/system/Helpers.h"

namespace tfw::os {

std::vector<Strings> scopePrefixes()
{
    return {};
}

Strings keepAwakeCommand(pid_t pid)
{
    return {"/usr/bin/caffeinate", "-i", "-w", std::to_string(pid)};
}

Strings notificationCommand(const std::string& title, const std::string& text)
{
    // The words are arguments, so nothing in them is taken for AppleScript.
    const std::string script = "on run argv\n"
                               "display notification (item 2 of argv) with title (item 1 of argv)\n"
                               "end run";
    return {"/usr/bin/osascript", "-e", script, "--", title, text};
}

} // namespace tfw::os
