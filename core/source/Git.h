#pragma once

#include "core/base/Result.h"

#include <git2.h>
#include <memory>

namespace tfw::git {

template<typename T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

inline void start()
{
    [[maybe_unused]] static const int started = git_libgit2_init();
}

/// Calls a libgit2 function whose first parameter receives the object. Null if it fails.
template<typename T, typename Function, typename... Arguments>
Handle<T> acquire(void (*release)(T*), Function function, Arguments... arguments)
{
    start();
    T* object = nullptr;
    return {function(&object, arguments...) == 0 ? object : nullptr, release};
}

/// Null unless `folder` is the top of a work tree.
inline Handle<git_repository> open(const QString& folder)
{
    return acquire(git_repository_free, git_repository_open_ext, folder.toUtf8().constData(),
                   GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
}

/// The commit that a reference, tag or id stands for; null if there is none.
inline Handle<git_object> commitOf(git_repository* repository, const QString& name)
{
    return acquire(git_object_free, git_revparse_single, repository, (name + "^{commit}").toUtf8().constData());
}

inline QString lastError()
{
    const git_error* error = git_error_last();
    return error ? QString::fromUtf8(error->message) : QString();
}

} // namespace tfw::git
