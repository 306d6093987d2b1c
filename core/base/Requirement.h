#pragma once

#include "core/base/Version.h"

#include <QString>

#include <optional>

namespace tfw {

/// A line of a Python package's requirements, such as `numpy >= 1.26, < 2.2`.
struct Requirement
{
    QString name; ///< In lower case, with underscores.
    QString text;

    static std::optional<Requirement> parse(const QString& text);
    /// By its comparisons alone; markers are not looked at.
    bool admits(const Version& version) const;
};

} // namespace tfw
