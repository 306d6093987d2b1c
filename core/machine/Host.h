#pragma once

#include "core/base/Command.h"
#include "core/system/System.h"

namespace tfw {

/// The computer as detection sees it. Tests point `root` at a stand-in tree.
struct Host
{
    QString root{}; ///< Goes before every system path; empty for the real one.
    QString home{};
    Environment environment{}; ///< The launcher's. It suggests where to look, and never reaches a build.

    /// This computer, or the tree that TFWIZARD_SYSTEM_ROOT names.
    static Host current();

    QString path(const QString& systemPath) const { return root + systemPath; }
    /// The operating system, with the figures under `root`.
    std::unique_ptr<System> system() const;

    /// The system's program folders, then the user's, then the launcher's PATH.
    QStringList programFolders() const;
    /// The programs in programFolders() whose whole name matches the regular expression `name`.
    QStringList findPrograms(const QString& name) const;
    /// The first `name` on the launcher's PATH; empty if there is none.
    QString which(const QString& name) const;
    /// What a shell would take `name` for: the one on the PATH, or else a path from the current folder.
    QString locate(const QString& name) const;
    /// Where programs keep their caches, by the XDG rules.
    QString cacheHome() const;
    /// The prefixes of all conda environments.
    QStringList condaEnvironments() const;
};

/// Drops each path that leads to the same file as an earlier one.
QStringList withoutAliases(const QStringList& paths);

} // namespace tfw
