#include "core/recipe/Remedy.h"

#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/recipe/Verdicts.h"

namespace tfw {
namespace {

struct RemedySummary
{
    QString operator()(const SetOptions& remedy) const
    {
        const auto textOfOne = [](const Assignment& one) { return Tr::tr("Set %1 to %2").arg(one.option, one.value); };
        return mapped(remedy.assignments, textOfOne).join("; ");
    }

    QString operator()(const InstallBazel& remedy) const
    {
        return Tr::tr("Download Bazel %1").arg(remedy.version.toString());
    }

    QString operator()(const MakeEnvironment& remedy) const
    {
        return remedy.plan.newFolder.isEmpty() ? Tr::tr("Install what %1 lacks").arg(remedy.plan.python)
                                               : Tr::tr("Make an environment in %1").arg(remedy.plan.newFolder);
    }

    QString operator()(const InstallToolchain& remedy) const { return Tr::tr("Install %1").arg(remedy.plan.title); }

    QString operator()(const EditSource& remedy) const
    {
        QStringList files = mapped(remedy.rules, &EditRule::file);
        files.removeDuplicates();
        return Tr::tr("Patch %1").arg(files.join(", "));
    }

    QString operator()(const EditAddonsToolchain&) const { return Tr::tr("Patch the toolchain files"); }
    QString operator()(const RunByHand& remedy) const { return remedy.command; }
};

} // namespace

Result<Profile> SetOptions::appliedTo(Profile profile) const
{
    for (const QString& option : resets)
        profile.unset(option);
    for (const Assignment& one : assignments) {
        if (const auto set = profile.set(one.option, one.value); !set)
            return fail(set.error());
    }
    return profile;
}

QString SetOptions::toFlags() const
{
    const auto flagOf = [](const Assignment& one) { return joinWords({"--set", one.option + '=' + one.value}); };
    return mapped(assignments, flagOf).join(' ');
}

SetOptions MakeEnvironment::choosing() const
{
    SetOptions choice{.assignments = {{key::python.id(), plan.python}}, .resets = {key::pythonLib.id()}};
    if (!plan.compiler.isEmpty())
        choice.assignments.append({key::compiler.id(), plan.compiler});
    return choice;
}

SetOptions InstallToolchain::choosing() const
{
    using Role = ToolchainPlan::Role;
    const QStringList ofCudnn{key::cudnnVersion.id(), key::cudaPaths.id()};
    switch (plan.role) {
    case Role::Compiler: return settingOf(key::compiler.id(), plan.program);
    case Role::Python: return {.assignments = {{key::python.id(), plan.program}}, .resets = {key::pythonLib.id()}};
    case Role::Bazel: return settingOf(key::bazel.id(), plan.program);
    case Role::Cuda:
        return {.assignments = {{key::cudaToolkit.id(), plan.folder}},
                .resets = ofCudnn + QStringList{key::cudaVersion.id(), key::cudnnPath.id()}};
    case Role::Cudnn: return {.assignments = {{key::cudnnPath.id(), plan.folder}}, .resets = ofCudnn};
    case Role::Helper: break;
    }
    return {};
}

Error RunByHand::refusal() const
{
    return {Tr::tr("tfwizard does not run this command. Run it yourself:"), command};
}

bool isAutomatic(const Remedy& remedy)
{
    return !std::holds_alternative<RunByHand>(remedy);
}

bool installs(const Remedy& remedy)
{
    return std::holds_alternative<InstallBazel>(remedy) || std::holds_alternative<MakeEnvironment>(remedy)
           || std::holds_alternative<InstallToolchain>(remedy);
}

QString summaryOf(const Remedy& remedy)
{
    return std::visit(RemedySummary(), remedy);
}

SetOptions settingOf(const QString& option, const QString& value)
{
    return {.assignments = {{option, value}}};
}

SetOptions addingFlags(const Setup& setup, const QStringList& flags)
{
    return settingOf(key::bazelFlags.id(), joinWords(setup[key::bazelFlags] + flags));
}

SetOptions addingPatch(const Setup& setup, const QString& file)
{
    QStringList patches = setup[key::patches] << file;
    patches.removeDuplicates();
    return settingOf(key::patches.id(), patches.join(','));
}

Remedies installingOneOf(const QList<ToolchainPlan>& plans, const Setup& setup)
{
    Remedies remedies;
    for (const ToolchainPlan& plan : plans) {
        if (!setup.machine.toolchainOf(plan.folder))
            remedies.append(InstallToolchain{plan});
    }
    return remedies;
}

Remedies gettingBazel(const Version& version, const Setup& setup)
{
    return Remedies{InstallBazel{version}} + installingOneOf(bazelToolchains(setup, version), setup);
}

Remedies rightBazel(const Setup& setup)
{
    const Version version = missingBazel(setup);
    return version.isNull() ? Remedies() : gettingBazel(version, setup);
}

Remedies rightEnvironment(const Setup& setup)
{
    Remedies remedies = installingOneOf(pythonToolchains(setup), setup);
    const Python* base = bestBasePython(setup);
    if (!base || (setup.localCompiler() && lacksSystemHeadersFor(*base, *setup.localCompiler(), setup)))
        return remedies;
    const Result<EnvironmentPlan> plan = planEnvironment(setup);
    if (plan && !plan->commands.isEmpty() && plan->compiler.isEmpty() && !setup.machine.toolchainOf(plan->python))
        remedies.prepend(MakeEnvironment{*plan});
    return remedies;
}

} // namespace tfw
