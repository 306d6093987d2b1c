#pragma once

#include <QByteArrayView>

#include <functional>

class QIODevice;

namespace tfw {

/// A LogLine that has not been decoded. Its bytes last only for the call that it is passed to.
struct RawLine
{
    qint64 number = 0;
    qint64 offset = 0;
    QByteArrayView bytes{};
};

/// Gives the lines of a log as its programs wrote them: without colours and shared prefixes, and with wrapped ones
/// joined. A very long one comes in pieces, so that memory stays constant.
void readLogLines(QIODevice& log, const std::function<void(const RawLine&)>& take);

} // namespace tfw
