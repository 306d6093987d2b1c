#pragma once

#include <QByteArray>

#include <optional>

namespace tfw {

/// What a terminal, a container or a CI service has done to the lines of a log.
class LogLayout
{
public:
    LogLayout() = default;
    /// Works it out from a stretch of the log.
    explicit LogLayout(QByteArrayView sample);

    /// Without what most lines start with, such as a time or the name of a container.
    QByteArrayView withoutPrefix(QByteArrayView line) const;
    /// False where no next line can be the rest of `line`.
    bool mayContinue(QByteArrayView line) const;
    /// What to put between the two, if `next` is the rest of the wrapped `line`. Both have their prefixes.
    std::optional<QByteArrayView> jointBetween(QByteArrayView line, QByteArrayView next) const;

private:
    QByteArray m_prefix;   ///< With `0` for any number, and one space for any run of them.
    qsizetype m_width = 0; ///< At which lines were wrapped; 0 if they were not.
    bool m_keepsWordsWhole = false;
};

} // namespace tfw
