#pragma once

#include "core/base/Command.h"

#include <QProcess>
#include <QTcpServer>
#include <QTest>

namespace tfw::test {

/// A server that runs for as long as this lives, or until it is killed.
class Daemon : public QProcess
{
public:
    explicit Daemon(const Command& command)
    {
        command.applyTo(*this);
        start();
        QVERIFY2(waitForStarted(), qPrintable(command.program + ": " + errorString()));
    }
    ~Daemon() override { end(); }
    Q_DISABLE_COPY_MOVE(Daemon)

    /// On loopback.
    static quint16 freePort()
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        return server.serverPort();
    }

    void end()
    {
        kill();
        waitForFinished();
    }
};

/// A message bus of the test's own, which prints a line once it listens.
inline Command busAt(const QString& address)
{
    return {"/usr/bin/dbus-daemon", {"--session", "--nofork", "--print-address", "--address=" + address}};
}

} // namespace tfw::test
