#pragma once

#include <QMutex>
#include <QThread>

#include <functional>

class QTcpSocket;

namespace tfw::test {

/// A loopback HTTP server on a thread of its own, whose answers the test writes byte by byte.
class HttpServer
{
public:
    struct Request
    {
        QString target; ///< A path, or a whole address when it is asked as a proxy.
        qint64 from = 0;
        int number = 0; ///< Among those for the same target, from 1.
    };
    /// The connection is closed afterwards, unless the answer is empty: then it stalls.
    using Handler = std::function<QByteArray(const Request&)>;

    explicit HttpServer(Handler handler);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    QString address() const { return "http://127.0.0.1:" + QString::number(m_port); }
    QList<Request> requests() const;

    static QByteArray answer(int status, const QByteArray& body = {}, const QByteArray& headers = {});
    /// Serves `file`, and its checksum for a target that ends in `.sha256`. It honours ranges.
    static QByteArray release(const Request& request, const QByteArray& file);

private:
    void serve(QTcpSocket* socket);

    Handler m_handler;
    QThread m_thread;
    quint16 m_port = 0;
    mutable QMutex m_mutex;
    QList<Request> m_requests;
};

} // namespace tfw::test
