#include "core/prepare/PythonEnvironment.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/OwnedFolder.h"
#include "core/base/Tr.h"
#include "core/recipe/Installing.h"
#include "core/recipe/Needs.h"
#include "core/recipe/Verdicts.h"

#include <QRegularExpression>

namespace tfw {

namespace {

QList<Command> pipCommands(const QString& python, const Checkout& checkout, const Python& present)
{
    QStringList plain;
    QStringList alone;
    for (const Prerequisite& needed : prerequisitesOf(checkout)) {
        if (!needed.isMetBy(present))
            (needed.withoutDependencies ? alone : plain).append(needed.requirement());
    }
    // The wheel has to be compiled against a NumPy that it accepts.
    const Requirement* numpy = findBy(checkout.requirements, &Requirement::name, QString("numpy"));
    if (numpy && checkout.hermeticPythons.isEmpty()
        && !(present.packages.contains("numpy") && numpy->admits(present.packages["numpy"])))
        plain.append(numpy->text);
    if (checkout.has(Trait::ExtendsInstalledTensorFlow) && present.tensorFlowVersion().isNull())
        plain.append("tensorflow==" + checkout.tested.tensorFlow.toString() + ".*");

    const QStringList pip{"-m", "pip", "install", "--disable-pip-version-check"};
    QList<Command> commands;
    if (!plain.isEmpty())
        commands.append({python, pip + plain});
    if (!alone.isEmpty())
        commands.append({python, pip + QStringList{"--no-deps"} + alone});
    return commands;
}

/// The newest that the release was tested with, and that conda-forge has.
Version wantedPython(const Checkout& checkout)
{
    const VersionRange supported = supportedPythons(checkout);
    return supported.last.isNull() ? Version(3, 11) : supported.last;
}

Result<EnvironmentPlan> planCreation(const Setup& setup, const QString& folder)
{
    const Checkout& checkout = setup.checkout;
    const Shortfall lacking = shortfallOf(setup);
    EnvironmentPlan plan{.newFolder = folder, .python = folder + "/bin/python"};
    const QString version = wantedPython(checkout).toString();
    const Python* base = bestBasePython(setup);
    if (!setup.machine.conda.isEmpty() && (!base || lacking.compiler)) {
        QStringList arguments{"create",    "--yes",       "--prefix",          folder, "--override-channels",
                              "--channel", "conda-forge", "python=" + version, "pip"};
        if (lacking.compiler) {
            const bool isArm = setup.platform().cpu.architecture == Architecture::Arm;
            const int major = checkout.tested.usesClang ? 12 : std::max(checkout.tested.compiler.majorVersion(), 7);
            arguments << QString("gxx_linux-%1=%2").arg(isArm ? QString("aarch64") : QString("64")).arg(major);
            plan.compiler = folder + "/bin/" + nameOf(setup.platform().cpu.architecture) + "-conda-linux-gnu-gcc";
        }
        const bool needsCrypt = lacking.compiler && wantedPython(checkout) < Version(3, 9);
        plan.commands = {{setup.machine.conda, needsCrypt ? arguments + QStringList{"libxcrypt"} : arguments}};
        if (needsCrypt)
            plan.commands.append(cryptHeaderLink(plan.python));
    } else if (base) {
        plan.commands = {{base->path, {"-m", "venv", folder}}};
    } else if (!setup.machine.uv.isEmpty()) {
        plan.commands = {{setup.machine.uv, {"venv", "--seed", "--python", version, folder}}};
    } else {
        return fail(Tr::tr("%1 needs Python %2 with its headers and venv module, and this machine has none.")
                        .arg(checkout.title(), supportedPythons(checkout).toText()),
                    Tr::tr("Install it, or a tool with which tfwizard can create it: micromamba, conda, uv."));
    }
    plan.commands += pipCommands(plan.python, checkout, {});
    return plan;
}

} // namespace

QString EnvironmentPlan::commandsText() const
{
    return mapped(commands, [](const Command& command) { return command.toText() + '\n'; }).join(QString());
}

Profile EnvironmentPlan::chosenIn(Profile profile) const
{
    profile.unset(key::pythonLib.id());
    std::ignore = profile.set(key::python.id(), python);
    if (!compiler.isEmpty())
        std::ignore = profile.set(key::compiler.id(), compiler);
    return profile;
}

Result<EnvironmentPlan> planEnvironment(const Setup& setup, const QString& folder)
{
    if (!setup.applies(key::python))
        return fail(Tr::tr("%1 is built without Python.").arg(setup.checkout.title()));
    const Python* chosen = setup.python();
    const bool needsCompiler = shortfallOf(setup).compiler && !setup.machine.conda.isEmpty();
    if (folder.isEmpty() && chosen && chosen->isEnvironment() && suitsAsBase(*chosen, setup.checkout)
        && !needsCompiler) {
        EnvironmentPlan plan{.commands = pipCommands(chosen->path, setup.checkout, *chosen), .python = chosen->path};
        if (!plan.commands.isEmpty() && !chosen->packages.contains("pip"))
            plan.commands.prepend({chosen->path, {"-m", "ensurepip"}});
        return plan;
    }
    return planCreation(setup, folder.isEmpty() ? defaultEnvironmentFolder(setup) : folder);
}

Result<> createEnvironment(const EnvironmentPlan& plan, const Task& task)
{
    const auto made = OwnedFolder::claim(plan.newFolder);
    if (!made && !plan.newFolder.isEmpty())
        return fail(made.error());
    const Environment launcher = launcherEnvironment();
    const auto withSettings = [&](Command command) {
        for (const QString& name : launcher.keys().filter(QRegularExpression("^(CONDA(?!_PREFIX)|MAMBA|UV_|XDG_)")))
            command.environment.insert(name, launcher[name]);
        return withInherited(command);
    };
    auto done = runAll(mapped(plan.commands, withSettings), task);
    if (!done && made)
        std::ignore = made->remove();
    return done;
}

} // namespace tfw
