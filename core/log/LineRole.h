#pragma once

#include <QString>

namespace tfw {

/// What a line does in the story of a failure.
enum class LineRole {
    Other,
    Announcement, ///< Bazel says what has failed, and the reason is on other lines.
    Message,      ///< It gives a reason.
    Echo,         ///< It follows from a failure that is told elsewhere.
};

LineRole roleOf(const QString& line);

/// Most of a long log is warnings, the source that they quote, and progress. None of that names a cause, however it
/// reads.
bool isChatter(QByteArrayView line);

} // namespace tfw
