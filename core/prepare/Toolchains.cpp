#include "core/prepare/Toolchains.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/OwnedFolder.h"
#include "core/base/Tr.h"
#include "core/machine/Probes.h"
#include "core/prepare/Conda.h"
#include "core/record/RunFolder.h"

#include <QDirIterator>
#include <QLockFile>
#include <QRegularExpression>

namespace tfw {
namespace {

Result<> removeOwn(const QString& folder)
{
    return OwnedFolder::at(folder).and_then(&OwnedFolder::remove);
}

QStringList installedPackages(const QString& folder)
{
    static const QRegularExpression parts(R"(\A(.+)-([^-]+)-([^-]+)\.json\z)");
    return mapped(glob(folder + "/conda-meta/*.json"),
                  [](const QString& file) { return fileNameOf(file).replace(parts, R"(\1=\2=\3)"); });
}

/// Bazel takes its own files for tampered with unless they are dated years ahead, and conda does not keep dates.
void postdateBazel(const QString& folder)
{
    const QDateTime future = QDateTime::currentDateTime().addYears(20);
    for (QDirIterator entry(folder + "/share/bazel/install", QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        if (QFile file(entry.next()); file.open(QIODevice::ReadOnly))
            file.setFileTime(future, QFileDevice::FileModificationTime);
    }
}

/// An old Python.h includes crypt.h, and the build sees only the folder that Python.h is in.
void shareCryptHeader(const QString& folder)
{
    if (!QFileInfo::exists(folder + "/include/crypt.h"))
        return;
    for (const QString& header : glob(folder + "/include/python*/Python.h"))
        QFile::copy(folder + "/include/crypt.h", parentOf(header) + "/crypt.h");
}

class Installer
{
public:
    Installer(QString conda, const Host& host, const Task& task)
        : m_conda(std::move(conda))
        , m_root(toolchainsFolder(host))
        , m_task(task)
    {
    }

    /// Tries each list of packages in turn.
    Result<> install(const Toolchain& toolchain, const QList<QStringList>& tries) const
    {
        QDir().mkpath(m_root);
        QLockFile lock(m_root + "/.lock");
        lock.setStaleLockTime(0);
        while (!lock.tryLock(500)) {
            if (lock.error() != QLockFile::LockFailedError)
                return fail(cannotCreate(m_root));
            if (m_task.isCancelled())
                return fail(Task::cancellation());
            m_task.report(Tr::tr("Waiting for another tfwizard that is installing."), 0);
        }
        if (QFileInfo::exists(toolchain.recordFile()))
            return {};
        Result<> made;
        for (const QStringList& packages : tries) {
            made = removeOwn(toolchain.path).and_then([&] { return create(toolchain, packages); });
            if (made || m_task.isCancelled())
                break;
        }
        if (!made)
            std::ignore = removeOwn(toolchain.path);
        else // the toolchain has its own links to the files, and would free nothing when it is removed
            std::ignore = removeOwn(downloads());
        return made;
    }

private:
    QString downloads() const { return m_root + "/.downloads"; }

    Result<> create(const Toolchain& toolchain, const QStringList& packages) const
    {
        const QStringList arguments{"create",       "--yes",      "--prefix",
                                    toolchain.path, "--quiet",    "--override-channels",
                                    "--channel",    "conda-forge"};
        const Environment own{{"CONDA_PKGS_DIRS", downloads()},
                              {"CONDA_REGISTER_ENVS", "false"},
                              {"MAMBA_REGISTER_ENVS", "false"},
                              {"CONDA_OVERRIDE_CUDA", "13"}}; // the machine that builds need not have a GPU
        const auto done = runAll({withInstallerSettings({m_conda, arguments + packages, own})}, m_task);
        if (!done && !m_task.isCancelled()) {
            const QString why = done.error().message;
            return fail(
                Tr::tr("%1 could not be installed. %2").arg(packages.join(' '), why),
                why.contains("Could not solve") ? Tr::tr(
                    "conda-forge lacks these versions for this system. Install the tool yourself, and choose it.")
                                                : Tr::tr("Check the connection and the free space, and try again."));
        }
        return done.and_then([&] {
            postdateBazel(toolchain.path);
            shareCryptHeader(toolchain.path);
            return writeFile(toolchain.recordFile(), installedPackages(toolchain.path).join('\n').toUtf8() + '\n');
        });
    }

    QString m_conda;
    QString m_root;
    const Task& m_task;
};

std::optional<RunFolder> activeRunWith(const QString& toolchain)
{
    for (const RunFolder& run : RunFolder::all()) {
        if (run.state().map(&RunState::isActive).value_or(false)
            && run.plan().value_or(Plan()).toolchains.contains(toolchain))
            return run;
    }
    return std::nullopt;
}

} // namespace

Result<> installToolchain(const ToolchainPlan& plan, const QString& conda, const Host& host, const Task& task)
{
    QList<QStringList> tries{plan.packages};
    if (!plan.looserPackages.isEmpty())
        tries.append(plan.looserPackages);
    return condaOrMicromamba(conda, host, task).and_then([&](const QString& program) {
        return Installer(program, host, task).install({.path = plan.folder}, tries);
    });
}

Result<QStringList> restoreToolchains(const Plan& plan, const Host& host, const Task& task)
{
    static const QRegularExpression plainName(R"(\A\w[\w.-]*\z)");
    static const QRegularExpression exactPackage(R"(\A\w[\w.-]*=[\w.+!]+=[\w.]+\z)");
    const Machine machine = askAll(discoverBasicProbes(host));
    QStringList made;
    for (const auto& [name, packages] : plan.toolchains.asKeyValueRange()) {
        if (!name.contains(plainName) || packages.filter(exactPackage) != packages)
            return damagedPart("toolchains");
        const ToolchainPlan again{.folder = toolchainsFolder(host) + '/' + name, .packages = packages};
        if (machine.toolchainOf(again.folder))
            continue;
        if (const auto installed = installToolchain(again, machine.conda, host, task); !installed)
            return fail(installed.error());
        made.append(name);
    }
    return made;
}

QList<ToolchainSize> measureToolchains(const Host& host)
{
    return mapped(findToolchains(host), [](const Toolchain& toolchain) {
        return ToolchainSize{
            .name = toolchain.name(), .size = diskUsage(toolchain.path), .packages = toolchain.packages};
    });
}

Result<Bytes> removeToolchain(const QString& name, const Host& host)
{
    const QList<Toolchain> all = findToolchains(host);
    const Toolchain* toolchain = findBy(all, &Toolchain::name, name);
    if (!toolchain)
        return fail(Tr::tr("There is no toolchain \"%1\".").arg(name));
    if (const auto run = activeRunWith(name))
        return fail(Tr::tr("The build %1 is using %2.").arg(run->id(), name), Tr::tr("Let it finish, or stop it."));
    const Bytes size = diskUsage(toolchain->path);
    QFile::remove(toolchain->recordFile()); // first, so that half of it never looks whole
    return removeOwn(toolchain->path).map([&] { return size; });
}

} // namespace tfw
