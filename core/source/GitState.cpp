#include "core/source/GitState.h"

#include "core/base/Tr.h"

#include <QFile>

#include <git2.h>
#include <memory>

namespace tfw {
namespace {

template<typename T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

/// Calls a libgit2 function whose first parameter receives the object. Null if it fails.
template<typename T, typename Function, typename... Arguments>
Handle<T> acquire(void (*release)(T*), Function function, Arguments... arguments)
{
    T* object = nullptr;
    return {function(&object, arguments...) == 0 ? object : nullptr, release};
}

QString tagAt(git_repository* repository, const git_oid* commit)
{
    const auto tags = acquire(git_reference_iterator_free, git_reference_iterator_glob_new, repository, "refs/tags/*");
    while (const auto tag = tags ? acquire(git_reference_free, git_reference_next, tags.get())
                                 : Handle<git_reference>(nullptr, nullptr)) {
        const auto target = acquire(git_object_free, git_reference_peel, tag.get(), GIT_OBJECT_COMMIT);
        if (target && git_oid_equal(git_object_id(target.get()), commit))
            return QString::fromUtf8(git_reference_shorthand(tag.get()));
    }
    return {};
}

QStringList changedFiles(git_repository* repository)
{
    git_status_options options{};
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    options.flags = GIT_STATUS_OPT_EXCLUDE_SUBMODULES;
    const auto list = acquire(git_status_list_free, git_status_list_new, repository, &options);
    QStringList files;
    for (std::size_t i = 0; list && i < git_status_list_entrycount(list.get()); ++i) {
        const git_status_entry* entry = git_status_byindex(list.get(), i);
        const git_diff_delta* delta = entry->index_to_workdir ? entry->index_to_workdir : entry->head_to_index;
        files.append(QString::fromUtf8(delta->new_file.path));
    }
    return files;
}

} // namespace

QString GitState::summary() const
{
    QStringList parts;
    if (!branch.isEmpty())
        parts.append(Tr::tr("branch %1").arg(branch));
    if (!tag.isEmpty())
        parts.append(Tr::tr("tag %1").arg(tag));
    parts.append(commit.isEmpty() ? Tr::tr("no commit yet") : Tr::tr("commit %1").arg(commit.left(10)));
    parts.append(changedFiles.isEmpty() ? Tr::tr("no changes") : Tr::tr("changed files: %1").arg(changedFiles.size()));
    return parts.join(", ");
}

std::optional<GitState> readGitState(const QString& folder)
{
    [[maybe_unused]] static const int started = git_libgit2_init();
    const QByteArray path = QFile::encodeName(folder);
    const auto repository =
        acquire(git_repository_free, git_repository_open_ext, path.constData(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
    if (!repository)
        return std::nullopt;

    GitState state{.changedFiles = changedFiles(repository.get())};
    if (const auto head = acquire(git_reference_free, git_repository_head, repository.get())) {
        const git_oid* commit = git_reference_target(head.get());
        state.commit = QString::fromLatin1(git_oid_tostr_s(commit));
        state.tag = tagAt(repository.get(), commit);
        if (git_reference_is_branch(head.get()))
            state.branch = QString::fromUtf8(git_reference_shorthand(head.get()));
    }
    return state;
}

} // namespace tfw
