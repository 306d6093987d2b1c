#pragma once

#include "wizard/ProfileModel.h"

class QWidget;

namespace tfw {

/// Carries the remedy out, asking first if it installs or edits anything, and changes the profile in one undoable step.
void applyRemedy(QWidget* parent, ProfileModel* model, const Remedy& remedy);

} // namespace tfw
