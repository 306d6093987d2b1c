#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/launch/Recovery.h"
#include "tests/support/Builds.h"
#include "tests/support/Daemon.h"
#include "tests/support/HttpServer.h"
#include "tests/support/Makings.h"
#include "tests/support/SmallDisk.h"
#include "tests/support/Testing.h"

#include <QDBusConnection>

namespace tfw::test {

/// Stands in for the desktop's notification service.
class Notifications : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList shown;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the specification dictates the name
    uint Notify(const QString&, uint, const QString&, const QString& title, const QString& text, const QStringList&,
                const QVariantMap&, int)
    {
        shown.append(title + '\n' + text);
        return 1;
    }
};

class TestRecovery : public QObject
{
    Q_OBJECT

    /// Makes the workspace depend on a file from `address`, whose content is its name.
    static void needDownload(const Workspace& workspace, const QString& address, const QString& name = "payload")
    {
        put(workspace.path + '/' + name + ".bzl",
            QString("def _get(context):\n    context.download('%1/%2', 'data', sha256 = '%3')\n"
                    "    context.file('BUILD', 'exports_files([\"data\"])')\nhttp_%2 = repository_rule(_get)\n")
                .arg(address, name, sha256Of(name.toUtf8())));
        put(workspace.path + "/WORKSPACE",
            textOf(workspace.path + "/WORKSPACE")
                + QString("load('//:%1.bzl', 'http_%1')\nhttp_%1(name = '%1')\n").arg(name));
        put(workspace.path + "/BUILD",
            textOf(workspace.path + "/BUILD").replace("srcs = [", "srcs = ['@" + name + "//:data', "));
    }

private slots:
    void downloadsComeFirstAreRetriedAndThenNeedNoNetwork()
    {
        Workspace workspace({allocation(1, 0)});
        const QString cache = "repository_cache=" + newFolder();
        {
            // Bazel tries again by itself for a while, so the server stays bad until tfwizard has had to.
            std::atomic<bool> isWell = false;
            const HttpServer server([&](const HttpServer::Request&) {
                return isWell ? HttpServer::answer(200, "payload") : HttpServer::answer(503);
            });
            needDownload(workspace, server.address());
            workspace.start({"--fetch-only", "--set", cache});
            QTRY_VERIFY_WITH_TIMEOUT(workspace.log().contains("A download failed. Trying again"), 120'000);
            isWell = true;
            QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
            QCOMPARE(workspace.state().steps, QList{Stage::Fetch});
            QVERIFY(glob(workspace.path + "/bazel-bin/*.out").isEmpty());
        }
        const Output cleaned =
            cli({"clean", "--expunge", "--source", workspace.path, "--bazel", testBazel(), "--json"});
        QVERIFY2(capture(cleaned.out, R"("bytes": (\d+))").toInt() > 10'000, qPrintable(cleaned.out + cleaned.err));
        workspace.start({"--set", cache});
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(workspace.log().count("Starting local Bazel server"), 1);
    }

    void missingArchivesAreAllNamedAndADownloadStaysOne()
    {
        const HttpServer server([](const HttpServer::Request&) { return HttpServer::answer(404); });
        Workspace workspace({allocation(1, 0)});
        const QString archives = newFolder();
        for (const QString& name : QStringList{"one", "two"})
            needDownload(workspace, server.address(), name);
        workspace.start({"--fetch-only", "--set", "distdir=" + archives});
        const QString message = workspace.finish().failure.value().message;
        VERIFY_HAS(message, archives);
        for (const QString& name : QStringList{"one", "two"})
            VERIFY_HAS(message, name + ", SHA-256 " + sha256Of(name.toUtf8()));

        const QString filled = newFolder();
        put(filled + "/one", "one");
        put(filled + "/two", "two");
        QCOMPARE(cli({"resume", "--set", "distdir=" + filled}).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(workspace.state().steps, QList{Stage::Fetch});
    }

    void aFailureIsNamedToldAndCured()
    {
        const QString address = "unix:path=" + newFolder() + "/bus";
        Daemon bus(busAt(address));
        QVERIFY(bus.waitForReadyRead());
        Notifications desktop;
        QDBusConnection connection = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(connection.registerService("org.freedesktop.Notifications"));
        QVERIFY(connection.registerObject("/org/freedesktop/Notifications", &desktop, QDBusConnection::ExportAllSlots));

        Workspace workspace({allocation(700, 1)});
        workspace.start({"--memory-limit", "700M"}, {{"DBUS_SESSION_BUS_ADDRESS", address}});
        QCOMPARE(workspace.finish().failure.value().kind, Kind::OutOfMemory);
        VERIFY_HAS(desktop.shown.join(QString()), "does not fit even alone");
        VERIFY_HAS(reportOn(workspace.run), "`memory_limit=700M`");

        const Output resumed = cli({"resume", "--apply", workspace.run.id()});
        VERIFY_HAS(resumed.err, "--set memory_limit=");
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        VERIFY_HAS(cli({"history", "hungriest", workspace.run.id()}).out, "s0.out");
        VERIFY_HAS(cli({"history", "compare", workspace.run.id(), workspace.run.id()}).out, "Peak memory");
        VERIFY_HAS(cli({"history", "delete", workspace.run.id()}).out, "Freed");
        QVERIFY(!QFile::exists(workspace.run.path()));
    }

    void aFullDiskIsNamedThoughTheLogIsSilent()
    {
        const SmallDisk small(900_MiB);
        if (!small.isMounted())
            QSKIP("Only root can mount a small disk.");
        const QString& disk = small.path;
        Workspace workspace(
            {{putScript(newFolder() + "/fill", "cat /dev/zero 2>/dev/null >\"$1\"; sleep 2; rm \"$1\"; exit 1")}});
        workspace.start({"--set", "bazel_root=" + disk + "/bazel", "--set", "disk_reserve=0"});
        QCOMPARE(workspace.finish().failure.value().kind, Kind::DiskFull);
        VERIFY_HAS(workspace.state().failure->message, disk);
    }
};

const bool addedRecovery = addTest<TestRecovery>();

} // namespace tfw::test

#include "TestRecovery.moc"
