#include "core/source/GitState.h"

#include "core/base/Tr.h"
#include "core/source/Git.h"

namespace tfw {
namespace {

using git::acquire;

QString tagAt(git_repository* repository, const git_oid* commit)
{
    const auto tags = acquire(git_reference_iterator_free, git_reference_iterator_glob_new, repository, "refs/tags/*");
    while (const auto tag = tags ? acquire(git_reference_free, git_reference_next, tags.get())
                                 : git::Handle<git_reference>(nullptr, nullptr)) {
        const auto target = acquire(git_object_free, git_reference_peel, tag.get(), GIT_OBJECT_COMMIT);
        if (target && git_oid_equal(git_object_id(target.get()), commit))
            return QString::fromUtf8(git_reference_shorthand(tag.get()));
    }
    return {};
}

enum class FileState { Changed, Untracked };

QStringList filesIn(git_repository* repository, FileState wanted)
{
    git_status_options options{};
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    options.flags =
        GIT_STATUS_OPT_EXCLUDE_SUBMODULES
        | (wanted == FileState::Untracked ? GIT_STATUS_OPT_INCLUDE_UNTRACKED | GIT_STATUS_OPT_RECURSE_UNTRACKED_DIRS
                                          : 0);
    const auto list = acquire(git_status_list_free, git_status_list_new, repository, &options);
    QStringList files;
    for (std::size_t i = 0; list && i < git_status_list_entrycount(list.get()); ++i) {
        const git_status_entry* entry = git_status_byindex(list.get(), i);
        const git_diff_delta* delta = entry->index_to_workdir ? entry->index_to_workdir : entry->head_to_index;
        if ((entry->status == GIT_STATUS_WT_NEW) == (wanted == FileState::Untracked))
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
    parts.append(changedFiles.isEmpty() ? Tr::tr("no changes")
                                        : Tr::tr("%Ln changed file(s)", nullptr, int(changedFiles.size())));
    return parts.join(", ");
}

std::optional<GitState> readGitState(const QString& folder)
{
    const auto repository = git::open(folder);
    if (!repository)
        return std::nullopt;

    GitState state{.changedFiles = filesIn(repository.get(), FileState::Changed)};
    if (const auto head = acquire(git_reference_free, git_repository_head, repository.get())) {
        const git_oid* commit = git_reference_target(head.get());
        state.commit = QString::fromLatin1(git_oid_tostr_s(commit));
        state.tag = tagAt(repository.get(), commit);
        if (git_reference_is_branch(head.get()))
            state.branch = QString::fromUtf8(git_reference_shorthand(head.get()));
    }
    return state;
}

QStringList untrackedFiles(const QString& folder)
{
    const auto repository = git::open(folder);
    return repository ? filesIn(repository.get(), FileState::Untracked) : QStringList();
}

} // namespace tfw
