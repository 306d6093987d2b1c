#pragma once

#include <QString>

#include <optional>

namespace tfw {

struct Progress
{
    int done = 0;
    int total = 0; ///< It grows during a build, and is 0 until Bazel has analysed it.

    /// `18,674 / 19,018 actions`
    QString toText() const;
    bool operator==(const Progress&) const = default;
};

/// Reads Bazel's counter, or its closing total, from a line without escape sequences.
std::optional<Progress> parseProgress(const QString& line);

} // namespace tfw
