#pragma once

#include <QString>

namespace tfw {

/// An error without the words that Bazel wraps it in each time that it repeats it.
struct BareError
{
    QString text{};
    QString cause{}; ///< The same for all errors that one fault accounts for.
};

BareError bareErrorIn(const QString& line);

} // namespace tfw
