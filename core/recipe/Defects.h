#pragma once

#include "core/recipe/Setup.h"

/// Which known defects a setup runs into, and what cures them.
namespace tfw {

Circumstances circumstancesOf(const Setup& setup);

/// Those that apply to it, cured or not.
QList<Defect> defectsOf(const Setup& setup);

/// Whether the build's flags or patches take care of one that applies.
bool isCured(const Defect& defect, const Setup& setup);

/// The patches that cure them, unless the user has switched that off.
QStringList curePatchesOf(const Setup& setup);
/// The user's own patches, then those.
QStringList allPatchesOf(const Setup& setup);

/// What its row offers, whether or not the row applies.
Remedies remediesFor(const Defect& defect, const Setup& setup);

} // namespace tfw
