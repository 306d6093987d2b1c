#include "core/steps/TryProgram.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/steps/RunCommands.h"
#include "core/wheel/NativeNeeds.h"

namespace tfw {
namespace {

Command withPatternsMatched(Command command)
{
    const auto match = [](QString& pattern) { pattern = glob(pattern).value(0, pattern); };
    if (command.program.contains('*'))
        match(command.program);
    if (command.environment.contains("QEMU_LD_PREFIX"))
        match(command.environment["QEMU_LD_PREFIX"]);
    return command;
}

QString fitsTextOf(const NativeNeeds& needs)
{
    const QString cpu = needs.architectures.value(0);
    if (needs.glibc.isNull())
        return cpu.isEmpty() ? QString() : Tr::tr("It is for %1.").arg(cpu);
    return Tr::tr("It is for %1, and needs glibc %2 or later.").arg(cpu, needs.glibc.toString());
}

void runTrial(const TryProgram& step, Workshop& shop, const StepDone& done)
{
    if (step.commands.isEmpty())
        return done(Conclusion{{Verification::NotChecked, step.verdict}});
    if (const auto written = writeAll(step.files); !written)
        return done(Failure{written.error()});
    RunCommands{.commands = mapped(step.commands, withPatternsMatched)}.run(
        shop, [done, text = step.verdict](const StepEnd& end) {
            done(std::holds_alternative<Onward>(end) ? Conclusion{{Verification::Passed, text}} : end);
        });
}

} // namespace

void TryProgram::run(Workshop& shop, const StepDone& done) const
{
    const auto needs = std::make_shared<NativeNeeds>();
    shop.setAside([needs, path = file] { *needs = nativeNeedsOf(path); },
                  [needs, step = *this, &shop, done] {
                      shop.yield.fits = fitsTextOf(*needs);
                      if (step.architecture.isEmpty() || needs->architectures.contains(step.architecture))
                          return runTrial(step, shop, done);
                      done(Conclusion{{.outcome = Verification::Failed,
                                       .text = Tr::tr("%1 holds no code for %2.").arg(step.file, step.architecture),
                                       .kind = Kind::PlatformUnsupported,
                                       .fix = Tr::tr("Look for a --cpu or --config among your own flags.")}});
                  });
}

void TryProgram::tell(Transcript& transcript) const
{
    transcript.writeAll(files);
    RunCommands{.commands = commands}.tell(transcript);
}

QJsonObject TryProgram::toJson() const
{
    return {{"commands", tfw::toJson(commands)},
            {"files", tfw::toJson(files)},
            {"trial", QJsonObject{{"file", file}, {"architecture", architecture}, {"verdict", verdict}}}};
}

Result<TryProgram> TryProgram::from(const QJsonObject& json)
{
    const QJsonValue trial = json["trial"];
    const auto files = filesFrom(json["files"]);
    const auto commands = commandsFrom(json["commands"]);
    if (!files || !commands || !trial["file"].toString().startsWith('/'))
        return damagedPart("trial");
    return TryProgram{trial["file"].toString(), trial["architecture"].toString(), *files, *commands,
                      trial["verdict"].toString()};
}

} // namespace tfw
