#pragma once

#include "core/source/Git.h"
#include "core/source/Remote.h"

namespace tfw {

/// One conversation with a remote.
class Connection
{
public:
    Connection(QString url, Task task);
    ~Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)

    Result<RemoteRefs> list();
    Result<> fetch(git_repository* repository, const QString& refspec, bool mayBeShallow);

    /// Picks the tags and branches from full names. `branchPrefix` is a regular expression.
    static RemoteRefs refsAmong(const QStringList& names, const QString& branchPrefix, const QString& defaultBranch);

private:
    int goOn() const;
    Error failure() const;
    static int offerCredentials(git_credential** credential, const char* url, const char* user, unsigned allowed,
                                void* self);

    QString m_url;
    Task m_task;
    git_fetch_options m_options{};
    bool m_wantsLogin = false;
};

} // namespace tfw
