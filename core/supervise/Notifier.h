#pragma once

#include <QString>

namespace tfw {

/// Shows a desktop notification, if the build was started in a desktop session. Waits for a few seconds at most.
void notifyDesktop(const QString& title, const QString& text, bool isProblem);

} // namespace tfw
