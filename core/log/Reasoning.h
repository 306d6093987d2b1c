#pragma once

#include "core/log/Diagnosis.h"

namespace tfw {

/// Those of every defect, kind and class.
QList<QRegularExpression> tellingPatterns();

/// At most one diagnosis of each kind, likeliest first.
QList<Diagnosis> reasonAbout(const Excerpt& excerpt, const Circumstances& build);

} // namespace tfw
