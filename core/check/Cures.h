#pragma once

#include "core/log/Diagnosis.h"
#include "core/recipe/Setup.h"

namespace tfw {

/// What is likely to get a build past a failure, best first: a few remedies that tfwizard can carry out, and whose
/// result the checks accept. Pure.
Remedies curesFor(const Diagnosis& diagnosis, const Setup& setup);

} // namespace tfw
