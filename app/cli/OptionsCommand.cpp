#include "app/cli/Choices.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/profile/Option.h"

namespace tfw::cli {
namespace {

Exit runOptions(const QCommandLineParser& parser)
{
    std::optional<Setup> setup;
    if (parser.isSet("source") || parser.isSet("practice") || parser.isSet("profile")) {
        const auto read = readChoices(parser);
        if (!read)
            return complain(parser, read.error());
        setup = *read;
    }
    QList<QStringList> rows;
    QJsonArray entries;
    for (const Option& option : options()) {
        if (setup && !setup->settings.contains(option.id))
            continue;
        const QStringList choices = mapped(option.choices, &Choice::value);
        QJsonObject entry{{"id", option.id},
                          {"type", nameOf(option.type)},
                          {"help", option.help},
                          {"variable", option.variable},
                          {"choices", QJsonArray::fromStringList(choices)}};
        if (setup) {
            const Setting setting = setup->settings[option.id];
            entry["value"] = setting.value ? QJsonValue(*setting.value) : QJsonValue();
            entry["reason"] = setting.reason;
            entry["candidates"] = jsonArray(setting.candidates, &Candidate::value);
            rows.append({option.id, setting.value.value_or("-").section('\n', 0, 0)
                                        + (setting.reason.isEmpty() ? QString() : "  (" + setting.reason + ')')});
        } else {
            rows.append(
                {option.id, option.help + " [" + (choices.isEmpty() ? nameOf(option.type) : choices.join('|')) + ']'});
        }
        entries.append(entry);
    }
    return answer(parser, table(rows), {{"options", entries}});
}

} // namespace

Subcommand optionsCommand()
{
    return {.name = "options",
            .summary = Tr::tr("List the options; with a source, their values and why."),
            .declare = declareChoices,
            .run = runOptions};
}

} // namespace tfw::cli
