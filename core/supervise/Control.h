#pragma once

#include "core/record/RunFolder.h"
#include "core/system/ShortPath.h"

#include <QLocalServer>

namespace tfw {

struct Request
{
    enum class Kind { Pause, Resume, Stop, Throttle, Restart };

    Kind kind = Kind::Pause;
    Throttle throttle{}; ///< For Kind::Throttle.
};
constexpr auto enumNames(Request::Kind)
{
    return std::array{"pause", "resume", "stop", "throttle", "restart"};
}

/// Sends a request to the run's supervisor and waits for its answer.
Result<> sendRequest(const RunFolder& run, const Request& request);

/// The supervisor's end of the socket, which lies in the run's folder and so is the user's alone.
class ControlServer : public QObject
{
    Q_OBJECT

public:
    using Handler = std::function<Result<>(const Request&)>;

    ControlServer(const RunFolder& run, Handler handler);

    bool isListening() const { return m_server.isListening(); }

private:
    void serve(QLocalSocket* client);

    ShortPath m_folder;
    QLocalServer m_server;
    Handler m_handler;
};

} // namespace tfw
