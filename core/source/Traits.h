#pragma once

#include "core/base/Bytes.h"
#include "core/base/Requirement.h"
#include "core/source/Project.h"

namespace tfw {

/// All that differs between releases, from `traits.json`.
struct Traits
{
    QList<Trait> all{};

    int cxxStandard = 0;                  ///< The year: 17.
    Bytes workingSpace{};                 ///< Roughly what Bazel writes for a release build on the CPU.
    QString ubuntu{};                     ///< The release whose compiler suits it: `22.04`.
    QList<Requirement> missingCeilings{}; ///< Its wheel admits later versions of these packages, which break it.

    // What its configure script takes for granted.
    QString defaultOptFlags{};
    int defaultNdkApi = 0;
    QList<int> defaultClangs{};  ///< The versions that it looks for before the PATH's, in its order.
    QList<int> offsetofClangs{}; ///< The versions whose warning about `offsetof` it switches off.
    QString assumedCuda{};       ///< Empty where that is the tested one.
    QString assumedCudnnFolder{};
    QString containerToolchain{}; ///< The repository of a CUDA toolchain that only its maintainers' container has.

    bool has(Trait trait) const { return all.contains(trait); }
};

/// Without a `folder`, it lacks the traits that only a checkout's files show. With one it reads them, and blocks.
Traits traitsOf(const Project& project, const Version& release, const QString& folder = {});

} // namespace tfw
