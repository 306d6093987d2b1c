#include "core/recipe/VerificationSteps.h"

#include "core/base/Tables.h"

namespace tfw {

namespace {

/// Old releases put no ceiling on packages whose later versions break them.
QStringList missingCeilings(const Tryout& tryout)
{
    if (!tryout.project.traits.contains(Trait::TensorFlow))
        return {};
    QStringList ceilings;
    if (VersionRange::parse("-2.9").contains(tryout.release))
        ceilings.append("protobuf<3.21");
    if (VersionRange::parse("-2.17").contains(tryout.release))
        ceilings.append(VersionRange::parse("-2.3").contains(tryout.release) ? QString("numpy<1.19")
                                                                             : QString("numpy<2"));
    return ceilings;
}

} // namespace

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
    const Step install{StepKind::Install,
                       {inScratch(tryout.python, {"-m", "venv", venv}),
                        inScratch(python, pip + QStringList{"--no-index", "--no-deps", wheelPlaceholder})}};

    QStringList wanted =
        tryout.project.traits.contains(Trait::Offline) ? QStringList{"--no-index"} : QStringList{"--retries", "2"};
    wanted << "--find-links" << tryout.wheelFolder
           << wheelPlaceholder + (tryout.hasCudaExtra ? QString("[and-cuda]") : QString()) << missingCeilings(tryout);
    Step requirements{StepKind::Requirements, {inScratch(python, pip + wanted)}};
    const auto borrowing = [&](const QStringList& folders) {
        const QString packages = venv + "/lib/python" + minorOf(tryout.pythonVersion).toString() + "/site-packages";
        return folders.isEmpty() ? QList<PlannedFile>()
                                 : QList<PlannedFile>{{packages + "/tfwizard.pth", folders.join('\n') + '\n'}};
    };
    requirements.files = borrowing(tryout.borrowedFolders);
    requirements.fallback = borrowing(tryout.fallbackFolders);

    const QString script = tryout.scratch + "/smoke_test.py";
    const Step import{
        StepKind::Import,
        {inScratch(python, tryout.isForGpu ? QStringList{script, "--gpu"} : QStringList{script})},
        {{script, pythonScript(tryout.project.smokeTest)}, {tryout.scratch + "/proof.py", pythonScript("proof")}}};
    return {install, requirements, import};
}

Command withWheel(Command command, const QString& wheel)
{
    for (QString& argument : command.arguments) {
        if (argument.startsWith(wheelPlaceholder))
            argument.replace(0, wheelPlaceholder.size(), wheel);
    }
    return command;
}

} // namespace tfw
