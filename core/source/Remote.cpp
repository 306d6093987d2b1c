#include "core/source/Remote.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/base/Version.h"
#include "core/source/Connection.h"
#include "core/source/Git.h"
#include "core/source/GitState.h"

#include <QDir>
#include <QTemporaryDir>
#include <QUrl>

#include <span>

namespace tfw {

namespace {

QString branchSpec(const QString& branch)
{
    return "+refs/heads/" + branch + ":refs/remotes/origin/" + branch;
}

Result<QString> refspecFor(const QString& ref, const RemoteRefs& refs)
{
    if (refs.tags.contains(ref))
        return "+refs/tags/" + ref + ":refs/tags/" + ref;
    if (refs.branches.contains(ref))
        return branchSpec(ref);
    const QStringList near = (refs.tags + refs.branches).filter(ref);
    return fail(Tr::tr("There is no tag or branch \"%1\".").arg(ref),
                Tr::tr("Did you mean: %1?")
                    .arg((near.isEmpty() ? refs.tags.mid(0, 3) + refs.branches : near).mid(0, 5).join(", ")));
}

/// A branch moves to its remote's commit only if that loses none of its own.
Result<> checkOut(git_repository* repository, const QString& ref, const Task& task)
{
    const auto tag = git::commitOf(repository, "refs/tags/" + ref);
    const auto theirs = git::commitOf(repository, "refs/remotes/origin/" + ref);
    const auto ours = git::commitOf(repository, "refs/heads/" + ref);
    const bool advances =
        theirs
        && (!ours || git_graph_descendant_of(repository, git_object_id(theirs.get()), git_object_id(ours.get())) == 1);
    const git_object* tip = advances ? theirs.get() : ours.get();
    const git_object* target = tag ? tag.get() : tip;
    if (!target)
        return fail(Tr::tr("There is no tag or branch \"%1\".").arg(ref));

    git_checkout_options options{};
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy = GIT_CHECKOUT_SAFE | GIT_CHECKOUT_DONT_OVERWRITE_IGNORED;
    Task listener = task;
    options.progress_payload = &listener;
    options.progress_cb = [](const char*, std::size_t done, std::size_t total, void* payload) {
        static_cast<Task*>(payload)->report(Tr::tr("Writing the files"),
                                            double(done) / double(std::max<std::size_t>(total, 1)));
    };
    const auto refusal = [&] { return fail(Tr::tr("Could not check out %1: %2").arg(ref, git::lastError())); };
    if (git_checkout_tree(repository, target, &options) != 0)
        return refusal();
    if (tag)
        return git_repository_set_head_detached(repository, git_object_id(target)) == 0 ? Result<>() : refusal();
    const QByteArray name = "refs/heads/" + ref.toUtf8();
    const auto branch = git::acquire(git_reference_free, git_reference_create, repository, name.constData(),
                                     git_object_id(target), 1, "switch");
    if (branch && !ours)
        git_branch_set_upstream(branch.get(), ("origin/" + ref).toUtf8().constData());
    return branch && git_repository_set_head(repository, name.constData()) == 0 ? Result<>() : refusal();
}

QStringList referencesOf(git_repository* repository)
{
    QStringList names;
    git_reference_foreach_name(
        repository,
        [](const char* name, void* list) {
            static_cast<QStringList*>(list)->append(QString::fromUtf8(name));
            return 0;
        },
        &names);
    return names;
}

bool hasUnnamedCommits(git_repository* repository)
{
    const auto head = git::commitOf(repository, "HEAD");
    return head && git_repository_head_detached(repository) == 1
           && std::ranges::none_of(referencesOf(repository), [&](const QString& name) {
                  const auto tip = git::commitOf(repository, name);
                  return tip
                         && (git_oid_equal(git_object_id(tip.get()), git_object_id(head.get()))
                             || git_graph_descendant_of(repository, git_object_id(tip.get()), git_object_id(head.get()))
                                    == 1);
              });
}

struct Clone
{
    git::Handle<git_repository> repository;
    QString url; ///< Of `origin`; empty without one.
};

Result<Clone> openClone(const QString& folder)
{
    auto repository = git::open(folder);
    if (!repository)
        return fail(Tr::tr("%1 is not a git clone.").arg(folder));
    const auto origin = git::acquire(git_remote_free, git_remote_lookup, repository.get(), "origin");
    return Clone{std::move(repository), origin ? QString::fromUtf8(git_remote_url(origin.get())) : QString()};
}

QString addressToStore(const QString& url)
{
    if (url.startsWith("http"))
        return QUrl(url).toString(QUrl::RemoveUserInfo);
    return url.contains("://") ? QUrl(url).toString(QUrl::RemovePassword) : url;
}

/// Among the names of one version: alphas and betas, then release candidates, then the release.
int maturityOf(const QString& name)
{
    const QString number = capture(name, R"((?:-|\d)(?:rc|alpha|beta|a|b)\.?(\d+))");
    if (number.isEmpty())
        return 1000;
    return name.contains("rc") ? 100 + number.toInt() : number.toInt();
}

Result<> cloneInto(const QString& empty, const QString& url, const QString& ref, const QString& refspec,
                   const Task& task)
{
    const auto repository = git::acquire(git_repository_free, git_repository_init, empty.toUtf8().constData(), 0U);
    const QString stored = addressToStore(url);
    if (!repository
        || !git::acquire(git_remote_free, git_remote_create, repository.get(), "origin", stored.toUtf8().constData()))
        return fail(git::lastError());
    return Connection(url, task).fetch(repository.get(), refspec, true).and_then([&] {
        return checkOut(repository.get(), ref, task);
    });
}

QString addressOf(const QString& url)
{
    return url.contains(':') && !url.startsWith('/') ? url : absolutePath(url);
}

} // namespace

QList<KnownRemote> knownRemotes()
{
    return {{"TensorFlow", "https://github.com/tensorflow/tensorflow"},
            {Tr::tr("AMD's fork"), "https://github.com/ROCm/tensorflow-upstream"},
            {"TensorFlow Addons", "https://github.com/tensorflow/addons"}};
}

QString RemoteRefs::recommended() const
{
    return capture(tags.join('\n') + '\n' + branches.value(0),
                   branches.isEmpty() ? QString("(.+)") : QString(R"(^(v?[\d.]+$|.+\z))"));
}

QStringList inVersionOrder(QStringList names)
{
    const auto rank = [](const QString& name) {
        return std::tuple(versionIn(name), maturityOf(name), -name.size(), name);
    };
    auto ranks = mapped(names, rank);
    std::ranges::sort(ranks, std::greater());
    std::ranges::transform(ranks, names.begin(), [](const auto& one) { return std::get<QString>(one); });
    return names;
}

Result<RemoteRefs> listRefs(const QString& url, const Task& task)
{
    return Connection(addressOf(url), task).list();
}

Result<RemoteRefs> listRefsOf(const QString& folder, const Task& task)
{
    const auto clone = openClone(folder);
    if (!clone)
        return fail(clone.error());
    const auto remote = clone->url.isEmpty() ? fail(QString()) : listRefs(clone->url, task);
    return remote ? *remote
                  : Connection::refsAmong(referencesOf(clone->repository.get()), "refs/(?:heads|remotes/origin)/", {});
}

QString defaultCloneFolder(const QString& url, const QString& ref)
{
    return QDir::homePath() + "/src/" + QFileInfo(QDir::cleanPath(url)).baseName() + '-'
           + QString(ref).replace('/', '-');
}

Result<> cloneSource(const QString& url, const QString& folder, const QString& ref, const Task& task)
{
    const QString target = absolutePath(folder);
    if (QFileInfo(target).isSymLink()
        || (QFileInfo::exists(target)
            && (!QFileInfo(target).isDir()
                || !QDir(target).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))))
        return fail(Tr::tr("%1 exists already.").arg(target), Tr::tr("Choose a new or empty folder."));
    const auto refs = listRefs(url, task);
    const QString chosen = ref.isEmpty() && refs ? refs->branches.value(0, refs->tags.value(0)) : ref;
    const auto refspec = refs.and_then([&](const RemoteRefs& all) { return refspecFor(chosen, all); });
    if (!refspec)
        return fail(refspec.error());

    // Beside the nearest folder that exists, so that a failure has created nothing.
    const QTemporaryDir partial(nearestExisting(parentOf(target)) + "/.tfwizard-clone-XXXXXX");
    const QString inside = partial.filePath("clone");
    if (!partial.isValid())
        return fail(cannotCreate(target));
    return cloneInto(inside, addressOf(url), chosen, *refspec, task).and_then([&]() -> Result<> {
        if (task.isCancelled())
            return fail(Task::cancellation());
        return QDir().mkpath(parentOf(target)) && moveOver(inside, target) ? Result<>() : fail(cannotCreate(target));
    });
}

Result<> fetchSource(const QString& folder, const Task& task)
{
    const auto clone = openClone(folder);
    if (!clone || clone->url.isEmpty())
        return clone ? fail(Tr::tr("%1 has no remote called origin.").arg(folder)) : fail(clone.error());
    // The tips of all branches would be gigabytes for a clone that was meant to be small.
    const bool isShallow = git_repository_is_shallow(clone->repository.get()) == 1;
    const QString branch = isShallow ? readGitState(folder).value_or(GitState()).branch : QString("*");
    return branch.isEmpty()
               ? Result<>()
               : Connection(clone->url, task).fetch(clone->repository.get(), branchSpec(branch), isShallow);
}

Result<> switchSource(const QString& folder, const QString& ref, const Task& task)
{
    const auto clone = openClone(folder);
    if (!clone)
        return fail(clone.error());
    git_repository* repository = clone->repository.get();
    if (const QStringList changed = readGitState(folder).value_or(GitState()).changedFiles; !changed.isEmpty())
        return fail(
            Tr::tr("%1 has changes that are not committed: %2.")
                .arg(folder, changed.mid(0, 8).join(", ") + (changed.size() > 8 ? QString(", ...") : QString())),
            Tr::tr("Commit or stash them, or undo the profile's patches."));
    if (hasUnnamedCommits(repository))
        return fail(Tr::tr("%1 has commits that are on no branch, and would be left behind.").arg(folder),
                    Tr::tr("Give them a branch first."));

    if (!clone->url.isEmpty() && !git::commitOf(repository, "refs/tags/" + ref)) {
        Connection connection(clone->url, task);
        auto fetched = connection.list()
                           .and_then([&](const RemoteRefs& refs) { return refspecFor(ref, refs); })
                           .and_then([&](const QString& refspec) {
                               return Connection(clone->url, task)
                                   .fetch(repository, refspec, git_repository_is_shallow(repository) == 1);
                           });
        if (!fetched
            && (task.isCancelled()
                || !(git::commitOf(repository, "refs/heads/" + ref)
                     || git::commitOf(repository, "refs/remotes/origin/" + ref))))
            return fetched;
    }
    return checkOut(repository, ref, task);
}

} // namespace tfw
