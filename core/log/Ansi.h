#pragma once

#include <QByteArray>

namespace tfw {

/// The length of the terminal escape sequence at the start of `text`, which must begin with ESC.
qsizetype escapeLength(QByteArrayView text);

/// Without escape sequences and carriage returns.
QByteArray withoutEscapes(QByteArrayView text);

} // namespace tfw
