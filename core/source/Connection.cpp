#include "core/source/Connection.h"

#include "core/base/Bytes.h"
#include "core/base/Redaction.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/source/Git.h"

#include <span>

namespace tfw {

Connection::Connection(QString url, Task task)
    : m_url(std::move(url))
    , m_task(std::move(task))
{
    git_fetch_options_init(&m_options, GIT_FETCH_OPTIONS_VERSION);
    m_options.proxy_opts.type = GIT_PROXY_AUTO;
    m_options.update_fetchhead = 0; // it would record the address, password and all
    m_options.download_tags = GIT_REMOTE_DOWNLOAD_TAGS_AUTO;
    m_options.callbacks.payload = this;
    m_options.callbacks.credentials = offerCredentials;
    m_options.callbacks.sideband_progress = [](const char*, int, void* self) {
        return static_cast<Connection*>(self)->goOn();
    };
    m_options.callbacks.transfer_progress = [](const git_indexer_progress* progress, void* self) {
        const auto* connection = static_cast<Connection*>(self);
        connection->m_task.report(Tr::tr("Receiving: %1").arg(Bytes(qint64(progress->received_bytes)).toText()),
                                  (progress->received_objects + progress->indexed_objects)
                                      / std::max(2.0 * progress->total_objects, 1.0));
        return connection->goOn();
    };
}

Result<RemoteRefs> Connection::list()
{
    m_task.report(Tr::tr("Asking %1").arg(withoutSecrets(m_url)));
    const auto remote = git::acquire(git_remote_free, git_remote_create_detached, m_url.toUtf8().constData());
    const git_remote_head** heads = nullptr;
    std::size_t count = 0;
    if (!remote
        || git_remote_connect(remote.get(), GIT_DIRECTION_FETCH, &m_options.callbacks, &m_options.proxy_opts, nullptr)
               != 0
        || git_remote_ls(&heads, &count, remote.get()) != 0)
        return fail(failure());
    QStringList names;
    for (const git_remote_head* head : std::span(heads, count))
        names.append(QString::fromUtf8(head->name));
    git_buf head{};
    const QString first =
        git_remote_default_branch(&head, remote.get()) == 0 ? QString::fromUtf8(head.ptr).section('/', 2) : QString();
    git_buf_dispose(&head);
    return refsAmong(names, "refs/heads/", first);
}

Result<> Connection::fetch(git_repository* repository, const QString& refspec, [[maybe_unused]] bool mayBeShallow)
{
#if LIBGIT2_VER_MAJOR * 100 + LIBGIT2_VER_MINOR >= 107
    m_options.depth = mayBeShallow && !m_url.startsWith('/') && !m_url.startsWith("file:") ? 1 : 0;
#else
    if (git_repository_is_shallow(repository))
        return fail(Tr::tr("This clone has no history, and libgit2 before 1.7 cannot fetch into such a one."),
                    Tr::tr("Clone the other release into a new folder."));
#endif
    const auto remote =
        git::acquire(git_remote_free, git_remote_create_anonymous, repository, m_url.toUtf8().constData());
    QByteArray spec = refspec.toUtf8();
    char* word = spec.data();
    const git_strarray specs{&word, 1};
    return remote && git_remote_fetch(remote.get(), &specs, &m_options, "fetch") == 0 && !m_task.isCancelled()
               ? Result<>()
               : fail(failure());
}

RemoteRefs Connection::refsAmong(const QStringList& names, const QString& branchPrefix, const QString& defaultBranch)
{
    const QString all = names.join('\n');
    RemoteRefs refs{inVersionOrder(captureAll(all, R"(^refs/tags/([^^\n]+)$)")),
                    inVersionOrder(captureAll(all, '^' + branchPrefix + "(?!HEAD$)(.+)"))};
    if (refs.branches.removeOne(defaultBranch))
        refs.branches.prepend(defaultBranch);
    return refs;
}

int Connection::goOn() const
{
    return m_task.isCancelled() ? GIT_EUSER : 0;
}

Error Connection::failure() const
{
    if (m_task.isCancelled())
        return Task::cancellation();
    return {Tr::tr("Could not fetch from %1: %2").arg(withoutSecrets(m_url), withoutSecrets(git::lastError())),
            m_wantsLogin ? Tr::tr("It wants a login. Use its SSH address, with your key in the SSH agent.")
                         : Tr::tr("Check the address, the connection and https_proxy.")};
}

int Connection::offerCredentials(git_credential** credential, const char* /*url*/, const char* user, unsigned allowed,
                                 void* self)
{
    if (allowed & GIT_CREDENTIAL_USERNAME)
        return git_credential_username_new(credential, "git");
    auto* connection = static_cast<Connection*>(self);
    const bool wasAsked = connection->m_wantsLogin;
    connection->m_wantsLogin = true;
    return !wasAsked && (allowed & GIT_CREDENTIAL_SSH_KEY) ? git_credential_ssh_key_from_agent(credential, user)
                                                           : GIT_PASSTHROUGH;
}

} // namespace tfw
