#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// A container image that has yet to be built. Nothing can be probed there, so it is known by what goes into it.
struct Image
{
    QString base{};
    Machine machine{};

    static inline const QString checkout = QStringLiteral("/src");
    static inline const QString output = QStringLiteral("/wheels");
    static inline const QString pythonPrefix = QStringLiteral("/opt/python");
    static inline const QString bazel = QStringLiteral("/usr/local/bin/bazel");

    /// One with the kinds and versions of tools that `setup` has chosen, which must include a Python.
    static Image equippedLike(const Setup& setup);

    /// The choices that mean the same in any image: all but this machine's tools and folders.
    static Profile portableChoices(Profile profile);
};

} // namespace tfw
