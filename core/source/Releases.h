#pragma once

#include "core/base/Version.h"

namespace tfw {

/// What upstream built and tested a release with. Empty fields were not published.
struct TestedRelease
{
    Version version{}; ///< Major and minor; null when nothing is known.
    VersionRange python{};
    bool acceptsPython2 = false;
    bool usesClang = false;
    Version compiler{};
    Version bazel{};
    Version cuda{};
    Version cudnn{};
    QList<Version> rocm{};
    Version tensorFlow{}; ///< For Addons: the one that its ops were built against.
};

/// The newest release of `projectId` in `releases.csv` that is not newer than `era`. AMD's fork shares upstream's rows.
TestedRelease testedRelease(const QString& projectId, const Version& era);

/// The newest Addons whose ops were built against this TensorFlow; null if there is none.
Version addonsReleaseFor(const Version& tensorFlow);

} // namespace tfw
