#include "core/prepare/Http.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace tfw {

namespace {

/// Qt's own factory reads only this process's variables, and prefers the desktop's settings, which Bazel ignores.
class EnvironmentProxies : public QNetworkProxyFactory
{
public:
    explicit EnvironmentProxies(Environment environment)
        : m_environment(std::move(environment))
    {
    }

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override
    {
        const QString host = query.url().host();
        const bool isExempt = std::ranges::any_of(splitList(variable("no_proxy")), [&](const QString& entry) {
            const QString domain = QString(entry).remove('*');
            return host == domain || host.endsWith(domain.startsWith('.') || domain.isEmpty() ? domain : '.' + domain);
        });
        const QString named = variable(query.url().scheme() + "_proxy");
        const QUrl proxy = QUrl::fromUserInput(named.isEmpty() ? variable("all_proxy") : named);
        if (isExempt || proxy.host().isEmpty())
            return {QNetworkProxy(QNetworkProxy::NoProxy)};
        const auto type = proxy.scheme().startsWith("socks") ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy;
        return {QNetworkProxy(type, proxy.host(), quint16(proxy.port(80)), proxy.userName(), proxy.password())};
    }

private:
    QString variable(const QString& name) const
    {
        return m_environment.value(name, m_environment.value(name.toUpper()));
    }

    Environment m_environment;
};

QString whyUnanswered(const QNetworkReply& reply, std::chrono::milliseconds patience)
{
    switch (reply.error()) {
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError: return Tr::tr("nothing arrived for %1").arg(durationText(patience));
    case QNetworkReply::NoError: return Tr::tr("the connection was cut");
    default: return reply.errorString();
    }
}

} // namespace

Result<int> HttpRequest::send(const Environment& environment, const Task& task, const Sink& sink) const
{
    QNetworkAccessManager network;
    network.setProxyFactory(new EnvironmentProxies(environment));
    QNetworkRequest request(url);
    request.setTransferTimeout(int(patience.count()));
    request.setRawHeader("Accept-Encoding", "identity");
    if (from > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(from) + '-');
    QNetworkReply* reply = method == "GET" ? network.get(request) : network.sendCustomRequest(request, method, body);
    const auto status = [reply] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };

    qint64 received = 0;
    QEventLoop loop;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, reply, [&] {
        if (task.isCancelled())
            reply->abort();
    });
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        const QVariant length = reply->header(QNetworkRequest::ContentLengthHeader);
        const QByteArray part = reply->readAll();
        received += part.size();
        if (status() / 100 == 2 && !sink(part, status(), length.isValid() ? length.toLongLong() : -1))
            reply->abort();
    });
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    watch.start(std::chrono::milliseconds(50));
    loop.exec();

    if (task.isCancelled())
        return fail(Task::cancellation());
    const bool isCutShort =
        status() / 100 == 2 && received < reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
    if ((reply->error() == QNetworkReply::NoError && !isCutShort) || status() >= 400)
        return status();
    return fail(QString("%1: %2.").arg(url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery),
                                       whyUnanswered(*reply, patience)));
}

} // namespace tfw
