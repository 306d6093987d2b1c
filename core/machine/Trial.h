#pragma once

#include "core/base/Command.h"

#include <QMap>

#include <chrono>
#include <optional>

namespace tfw {

/// How trying something for real went.
struct TrialResult
{
    enum class Outcome { Passed, Failed, NotChecked };

    QString key{};
    Outcome outcome = Outcome::Passed;
    int command = 0;  ///< The one that failed.
    QString output{}; ///< What it printed, or why there is no answer.
};

/// Commands that run in turn, in a throw-away folder that holds `files`.
struct Script
{
    QList<Command> commands{};
    QMap<QString, QString> files{};
    std::chrono::milliseconds timeout = commandPatience; ///< For all of them together.
    /// If there are any, a pass is remembered for a week, or until one of these files or folders changes.
    QStringList cacheStamps{};
    bool usesNetwork = false;

    /// Equal for scripts that do the same.
    QString key() const;
    /// Blocks. A time-out, or a program that does not start, is "not checked".
    TrialResult attempt() const;
};

} // namespace tfw
