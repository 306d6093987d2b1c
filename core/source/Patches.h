#pragma once

#include "core/source/AppliedPatches.h"

namespace tfw {

struct PatchPlan
{
    FileImages changes{};
    QList<AppliedPatch> record{}; ///< Of the patches that are on afterwards.
    QStringList notes{};          ///< A line for each patch.
    QStringList leftovers{};      ///< Those of the notes that are about patches that were not named.
};

/// Works out the change without making it. Applying leaves the checkout with just these patches: any others that
/// tfwizard applied come off. Undoing takes just these off.
Result<PatchPlan> planPatches(const QString& checkout, const QStringList& patches, PatchDirection direction);
/// All or nothing, on a full disk too. Returns the notes.
Result<QStringList> applyPatches(const QString& checkout, const QStringList& patches, PatchDirection direction);

} // namespace tfw
