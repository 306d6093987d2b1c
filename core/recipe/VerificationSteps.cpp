#include "core/recipe/VerificationSteps.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"

namespace tfw {

QList<Step> verificationSteps(const Tryout& tryout)
{
    Environment environment = tryout.environment;
    environment.remove("PYTHONPATH");
    const QString venv = tryout.scratch + "/venv";
    const QString python = venv + "/bin/python";
    const auto inScratch = [&](const QString& program, const QStringList& arguments) {
        return Command{program, arguments, environment, tryout.scratch};
    };
    const QStringList pip{"-m", "pip", "install", "--disable-pip-version-check", "--no-cache-dir"};
    const RunCommands install{Stage::Install,
                              {inScratch(tryout.python.path, {"-m", "venv", venv}),
                               inScratch(python, pip + QStringList{"--no-index", "--no-deps", resultPlaceholder})}};

    const Traits& traits = tryout.traits;
    QStringList wanted =
        traits.has(Trait::BuildsItsRequirements) ? QStringList{"--no-index"} : QStringList{"--retries", "2"};
    wanted << "--find-links" << tryout.wheelFolder
           << resultPlaceholder + (tryout.hasCudaExtra ? QString("[and-cuda]") : QString())
           << mapped(traits.missingCeilings, &Requirement::text);
    InstallRequirements requirements{inScratch(python, pip + wanted)};
    if (!tryout.python.libraryPaths.isEmpty()) {
        const QString packages = venv + "/lib/python" + minorOf(tryout.python.version).toString() + "/site-packages";
        const PlannedFile borrowing{packages + "/tfwizard.pth", tryout.python.libraryPaths.join('\n') + '\n'};
        // Addons' ops must load into the TensorFlow that they were built for.
        if (tryout.borrowsPackages || traits.has(Trait::ExtendsInstalledTensorFlow))
            requirements.files = {borrowing};
        if (traits.has(Trait::TensorFlow))
            requirements.fallback = {borrowing};
    }

    const QString script = tryout.scratch + "/smoke_test.py";
    const ProveResult import{
        .test = inScratch(python, tryout.terms.isForGpu ? QStringList{script, "--gpu"} : QStringList{script}),
        .files = {{script, pythonScript(tryout.smokeTest)}, {tryout.scratch + "/proof.py", pythonScript("proof")}},
        .terms = tryout.terms};
    return {install, requirements, import};
}

} // namespace tfw
