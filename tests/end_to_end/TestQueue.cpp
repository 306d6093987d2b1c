#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/queue/Orders.h"
#include "tests/support/Builds.h"
#include "tests/support/Testing.h"

#include <csignal>

namespace tfw::test {

class TestQueue : public QObject
{
    Q_OBJECT

    using Status = QueueEntry::Status;

    static Output add(const Workspace& workspace, const QStringList& extra = {})
    {
        return cli(QStringList{"queue", "add"} + workspace.buildArguments(extra).mid(1));
    }

    static QList<Status> statuses() { return mapped(readQueue().value().entries, &QueueEntry::status); }

    /// As a reboot would, for the worker of this test's home.
    static void killWorker()
    {
        for (const QString& file : glob("/proc/*/cmdline")) {
            if (textOf(file).contains("work-queue")
                && textOf(parentOf(file) + "/environ").contains("HOME=" + qEnvironmentVariable("HOME")))
                ::kill(fileNameOf(parentOf(file)).toInt(), SIGKILL);
        }
    }

private slots:
    void optionsMultiplyAndPythonsFollowEachOther()
    {
        const auto orders = ordersFor({}, {{"python", "/a/bin/python"},
                                           {"python", "/usr/bin/python3.9"},
                                           {"cpu-target", "v2"},
                                           {"cpu_target", "v3"}});
        QCOMPARE(mapped(orders.value(), &Order::variation),
                 (QStringList{"v2 a", "v2 python3.9", "v3 a", "v3 python3.9"}));
        VERIFY_FAILS(ordersFor({}, {{"jobs", "many"}}), "jobs");
        QList<Assignment> many;
        for (int value = 1; value <= 11; ++value)
            many << Assignment{"jobs", QString::number(value)} << Assignment{"keep_server", QString::number(value)};
        VERIFY_FAILS(ordersFor({}, many), "more than 100 runs");
    }

    void waitsForABuildGoesOnAfterAFailureAndKeepsEachResult()
    {
        const QString gate = newFolder() + "/gate";
        Workspace busy({gated(gate)});
        const Workspace failing({{"/bin/false"}});
        busy.start({});
        VERIFY_HAS(cli(busy.buildArguments({})).err, "put this build in the queue");

        const QString output = newFolder();
        QCOMPARE(add(busy, {"--each", "jobs=1", "--each", "jobs=2", "--each", "jobs=3", "--output", output}).out,
                 "1\n2\n3\n");
        QCOMPARE(add(failing).exitCode, 0);
        QCOMPARE(cli({"queue", "move", "4", "1"}).exitCode, 0);
        QCOMPARE(cli({"queue", "remove", "2"}).exitCode, 0);
        VERIFY_HAS(cli({"queue", "remove", "2"}).err, "no entry 2");
        QCOMPARE(statuses(), QList<Status>(3, Status::Waiting));

        put(gate);
        const Output waited = cli({"queue", "wait"});
        QCOMPARE(waited.exitCode, 1);
        VERIFY_HAS(waited.out, "2 of 3 runs succeeded.");
        QCOMPARE(statuses(), (QList{Status::Failed, Status::Succeeded, Status::Succeeded}));
        QCOMPARE(mapped(glob(output + "/*/*"), [](const QString& file) { return fileNameOf(parentOf(file)); }),
                 (QStringList{"queue-1-1", "queue-3-3"}));
    }

    void afterARebootItWaitsToBeResumed()
    {
        QTRY_VERIFY(!readQueue()->isWorking);
        const QString gate = newFolder() + "/gate";
        const Workspace workspace({gated(gate)});
        QCOMPARE(add(workspace).exitCode, 0);
        QTRY_COMPARE_WITH_TIMEOUT(statuses(), QList{Status::Running}, patience);
        VERIFY_HAS(cli({"queue", "remove", "5"}).err, "is running");
        killWorker();
        ::kill(pid_t(readQueue()->entries.first().state.supervisorPid), SIGKILL);
        QTRY_COMPARE_WITH_TIMEOUT(statuses(), QList{Status::Interrupted}, patience);
        VERIFY_HAS(cli({"queue", "list"}).out, "The queue stands still");

        put(gate);
        QCOMPARE(cli({"queue", "resume"}).exitCode, 0);
        QCOMPARE(cli({"queue", "wait"}).exitCode, 0);
        QCOMPARE(readQueue()->entries.first().state.attempt, 2);
    }
};

const bool addedQueue = addTest<TestQueue>();

} // namespace tfw::test

#include "TestQueue.moc"
