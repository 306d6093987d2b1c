#pragma once

#include "core/log/Defect.h"

#include <QJsonObject>

namespace tfw {

/// The versions, the system and the CPU that a text gives away, by the patterns of `log-clues.json`.
Circumstances circumstancesIn(const QString& text);
/// The same for what a run has recorded: the title of its source, and its tools' versions by name.
Circumstances circumstancesIn(const QString& title, const QMap<QString, QString>& toolVersions);

/// `known`, with what only `more` tells.
Circumstances completed(Circumstances known, const Circumstances& more);

QJsonObject toJson(const Circumstances& build);
/// `release 2.19, gcc 13, linux`
QString toText(const Circumstances& build);

} // namespace tfw
