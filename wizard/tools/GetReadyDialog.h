#pragma once

#include "wizard/ProfileModel.h"

class QWidget;

namespace tfw {

/// Lists what Get ready will install and change, and with the user's consent does it all and checks again.
void offerToGetReady(QWidget* parent, ProfileModel* model);

} // namespace tfw
