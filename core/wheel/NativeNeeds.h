#pragma once

#include "core/base/Version.h"

#include <QStringList>

namespace tfw {

/// What compiled code asks of the machine that runs it.
struct NativeNeeds
{
    QStringList architectures{}; ///< As `uname -m` names them.
    Version glibc{};
    Version glibcxx{};
    QStringList libraries{};
    QStringList gpuTargets{}; ///< `sm_86`, `compute_90` or `gfx90a`.

    /// Adds those of an ELF file. False if it is none.
    bool readFrom(int descriptor);
};

/// Empty unless it is an ELF file. Blocks.
NativeNeeds nativeNeedsOf(const QString& path);

} // namespace tfw
