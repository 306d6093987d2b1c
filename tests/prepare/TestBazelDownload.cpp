#include "core/base/Files.h"
#include "core/machine/Bazel.h"
#include "core/prepare/BazelDownload.h"
#include "tests/support/HttpServer.h"
#include "tests/support/StandIns.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestBazelDownload : public QObject
{
    Q_OBJECT

    using Request = HttpServer::Request;

    const QByteArray m_file = "#!/bin/sh\necho bazel 6.5.0\n" + QByteArray(300'000, '#');
    Host m_host;

    Result<QString> from(const HttpServer& server, const Task& task = {})
    {
        m_host.environment.insert("BAZELISK_BASE_URL", server.address());
        return downloadBazel(Version(6, 5, 0), m_host, task, std::chrono::milliseconds(700));
    }

private slots:
    void init() { m_host = StandInMachine().host(); }

    void followsARedirectAndIsFoundAfterwards()
    {
        const HttpServer server([this](const Request& request) {
            return request.target.startsWith("/real")
                       ? HttpServer::release(request, m_file)
                       : HttpServer::answer(302, "moved", "Location: /real" + request.target.toUtf8() + "\r\n");
        });
        QVERIFY(findBazels(m_host).isEmpty());
        const auto path = from(server);
        VERIFY_OK(path);
        QCOMPARE(findBazels(m_host), QStringList{*path});
        QCOMPARE(probeBazel(*path).version, Version(6, 5, 0));
        VERIFY_HAS(server.requests().last().target, "/real/6.5.0/bazel-6.5.0-linux-");
        VERIFY_OK(from(server));
        QCOMPARE(server.requests().size(), 4);
    }

    void resumesACutConnectionAndAStall()
    {
        const HttpServer server([this](const Request& request) {
            const QByteArray whole = HttpServer::release(request, m_file);
            return request.target.endsWith("sha256") || request.number > 2 ? whole
                   : request.number == 1                                   ? whole.chopped(100'000)
                                                                           : QByteArray();
        });
        const auto path = from(server);
        VERIFY_OK(path);
        QCOMPARE(readFile(*path).value(), m_file);
        QCOMPARE(server.requests().last().from, m_file.size() - 100'000);
    }

    void startsOverWhereRangesAreIgnoredOrTheRestIsAnothers()
    {
        for (const bool honoursRanges : {false, true}) {
            init();
            put(downloadedBazels(m_host) + "/6.5.0/bazel.part", "left over");
            const HttpServer server([&](const Request& request) {
                return HttpServer::release(honoursRanges ? request : Request{request.target}, m_file);
            });
            QCOMPARE(readFile(from(server).value()).value(), m_file);
        }
    }

    void aFaultLeavesNoProgram_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::newRow("HTTP status 404") << HttpServer::answer(404);
        QTest::newRow("nothing arrived") << QByteArray();
        QTest::newRow("does not match its published SHA-256") << HttpServer::answer(200, "#!/bin/sh\n");
    }

    void aFaultLeavesNoProgram()
    {
        QFETCH(QByteArray, answer);
        const HttpServer server([&](const Request& request) {
            return request.target.endsWith("sha256") ? HttpServer::release(request, m_file) : answer;
        });
        VERIFY_FAILS(from(server), QString::fromLatin1(QTest::currentDataTag()));
        QVERIFY(std::ranges::none_of(glob(downloadedBazels(m_host) + "/*/*"), isProgram));
    }

    void nothingIsTakenWithoutAChecksum()
    {
        const HttpServer server([](const Request&) { return HttpServer::answer(200, "<html>"); });
        VERIFY_FAILS(from(server), "holds no SHA-256");
    }

    void canBeCancelled()
    {
        const Task task;
        const HttpServer server([&](const Request&) {
            task.cancel();
            return QByteArray();
        });
        VERIFY_FAILS(from(server, task), "Cancelled");
    }

    void goesThroughTheProxy()
    {
        const HttpServer proxy([this](const Request& request) { return HttpServer::release(request, m_file); });
        const HttpServer mirror([](const Request&) { return HttpServer::answer(403); });
        m_host.environment = {{"http_proxy", proxy.address()}, {"no_proxy", "127.0.0.1"}};
        VERIFY_FAILS(from(mirror), "403");
        m_host.environment.remove("no_proxy");
        VERIFY_OK(from(mirror));
        QVERIFY(proxy.requests().first().target.startsWith(mirror.address()));
    }
};

const bool addedBazelDownload = addTest<TestBazelDownload>();

} // namespace tfw::test

#include "TestBazelDownload.moc"
