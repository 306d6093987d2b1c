#pragma once

#include "core/steps/Step.h"

namespace tfw {

/// The steps as a shell would run them, for people to read.
QString readableText(const QList<Step>& steps);

} // namespace tfw
