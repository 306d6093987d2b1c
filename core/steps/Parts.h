#pragma once

#include "core/base/Command.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tfw {

// What several kinds of step are made of.

struct PlannedFile
{
    QString path;
    QString text;

    bool operator==(const PlannedFile&) const = default;
};

struct PlannedLink
{
    QString path;
    QString target;

    bool operator==(const PlannedLink&) const = default;
};

/// In a command's arguments, stands for the saved result, whose name is known only after packaging.
inline const QString resultPlaceholder = QStringLiteral("@WHEEL@");

/// With `result` in the place of the placeholder.
Command withResult(Command command, const QString& result);

/// For files in the run's own scratch folder, which need no backup.
Result<> writeAll(const QList<PlannedFile>& files);

/// Why a stored plan is refused: carrying it out without that part could do harm.
tl::unexpected<Error> damagedPart(const QString& key);

QJsonObject toJson(const Command& command);
QJsonArray toJson(const QList<Command>& commands);
QJsonArray toJson(const QList<PlannedFile>& files);
QJsonArray toJson(const QList<PlannedLink>& links);

// Each of these is empty if an entry is damaged.
std::optional<Command> commandFrom(const QJsonValue& json);
std::optional<QList<Command>> commandsFrom(const QJsonValue& json);
std::optional<QList<PlannedFile>> filesFrom(const QJsonValue& json);
std::optional<QList<PlannedLink>> linksFrom(const QJsonValue& json);

} // namespace tfw
