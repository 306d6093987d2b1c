#include "core/supervise/Control.h"

#include "core/base/Native.h"
#include "core/base/Tr.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QLocalSocket>

namespace tfw {
namespace {

QString socketIn(const ShortPath& folder)
{
    return fromNative(folder.path()) + "/control";
}

void writeLine(QLocalSocket& socket, const QJsonObject& object)
{
    socket.write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    socket.flush();
}

} // namespace

Result<> sendRequest(const RunFolder& run, const Request& request)
{
    using namespace std::chrono_literals;
    // The supervisor drops a request that it reads after its deadline, so one that is reported as failed stays undone.
    const QDeadlineTimer deadline(20s);
    const QDeadlineTimer patience = deadline + 3s;
    const ShortPath folder(toNative(run.path()));
    QLocalSocket socket;
    socket.connectToServer(socketIn(folder));
    if (!socket.waitForConnected(int(patience.remainingTime())))
        return fail(Tr::tr("Run %1 is not running.").arg(run.id()));
    writeLine(
        socket,
        {{"request", nameOf(request.kind)}, {"throttle", toJson(request.throttle)}, {"deadline", deadline.deadline()}});
    while (!socket.canReadLine()) {
        if (!socket.waitForReadyRead(int(patience.remainingTime())))
            return fail(Tr::tr("The supervisor of run %1 does not answer.").arg(run.id()));
    }
    const QString error = QJsonDocument::fromJson(socket.readLine())["error"].toString();
    return error.isEmpty() ? Result<>() : fail(error);
}

ControlServer::ControlServer(const RunFolder& run, Handler handler)
    : m_folder(toNative(run.path()))
    , m_handler(std::move(handler))
{
    QLocalServer::removeServer(socketIn(m_folder));
    m_server.listen(socketIn(m_folder));
    QFile::setPermissions(socketIn(m_folder), QFile::ReadOwner | QFile::WriteOwner);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* client = m_server.nextPendingConnection()) {
            client->setReadBufferSize(4096);
            connect(client, &QLocalSocket::readyRead, this, [this, client] { serve(client); });
            connect(client, &QLocalSocket::disconnected, client, &QObject::deleteLater);
        }
    });
}

void ControlServer::serve(QLocalSocket* client)
{
    if (!client->canReadLine())
        return;
    const QJsonDocument message = QJsonDocument::fromJson(client->readLine());
    const auto kind = enumFrom<Request::Kind>(message["request"].toString());
    const qint64 now = QDeadlineTimer::current().deadline();
    Result<> answer = fail(Tr::tr("Unknown request."));
    if (message["deadline"].toInteger(now) < now)
        answer = fail(Tr::tr("The request reached the build too late, and was dropped."));
    else if (kind)
        answer = m_handler({*kind, throttleFrom(message["throttle"].toObject())});
    writeLine(*client, {{"error", answer ? QString() : answer.error().text()}});
    client->disconnectFromServer();
}

} // namespace tfw
