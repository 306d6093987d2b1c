#include "core/prepare/CarryOut.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/prepare/AddonsPatch.h"
#include "core/prepare/BazelDownload.h"
#include "core/prepare/PythonEnvironment.h"
#include "core/prepare/Toolchains.h"
#include "core/source/Edits.h"

namespace tfw {
namespace {

struct Previewer
{
    const Setup& setup;
    const Host& host;

    Result<Preview> operator()(const SetOptions& remedy) const { return Preview{.text = summaryOf(remedy)}; }

    Result<Preview> operator()(const InstallBazel& remedy) const
    {
        const QString address = bazelAddresses(remedy.version, host).first().toString(QUrl::RemoveUserInfo);
        return Preview{
            .title = summaryOf(remedy),
            .text =
                Tr::tr("It comes from %1, is checked against its published SHA-256, and is kept in tfwizard's cache.")
                    .arg(address),
            .button = Tr::tr("&Download")};
    }

    Result<Preview> operator()(const MakeEnvironment& remedy) const
    {
        return Preview{.title = Tr::tr("Python environment"),
                       .text = Tr::tr("These commands will run. They change no Python of the system."),
                       .code = remedy.plan.commandsText(),
                       .language = "Bash",
                       .button = Tr::tr("&Run them")};
    }

    Result<Preview> operator()(const InstallToolchain& remedy) const
    {
        const ToolchainPlan& plan = remedy.plan;
        QStringList text{Tr::tr("About %1 comes from conda-forge into tfwizard's cache. Licences: %2.")
                             .arg(plan.download.toText(), plan.licences)};
        if (setup.machine.conda.isEmpty())
            text.append(Tr::tr("micromamba, which installs it, is downloaded first."));
        return Preview{.title = summaryOf(remedy), .text = text.join(' '), .button = Tr::tr("&Install")};
    }

    Result<Preview> operator()(const EditSource& remedy) const
    {
        return writePatch(remedy.name, remedy.rules, setup.checkout.path).map(previewOfPatch);
    }

    Result<Preview> operator()(const EditAddonsToolchain&) const { return writeAddonsPatch(setup).map(previewOfPatch); }
    Result<Preview> operator()(const RunByHand& remedy) const { return fail(remedy.refusal()); }
};

struct Performer
{
    const Setup& setup;
    const Host& host;
    const Task& task;

    Result<SetOptions> adding(const Result<QString>& patch) const
    {
        return patch.map([this](const QString& file) { return addingPatch(setup, file); });
    }

    Result<SetOptions> operator()(const SetOptions& remedy) const { return remedy; }

    Result<SetOptions> operator()(const InstallBazel& remedy) const
    {
        return downloadBazel(remedy.version, host, task).map([](const QString& path) {
            return settingOf(key::bazel.id(), path);
        });
    }

    Result<SetOptions> operator()(const MakeEnvironment& remedy) const
    {
        return createEnvironment(remedy.plan, task).map([&] { return remedy.choosing(); });
    }

    Result<SetOptions> operator()(const InstallToolchain& remedy) const
    {
        return installToolchain(remedy.plan, setup.machine.conda, host, task).map([&] { return remedy.choosing(); });
    }

    Result<SetOptions> operator()(const EditSource& remedy) const
    {
        return adding(writePatch(remedy.name, remedy.rules, setup.checkout.path));
    }

    Result<SetOptions> operator()(const EditAddonsToolchain&) const { return adding(writeAddonsPatch(setup)); }
    Result<SetOptions> operator()(const RunByHand& remedy) const { return fail(remedy.refusal()); }
};

} // namespace

Preview previewOfPatch(const QString& file)
{
    return {.title = fileNameOf(file),
            .text = Tr::tr("This is applied before each build, and can be undone."),
            .code = textOf(file),
            .language = "Diff",
            .button = Tr::tr("&Add to the profile")};
}

Result<Preview> previewOf(const Remedy& remedy, const Setup& setup, const Host& host)
{
    return std::visit(Previewer{setup, host}, remedy);
}

Result<SetOptions> carryOut(const Remedy& remedy, const Setup& setup, const Host& host, const Task& task)
{
    return std::visit(Performer{setup, host, task}, remedy);
}

} // namespace tfw
