#pragma once

#include <QString>

namespace tfw {

struct LogLine
{
    qint64 number = 0; ///< From 1, counted from where the reading began; 0 for no line.
    qint64 offset = 0; ///< In bytes, from the start of the file.
    QString text{};
};

} // namespace tfw
