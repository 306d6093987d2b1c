#include "tests/support/Builds.h"

#include <csignal>

namespace tfw::test {

/// One build as on a Mac. `scripts/test-full posix` runs the other classes in the same way.
class TestPlainPosix : public QObject
{
    Q_OBJECT

private slots:
    void aServerThatHasLeftTheTreeIsGovernedAndEnded()
    {
        const Environment plain{{"TFWIZARD_PLAIN_POSIX", "1"}};
        const QString gate = newFolder() + "/gate";
        Workspace workspace(times(2, gated(gate)));
        workspace.start({"--jobs", "1"}, plain);
        QTRY_COMPARE_WITH_TIMEOUT(workspace.state().actions.size(), 2, patience);
        QCOMPARE(workspace.running(), 1);
        const auto supervisor = pid_t(workspace.state().supervisorPid);
        const pid_t server = workspace.processes("A-server.jar").value(0);
        QCOMPARE_NE(statField(server, 4).toInt(), supervisor);

        QCOMPARE(cli({"pause"}, plain).exitCode, 0);
        QTRY_COMPARE(statField(server, 3), "T");
        ::kill(supervisor, SIGKILL);
        QCOMPARE(workspace.finish().status, RunStatus::Interrupted);
        QCOMPARE(workspace.processes(), QList<pid_t>());

        put(gate);
        QCOMPARE(cli({"resume"}, plain).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(workspace.processes(), QList<pid_t>());
    }
};

const bool addedPlainPosix = addTest<TestPlainPosix>();

} // namespace tfw::test

#include "TestPlainPosix.moc"
