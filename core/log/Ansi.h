#pragma once

#include <QList>
#include <QString>

namespace tfw {

/// The length of the terminal escape sequence at the start of `text`, which must begin with ESC.
qsizetype escapeLength(QByteArrayView text);

/// Without escape sequences and carriage returns.
QByteArray withoutEscapes(QByteArrayView text);

enum class AnsiColour { Default, Red, Green, Yellow, Blue, Magenta, Cyan };

struct StyledText
{
    QString text;
    AnsiColour colour = AnsiColour::Default;
    bool isBold = false;
};

/// Splits a line where its colour changes. Black and white count as the default, so that they show on any background.
QList<StyledText> styledRuns(QByteArrayView line);

} // namespace tfw
