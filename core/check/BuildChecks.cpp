#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/profile/Option.h"
#include "core/recipe/Optimization.h"
#include "core/recipe/Savings.h"
#include "core/recipe/Verdicts.h"

namespace tfw {
namespace {

QString systemName(const Cpu& cpu)
{
    return (cpu.system == OperatingSystem::MacOs ? QString("macOS ") : QString("Linux ")) + nameOf(cpu.architecture);
}

void checkTargetCpu(Checker& checker)
{
    const Setup& setup = checker.setup;
    const QString option = key::cpuTarget.id();
    const Cpu own = setup.platform().cpu;
    const Cpu target = targetCpu(setup);
    if (setup[key::cpuTarget] == CpuTarget::OtherMachine && setup[key::otherMachine].isEmpty())
        return checker.add({.kind = Kind::BadOptimizationFlags,
                            .severity = Severity::Error,
                            .message = Tr::tr("Nothing is known about the other machine yet."),
                            .fix = Tr::tr("Run lscpu there and paste its output."),
                            .option = key::otherMachine.id()});
    if (target.architecture != own.architecture || target.system != own.system) {
        return checker.add(
            {.kind = Kind::WheelNotSupported,
             .severity = Severity::Error,
             .message = Tr::tr("What is built on %1 does not run on %2.").arg(systemName(own), systemName(target)),
             .fix = Tr::tr("Build on a machine of that kind."),
             .option = option});
    }
    for (const QString& id : target.sets) {
        if (setup[key::cpuTarget] != CpuTarget::Native && !setup[key::optFlags].contains("-march=native"))
            checker.add(judge(*findInstructionSet(id), setup), key::instructionSets.id());
    }
    if (const QStringList lacking = own.missing(target.sets); !lacking.isEmpty()) {
        const bool runsOwnOutput = checker.checkout.is(Trait::TensorFlow) && setup.followsUpstream()
                                   && checker.checkout.has(Trait::OptimizesHostTools);
        checker.add({.kind = Kind::IllegalInstruction,
                     .severity = Severity::Warning,
                     .message = (runsOwnOutput
                                     ? Tr::tr("This CPU lacks %1. The build runs tools that it has compiled with these "
                                              "flags, and they may die of an illegal instruction.")
                                     : Tr::tr("This CPU lacks %1, so the result cannot be tried here."))
                                    .arg(setsText(lacking)),
                     .fix = Tr::tr("Build on a machine that has them, or leave them out."),
                     .option = option});
    }
    const QStringList flags = setup[key::optFlags];
    for (qsizetype i = 0; i < flags.size(); ++i) {
        if (!flags[i].startsWith('-')
            && !QStringList{"--param", "-include", "-I", "-isystem", "-D", "-Xclang", "-mllvm"}.contains(
                flags.value(i - 1))) {
            checker.add(
                {.kind = Kind::BadOptimizationFlags,
                 .severity = Severity::Error,
                 .message = Tr::tr("\"%1\" is not a flag: the compiler would take it for a file.").arg(flags[i]),
                 .fix = Tr::tr("Give the whole flag, such as -march=%1.").arg(flags[i]),
                 .option = key::optFlags.id()});
        }
    }
}

void checkConfigs(Checker& checker)
{
    const Setup& setup = checker.setup;
    const auto isUndefined = [&](const QString& name) {
        return !checker.checkout.configs.contains(name) && name != "opt";
    };
    QStringList defined = setup[key::configs];
    defined.removeIf(isUndefined);
    for (const QString& name : setup[key::configs]) {
        if (isUndefined(name)) {
            checker.add({.kind = Kind::BadBuildCommand,
                         .severity = Severity::Error,
                         .message = Tr::tr("%1 defines no --config=%2, and Bazel would refuse it.")
                                        .arg(checker.checkout.title(), name),
                         .fix = Tr::tr("Leave it out."),
                         .option = key::configs.id(),
                         .remedies = {settingOf(key::configs.id(), defined.join(','))}});
        }
    }
    if (setup[key::downloadClang] && isUndefined("download_clang")) {
        checker.add({.kind = Kind::BadBuildCommand,
                     .severity = Severity::Error,
                     .message = Tr::tr("%1 still asks about downloading Clang, but no longer defines that --config.")
                                    .arg(checker.checkout.title()),
                     .fix = Tr::tr("Switch it off."),
                     .option = key::downloadClang.id(),
                     .remedies = {settingOf(key::downloadClang.id(), switchText(false))}});
    }
    if (setup[key::buildType] == BuildType::Debug && checker.checkout.is(Trait::TensorFlow) && !setup.buildsLite()) {
        checker.add(
            {.kind = Kind::LinkTooLarge,
             .severity = Severity::Warning,
             .message = Tr::tr("A debug build of all of TensorFlow can outgrow what the final link can address."),
             .fix = Tr::tr("If it does, build a release and add --per_file_copt=FILE@-g for the files that you debug."),
             .option = key::buildType.id()});
    }
}

void checkProduct(Checker& checker)
{
    const Setup& setup = checker.setup;
    const Checkout& checkout = checker.checkout;
    if (setup.product() == Product::Targets && setup[key::targets].isEmpty() && !setup.profile.has(key::tests)) {
        checker.add({.kind = Kind::BadBuildCommand,
                     .severity = Severity::Error,
                     .message = checkout.is(Trait::Package)
                                    ? Tr::tr("No target is named.")
                                    : Tr::tr("%1 is a Bazel workspace, but not a checkout of TensorFlow or Addons.")
                                          .arg(checkout.path),
                     .fix = Tr::tr("Name the Bazel targets to build."),
                     .option = key::targets.id()});
    }
    for (const QString& id : {key::product.id(), key::litePlatform.id()}) {
        const Setting setting = setup.settings.value(id);
        if (!setting.value || findBy(setting.candidates, &Candidate::value, *setting.value))
            continue;
        checker.add(
            {.kind = Kind::BadBuildCommand,
             .severity = Severity::Error,
             .message = Tr::tr("%1 does not offer this: %2.")
                            .arg(checkout.title(), findBy(optionOf(id).choices, &Choice::value, *setting.value)->label),
             .fix = Tr::tr("Choose something else, or another source."),
             .option = id,
             .remedies = {settingOf(id, setting.candidates.first().value)}});
    }
    if (setup.crossConfig().startsWith("android") && !setup[key::android]) {
        checker.add({.kind = Kind::BadBuildCommand,
                     .severity = Severity::Error,
                     .message = Tr::tr("A build for Android needs to know where the NDK and the SDK are."),
                     .fix = Tr::tr("Switch Android on."),
                     .option = key::android.id(),
                     .remedies = {settingOf(key::android.id(), switchText(true))}});
    }
}

void noteSavings(Checker& checker)
{
    if (const QStringList texts = mapped(savingsOf(checker.setup), &Saving::text); !texts.isEmpty())
        checker.add({.kind = Kind::Savings,
                     .severity = Severity::Note,
                     .message = Tr::tr("Repeated work is skipped. %1").arg(texts.join(' ')),
                     .option = key::savings.id()});
}

void noteWhatTheWheelFits(Checker& checker)
{
    const Setup& setup = checker.setup;
    if (!setup.buildsWheel() || !setup.python() || setup.python()->version.isNull())
        return;
    checker.add({.kind = Kind::WheelFits,
                 .severity = Severity::Note,
                 .message = Tr::tr("The wheel will install only on %1 with Python %2.")
                                .arg(systemName(setup.platform().cpu), minorOf(setup.python()->version).toString())});
}

} // namespace

void checkBuild(Checker& checker)
{
    if (!checker.setup.machine.platform)
        return;
    if (checker.setup.applies(key::cpuTarget))
        checkTargetCpu(checker);
    checkProduct(checker);
    checkConfigs(checker);

    noteSavings(checker);
    noteWhatTheWheelFits(checker);
}

} // namespace tfw
