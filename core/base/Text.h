#pragma once

#include <QStringList>

#include <chrono>
#include <optional>

namespace tfw {

/// The first group of the first match of `pattern`, in which `^` and `$` match at every line. Null without a match.
QString capture(const QString& text, const QString& pattern);
/// The first group of every match.
QStringList captureAll(const QString& text, const QString& pattern);

/// Splits at commas, semicolons and white space.
QStringList splitList(const QString& text);

/// Splits into words by the quoting rules that Bazel's rc files and the shell share. Empty if a quote is left open.
std::optional<QStringList> splitWords(const QString& text);
/// Quotes a word, where needed, so that splitWords(), Bazel and the shell all read it back unchanged.
QString quoteWord(const QString& word);
QString joinWords(const QStringList& words);

/// At most about `most` characters: whole words from the start and the end, around an ellipsis.
QString abridged(const QString& line, qsizetype most = 300);

/// `2 h 05 min`, `4 min 10 s` or `12 s`.
QString durationText(std::chrono::milliseconds duration);

} // namespace tfw
