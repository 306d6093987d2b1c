#pragma once

#include "wizard/ProfileModel.h"

class QWidget;

namespace tfw {

/// Lists the installed toolchains with their sizes, and removes the one that the user picks.
void showToolchains(QWidget* parent, ProfileModel* model);

} // namespace tfw
