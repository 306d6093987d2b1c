#pragma once

#include "core/log/LogLine.h"
#include "core/log/PatternSet.h"

#include <array>

class QIODevice;

namespace tfw {

/// How the last attempt in a log ended, as far as the log shows.
enum class LogOutcome { Unknown, Succeeded, Interrupted, Failed };
constexpr auto enumNames(LogOutcome)
{
    return std::array{"unknown", "succeeded", "interrupted", "failed"};
}

/// The little of a log that reasoning needs. Its size has a bound, whatever the log's.
struct Excerpt
{
    QString head{};         ///< The start of the log, where versions are told.
    QList<LogLine> lines{}; ///< Of the last attempt: the errors and the matches, each with its neighbours.
    LogOutcome outcome = LogOutcome::Unknown; ///< Never Failed, which is for the reasoning to say.

    /// The text around `lines[index]`, with Bazel's announcement of the action that it belongs to.
    QString surroundingsOf(qsizetype index) const;
};

/// Picks the lines that matter out of a log, at the speed of a search for plain text.
class LogSieve
{
public:
    /// Besides errors, it keeps the first few matches of each of these.
    explicit LogSieve(const QList<QRegularExpression>& patterns);

    /// Reads to the end of `log`.
    Excerpt excerptOf(QIODevice& log) const;

private:
    PatternSet m_patterns;
};

} // namespace tfw
