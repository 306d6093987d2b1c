#pragma once

#include "core/recipe/Differences.h"
#include "wizard/ProfileModel.h"

class QMenu;
class QWidget;

namespace tfw {

/// The dialogs by which a profile is compared, moved and exported.

void showDifferences(QWidget* parent, const QString& first, const QString& second, const QList<Difference>& changes);
/// Asks for a checkout unless `toOtherSource` is false, shows the proposals, and takes them if the user agrees.
void offerMove(QWidget* parent, ProfileModel* model, bool toOtherSource);
/// Adds an entry for each format. Each shows the result, and offers to save it.
void addExports(QMenu* menu, QWidget* parent, ProfileModel* model);

} // namespace tfw
