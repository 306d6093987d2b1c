#include "core/steps/Parts.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Tr.h"

namespace tfw {

namespace {

/// For files and links: a path, and one more text under `key`.
template<typename Entry>
std::optional<QList<Entry>> entriesFrom(const QJsonValue& json, const QString& key)
{
    QList<Entry> entries;
    for (const QJsonValue entry : json.toArray()) {
        if (!entry["path"].toString().startsWith('/') || !entry[key].isString())
            return std::nullopt;
        entries.append({entry["path"].toString(), entry[key].toString()});
    }
    return entries;
}

} // namespace

Command withResult(Command command, const QString& result)
{
    for (QString& argument : command.arguments) {
        if (argument.startsWith(resultPlaceholder))
            argument.replace(0, resultPlaceholder.size(), result);
    }
    return command;
}

Result<> writeAll(const QList<PlannedFile>& files)
{
    for (const PlannedFile& file : files) {
        if (auto written = writeFile(file.path, file.text.toUtf8()); !written)
            return written;
    }
    return {};
}

tl::unexpected<Error> damagedPart(const QString& key)
{
    return fail(Tr::tr("its \"%1\" is missing or damaged.").arg(key));
}

QJsonObject toJson(const Command& command)
{
    return {{"program", command.program},
            {"arguments", QJsonArray::fromStringList(command.arguments)},
            {"environment", jsonObject(command.environment)},
            {"folder", command.folder}};
}

QJsonArray toJson(const QList<Command>& commands)
{
    return jsonArray(commands, [](const Command& command) { return toJson(command); });
}

QJsonArray toJson(const QList<PlannedFile>& files)
{
    return jsonArray(files, [](const PlannedFile& file) {
        return QJsonObject{{"path", file.path}, {"text", file.text}};
    });
}

QJsonArray toJson(const QList<PlannedLink>& links)
{
    return jsonArray(links, [](const PlannedLink& link) {
        return QJsonObject{{"path", link.path}, {"target", link.target}};
    });
}

std::optional<Command> commandFrom(const QJsonValue& json)
{
    if (json["program"].toString().isEmpty())
        return std::nullopt;
    return Command{.program = json["program"].toString(),
                   .arguments = stringsOf(json["arguments"]),
                   .environment = stringMapOf(json["environment"]),
                   .folder = json["folder"].toString()};
}

std::optional<QList<Command>> commandsFrom(const QJsonValue& json)
{
    QList<Command> commands;
    for (const QJsonValue entry : json.toArray()) {
        const std::optional<Command> command = commandFrom(entry);
        if (!command)
            return std::nullopt;
        commands.append(*command);
    }
    return commands;
}

std::optional<QList<PlannedFile>> filesFrom(const QJsonValue& json)
{
    return entriesFrom<PlannedFile>(json, "text");
}

std::optional<QList<PlannedLink>> linksFrom(const QJsonValue& json)
{
    return entriesFrom<PlannedLink>(json, "target");
}

} // namespace tfw
