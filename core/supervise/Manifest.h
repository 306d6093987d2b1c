#pragma once

#include "core/profile/Profile.h"
#include "core/recipe/Plan.h"
#include "core/wheel/Wheel.h"

namespace tfw {

/// Beside a wheel or library: what it was built from, and with what.
QString manifestPath(const QString& result);

Result<> addToManifest(const QString& result, const Proof& proof);
/// What its manifest says that the wheel was built for; nothing if it has none, or one of another build.
ProofTerms termsInManifest(const QString& result);

struct Saved
{
    QString path;
    QString fits{};
    QString damage{}; ///< Why it is no sound wheel, if it is not.
};

/// The Save step: delivers the result, reads it if it is a wheel, and writes its manifest. Blocks.
Result<Saved> saveResult(const Plan& plan, const Profile& profile);

} // namespace tfw
