#pragma once

#include <QStringList>

namespace tfw {

struct ActionName
{
    QString key{};  ///< The same in the next build, and different for each use of one source file.
    QString text{}; ///< For people: the source file, or what is made.
};

/// From the command line of an action, or of the Bazel helper that wraps it.
ActionName nameAction(QStringList commandLine);

} // namespace tfw
