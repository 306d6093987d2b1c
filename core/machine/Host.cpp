#include "core/machine/Host.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Native.h"
#include "core/machine/Toolchain.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace tfw {

Host Host::current()
{
    const Environment environment = launcherEnvironment();
    return {environment.value("TFWIZARD_SYSTEM_ROOT"), QDir::homePath(), environment};
}

std::unique_ptr<System> Host::system() const
{
    return makeSystem(toNative(root));
}

QString Host::cacheHome() const
{
    const QString chosen = environment.value("XDG_CACHE_HOME");
    return chosen.startsWith('/') ? chosen : home + "/.cache";
}

QStringList Host::programFolders() const
{
    QStringList folders{path("/usr/bin"), path("/usr/local/bin"), path("/opt/homebrew/bin"), home + "/.local/bin",
                        home + "/bin"};
    for (const QString& folder : environment.value("PATH").split(':')) {
        if (folder.startsWith('/'))
            folders.append(QDir::cleanPath(folder));
    }
    return withoutAliases(folders);
}

QStringList Host::findPrograms(const QString& name) const
{
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(name));
    QStringList programs;
    for (const QString& folder : programFolders()) {
        for (const QString& entry :
             QDir(folder).entryList(QDir::AllEntries | QDir::System, QDir::Name).filter(pattern)) {
            if (isProgram(folder + '/' + entry))
                programs.append(folder + '/' + entry);
        }
    }
    return programs;
}

QString Host::which(const QString& name) const
{
    for (const QString& folder : environment.value("PATH").split(':', Qt::SkipEmptyParts)) {
        if (isProgram(folder + '/' + name))
            return absolutePath(folder + '/' + name);
    }
    return {};
}

QString Host::locate(const QString& name) const
{
    const QString found = name.isEmpty() || name.contains('/') ? QString() : which(name);
    return found.isEmpty() ? absolutePath(name) : found;
}

QStringList Host::condaEnvironments() const
{
    QStringList bases{path("/opt/conda"), home + "/.conda", environment.value("MAMBA_ROOT_PREFIX")};
    for (const char* name : {"/*conda*", "/*forge*", "/micromamba", "/.local/share/mamba"})
        bases += glob(home + QLatin1StringView(name));
    bases.removeAll(QString());

    QStringList prefixes = textOf(home + "/.conda/environments.txt").split('\n') << environment.value("CONDA_PREFIX");
    for (const QString& base : std::as_const(bases))
        prefixes << base << glob(base + "/envs/*");
    // conda lists a toolchain from the moment that it begins to make it.
    prefixes.removeIf([own = toolchainsFolder(*this)](const QString& prefix) {
        return !QFileInfo::exists(prefix + "/conda-meta") || realPath(prefix).startsWith(own);
    });
    return withoutAliases(prefixes + mapped(findToolchains(*this), &Toolchain::path));
}

QStringList withoutAliases(const QStringList& paths)
{
    QSet<QString> seen;
    QStringList distinct;
    for (const QString& path : paths) {
        const qsizetype before = seen.size();
        seen.insert(realPath(path));
        if (seen.size() > before)
            distinct.append(path);
    }
    return distinct;
}

} // namespace tfw
