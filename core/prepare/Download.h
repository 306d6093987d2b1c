#pragma once

#include "core/base/Task.h"
#include "core/machine/Host.h"

#include <QUrl>

namespace tfw {

/// A program whose makers publish its SHA-256 beside it.
struct ProgramDownload
{
    QString title{};
    QList<QUrl> addresses{}; ///< They are tried in turn.
    QString path{};
    QString mirrorVariable{}; ///< For the advice on a failure.
    std::chrono::milliseconds patience = std::chrono::seconds(30);

    /// Returns its path. A broken download is resumed. The file gets its name, and becomes a program, only once it
    /// matches the published SHA-256. Blocks.
    Result<QString> fetch(const Host& host, const Task& task) const;
};

} // namespace tfw
