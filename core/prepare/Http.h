#pragma once

#include "core/base/Task.h"

#include <QUrl>

namespace tfw {

/// One request, with the proxy that the environment names. It blocks, and follows redirects, though not from HTTPS to
/// HTTP.
struct HttpRequest
{
    QUrl url;
    QByteArray method = "GET";
    QByteArray body{};
    qint64 from = 0;                                               ///< Asks for the rest after this many bytes.
    std::chrono::milliseconds patience = std::chrono::seconds(30); ///< With no byte arriving.

    /// Gets each part of a good answer, with the status and the answer's whole length, or -1. False ends the request.
    using Sink = std::function<bool(const QByteArray& part, int status, qint64 length)>;
    /// Returns the status. Fails if there is no answer, or it breaks off.
    Result<int> send(const Environment& environment, const Task& task, const Sink& sink) const;
};

} // namespace tfw
