#pragma once

#include <QString>

namespace tfw {

/// Shows a desktop notification, if the build was started in a desktop session. Waits for at most a second.
void notifyDesktop(const QString& title, const QString& text, bool isProblem);

} // namespace tfw
