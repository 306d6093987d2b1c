#pragma once

#include "core/base/Version.h"
#include "core/machine/Host.h"

namespace tfw {

struct Rocm
{
    QString path; ///< The root, links resolved.
    QString problem{};
    Version version{};
    QStringList missingParts{}; ///< Files that TensorFlow needs and this installation lacks.
};

QStringList findRocms(const Host& host);
Rocm probeRocm(const QString& root);

} // namespace tfw
