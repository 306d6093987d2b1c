#include "core/steps/RunCommands.h"

namespace tfw {

void RunCommands::run(Workshop& shop, const StepDone& done) const
{
    if (commands.isEmpty())
        return done(Onward());
    const RunCommands rest{stage, commands.mid(1)};
    shop.execute(withResult(commands.first(), shop.yield.path), [&shop, done, rest](const Workshop::Exit& exit) {
        if (!exit.failure)
            rest.run(shop, done);
        else if (shop.yield.path.isEmpty())
            done(*exit.failure);
        else
            done(Conclusion::refutedBy(*exit.failure));
    });
}

void RunCommands::tell(Transcript& transcript) const
{
    for (const Command& command : commands)
        transcript.execute(command);
}

QJsonObject RunCommands::toJson() const
{
    return {{"commands", tfw::toJson(commands)}};
}

Result<RunCommands> RunCommands::from(const QJsonObject& json)
{
    const auto commands = commandsFrom(json["commands"]);
    if (!commands)
        return damagedPart("steps");
    return RunCommands{.commands = *commands};
}

} // namespace tfw
