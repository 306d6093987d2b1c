#pragma once

#include "core/base/Task.h"

#include <QStringList>

namespace tfw {

/// Getting a source and changing its release, with libgit2. All of it blocks.

struct KnownRemote
{
    QString name;
    QString url;
};

QList<KnownRemote> knownRemotes();

struct RemoteRefs
{
    QStringList tags{};     ///< Newest first; a release candidate comes after its release.
    QStringList branches{}; ///< The default one, then those with a version, newest first.

    /// The newest tag that is no candidate, or else the default branch.
    QString recommended() const;
};

/// Newest first, by the numbers in the names.
QStringList inVersionOrder(QStringList names);

Result<RemoteRefs> listRefs(const QString& url, const Task& task = {});
/// Of the remote that `folder` was cloned from. Without a connection, those that it has already.
Result<RemoteRefs> listRefsOf(const QString& folder, const Task& task = {});

/// `~/src/tensorflow-v2.19.0`. Touches no file.
QString defaultCloneFolder(const QString& url, const QString& ref);
/// Fetches just `ref`, or the default branch; without its history where libgit2 can. `folder` appears whole or not at
/// all.
Result<> cloneSource(const QString& url, const QString& folder, const QString& ref, const Task& task = {});
/// Changes no file of the work tree.
Result<> fetchSource(const QString& folder, const Task& task = {});
/// Fetches `ref` and checks it out. Refused if that could lose anything of the user's.
Result<> switchSource(const QString& folder, const QString& ref, const Task& task = {});

} // namespace tfw
