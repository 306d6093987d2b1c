#include "core/recipe/EnvironmentPlan.h"

#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/recipe/Installing.h"
#include "core/recipe/Needs.h"
#include "core/recipe/Verdicts.h"

namespace tfw {
namespace {

void addPipCommands(EnvironmentPlan& plan, const Checkout& checkout, const Python& present)
{
    QStringList plain;
    QStringList alone;
    for (const Prerequisite& needed : prerequisitesOf(checkout)) {
        if (!needed.isMetBy(present))
            (needed.withoutDependencies ? alone : plain).append(needed.requirement());
    }
    // The wheel has to be compiled against a NumPy that it accepts.
    const Requirement* numpy = findBy(checkout.requirements, &Requirement::name, QString("numpy"));
    if (numpy && checkout.hermeticPythons.isEmpty() && plain.filter("numpy").isEmpty()
        && !(present.packages.contains("numpy") && numpy->admits(present.packages["numpy"])))
        plain.append(numpy->text);
    if (checkout.has(Trait::ExtendsInstalledTensorFlow) && present.tensorFlowVersion().isNull())
        plain.append("tensorflow==" + checkout.tested.tensorFlow.toString() + ".*");

    const QStringList pip{"-m", "pip", "install", "--disable-pip-version-check"};
    if (!plain.isEmpty())
        plan.commands.append({plan.python, pip + plain});
    if (!alone.isEmpty())
        plan.commands.append({plan.python, pip + QStringList{"--no-deps"} + alone});
    plan.requirements = plain + alone;
}

/// On a Mac the compiler is Xcode's.
bool bringsCompiler(const Setup& setup)
{
    return shortfallOf(setup).compiler && !setup.machine.conda.isEmpty()
           && setup.platform().cpu.system == OperatingSystem::Linux;
}

Result<EnvironmentPlan> planCreation(const Setup& setup, const QString& folder)
{
    const Checkout& checkout = setup.checkout;
    const bool withCompiler = bringsCompiler(setup);
    EnvironmentPlan plan{
        .newFolder = folder, .python = folder + "/bin/python", .pythonVersion = wantedPython(checkout)};
    const QString version = plan.pythonVersion.toString();
    const Python* base = bestBasePython(setup);
    if (!setup.machine.conda.isEmpty() && (!base || withCompiler)) {
        QStringList arguments{"create",    "--yes",       "--prefix",          folder, "--override-channels",
                              "--channel", "conda-forge", "python=" + version, "pip"};
        if (withCompiler) {
            const bool isArm = setup.platform().cpu.architecture == Architecture::Arm;
            const int major = checkout.tested.usesClang ? 12 : std::max(checkout.tested.compiler.majorVersion(), 7);
            arguments << QString("gxx_linux-%1=%2").arg(isArm ? QString("aarch64") : QString("64")).arg(major);
            plan.compiler = folder + "/bin/" + nameOf(setup.platform().cpu.architecture) + "-conda-linux-gnu-gcc";
            plan.compilerVersion = Version(major);
        }
        const bool needsCrypt = withCompiler && plan.pythonVersion < Version(3, 9);
        plan.commands = {{setup.machine.conda, needsCrypt ? arguments + QStringList{"libxcrypt"} : arguments}};
        if (needsCrypt)
            plan.commands.append(cryptHeaderLink(plan.python));
    } else if (base) {
        plan.commands = {{base->path, {"-m", "venv", folder}}};
        plan.pythonVersion = base->version;
    } else if (!setup.machine.uv.isEmpty()) {
        plan.commands = {{setup.machine.uv, {"venv", "--seed", "--python", version, folder}}};
    } else {
        return fail(Tr::tr("%1 needs Python %2 with its headers and venv module, and this machine has none.")
                        .arg(checkout.title(), supportedPythons(checkout).toText()),
                    Tr::tr("Install it, or a tool with which tfwizard can create it: micromamba, conda, uv."));
    }
    addPipCommands(plan, checkout, {});
    return plan;
}

} // namespace

QString EnvironmentPlan::commandsText() const
{
    return mapped(commands, [](const Command& command) { return command.toText() + '\n'; }).join(QString());
}

Result<EnvironmentPlan> planEnvironment(const Setup& setup, const QString& folder)
{
    if (!setup.applies(key::python))
        return fail(Tr::tr("%1 is built without Python.").arg(setup.checkout.title()));
    const Python* chosen = setup.python();
    if (folder.isEmpty() && chosen && chosen->isEnvironment() && suitsAsBase(*chosen, setup.checkout)
        && !bringsCompiler(setup)) {
        EnvironmentPlan plan{.python = chosen->path, .pythonVersion = chosen->version};
        addPipCommands(plan, setup.checkout, *chosen);
        if (!plan.commands.isEmpty() && !chosen->packages.contains("pip"))
            plan.commands.prepend({chosen->path, {"-m", "ensurepip"}});
        return plan;
    }
    return planCreation(setup, folder.isEmpty() ? defaultEnvironmentFolder(setup) : folder);
}

} // namespace tfw
