#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "tests/support/Builds.h"
#include "tests/support/Daemon.h"
#include "tests/support/SmallDisk.h"
#include "tests/support/StandIns.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/syscall.h>

namespace tfw::test {

class TestSupervisor : public QObject
{
    Q_OBJECT

    /// logind's Inhibit, which hands out one end of a pipe.
    struct Logind : QDBusVirtualObject
    {
        QString what;
        Descriptor kept;

        QString introspect(const QString& /*path*/) const override { return {}; }
        bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override
        {
            std::array<int, 2> ends{};
            if (call.member() != "Inhibit" || ::pipe2(ends.data(), O_CLOEXEC) != 0)
                return false;
            const Descriptor given(ends[1]);
            kept = Descriptor(ends[0]);
            what = call.arguments().first().toString();
            return bus.send(call.createReply(QVariant::fromValue(QDBusUnixFileDescriptor(given.number()))));
        }
        bool isInhibited() const
        {
            pollfd end{kept.number(), POLLIN, 0};
            return kept.isOpen() && ::poll(&end, 1, 0) == 0;
        }
    };

    static bool isPlainPosix() { return qEnvironmentVariableIsSet("TFWIZARD_PLAIN_POSIX"); }

    /// An action that counts its runs in a file, and one that lasts until `gate` exists.
    static QList<QStringList> quickThenGated(const QString& count, const QString& gate)
    {
        return {{"/bin/sh", "-c", "echo run >> \"$0\"; touch \"$1\"", count}, gated(gate)};
    }

private slots:
    void pausesStopsAndResumesWithTheSavedEnvironment()
    {
        const QString notes = newFolder();
        Workspace workspace(quickThenGated(notes + "/count", notes + "/gate"));
        workspace.start({"--jobs", "2"},
                        {{"API_TOKEN", "hunter2"}, {"https_proxy", "http://user:hunter2@127.0.0.1:9"}});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.running() == 1 && QFile::exists(notes + "/count")
                                     && workspace.state().progress.done > 1,
                                 patience);

        const Output second = cli(workspace.buildArguments({}));
        QCOMPARE(second.exitCode, 1);
        VERIFY_HAS(second.err, "tfwizard-cli watch " + workspace.run.id());

        VERIFY_HAS(cli({"pause"}).out, "Paused");
        // A shell that is stopped while its vforked child is, shows as D.
        QTRY_VERIFY(std::ranges::all_of(workspace.processes(),
                                        [](pid_t pid) { return QString("TD").contains(statField(pid, 3)); }));
        const auto elapsed = workspace.state().elapsed;
        QTest::qWait(1500);
        QCOMPARE(workspace.state().elapsed, elapsed);
        QCOMPARE(cli({"resume"}).exitCode, 0);
        QCOMPARE(workspace.running(), 1);

        QCOMPARE(cli({"pause"}).exitCode, 0);
        VERIFY_HAS(cli({"stop"}).out, "Stopped");
        QCOMPARE(workspace.processes(), QList<pid_t>());
        QCOMPARE(cli({"watch"}).exitCode, 130);

        put(notes + "/gate");
        QCOMPARE(cli({"resume"}, {{"PATH", "/somewhere/else:/usr/bin:/bin"}}).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(textOf(notes + "/count"), "run\n");
        const QString outputBase = realPath(workspace.path + "/bazel-out").section("/execroot/", 0, 0);
        QVERIFY(QFile::exists(outputBase + "/command.log"));
        for (const QString& file : glob(workspace.run.path() + "/*") + glob(outputBase + "/*"))
            QVERIFY2(!textOf(file).contains("hunter2"), qPrintable(file));
    }

    void aKilledSupervisorLeavesNothingBehind_data()
    {
        QTest::addColumn<bool>("withWatchdog");
        QTest::newRow("alone") << false;
        QTest::newRow("with its watchdog") << true;
    }

    void aKilledSupervisorLeavesNothingBehind()
    {
        QFETCH(bool, withWatchdog);
        const QString gate = newFolder() + "/gate";
        Workspace workspace(times(2, gated(gate)));
        workspace.start({"--jobs", "1"});
        QTRY_COMPARE_WITH_TIMEOUT(workspace.state().actions.size(), 2, patience);
        QCOMPARE(workspace.running(), 1);
        const auto supervisor = pid_t(workspace.state().supervisorPid);
        if (withWatchdog)
            ::kill(statField(supervisor, 4).toInt(), SIGKILL);
        ::kill(supervisor, SIGKILL);
        QCOMPARE(workspace.finish().status, RunStatus::Interrupted);
        // Without the watchdog, Bazel's server stays until it has been idle for a while.
        QTRY_COMPARE_WITH_TIMEOUT(workspace.processes().size(), withWatchdog ? 1 : 0, patience);

        put(gate);
        QCOMPARE(cli({"resume"}).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(workspace.processes(), QList<pid_t>());
    }

    void resumingEndsWhatAKilledSupervisorLeftPaused()
    {
        const QString gate = newFolder() + "/gate";
        Workspace workspace({gated(gate)});
        workspace.start({});
        QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 1, patience);
        QCOMPARE(cli({"pause"}).exitCode, 0);
        const auto supervisor = pid_t(workspace.state().supervisorPid);
        ::kill(statField(supervisor, 4).toInt(), SIGKILL);
        ::kill(supervisor, SIGKILL);
        QCOMPARE(workspace.finish().status, RunStatus::Interrupted);
        QVERIFY(!workspace.processes("until").isEmpty());

        put(gate);
        QCOMPARE(cli({"resume"}).exitCode, 0);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(workspace.processes(), QList<pid_t>());
        QCOMPARE(workspace.state().doing.phase, Phase::Ended);
    }

    void anOrphanedBazelGetsNoInterruptsToCount()
    {
        if (isPlainPosix())
            QSKIP("Only Linux signals a child when its parent dies.");
        const QString heard = newFolder() + "/heard";
        const QString bazel = putScript(newFolder() + "/bazel", QString(R"(case " $* " in
            *" --version "*) echo bazel 4.2.3;;
            *" build "*) for name in INT TERM; do trap "echo $name >%1; exit" $name; done
                         touch %1; for tick in $(seq 1000); do sleep 0.1; done;;
            esac)")
                                                                    .arg(heard));
        Workspace workspace({gated(heard)});
        workspace.start({"--bazel", bazel});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(heard), patience);
        const auto supervisor = pid_t(workspace.state().supervisorPid);
        ::kill(statField(supervisor, 4).toInt(), SIGKILL);
        ::kill(supervisor, SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(!textOf(heard).isEmpty(), patience);
        QCOMPARE(textOf(heard), "TERM\n");
    }

    void onlyCtrlCInTheTerminalStopsTheBuild_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("killed") << SIGKILL;
        QTest::newRow("Ctrl+C") << SIGINT;
    }

    void onlyCtrlCInTheTerminalStopsTheBuild()
    {
        QFETCH(int, number);
        const QString gate = newFolder() + "/gate";
        Workspace workspace({gated(gate)});
        QProcess terminal;
        terminal.setChildProcessModifier([] { ::setsid(); });
        terminal.start(locations::sibling("tfwizard-cli"), workspace.buildArguments({}));
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.processes("until").isEmpty(), patience);
        workspace.run = RunFolder::find({}).value();
        ::kill(-pid_t(terminal.processId()), number);
        QVERIFY(terminal.waitForFinished(patience));
        put(gate);
        QCOMPARE(workspace.finish().status, number == SIGINT ? RunStatus::Stopped : RunStatus::Succeeded);
        if (number == SIGINT)
            QCOMPARE(terminal.exitCode(), 130);
    }

    void aStoppedBuildNeverCountsAsDone_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("ending an old server") << "shutdown";
        QTest::newRow("listing the compiles") << "aquery";
        QTest::newRow("building") << "build";
    }

    void aStoppedBuildNeverCountsAsDone()
    {
        QFETCH(QString, command);
        const QString reached = newFolder() + "/reached";
        const QString bazel = putScript(newFolder() + "/bazel", QString(R"(case " $* " in
            *" --version "*) echo bazel 4.2.3;;
            *" %1 "*) trap 'exit 0' INT; touch %2; sleep 100;;
            esac)")
                                                                    .arg(command, reached));
        Workspace workspace({gated(reached)});
        workspace.start({"--bazel", bazel});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(reached), patience);
        VERIFY_HAS(cli({"stop"}).out, "Stopped");
        QCOMPARE(workspace.state().fractionDone, 0);
    }

    void aBuildListsTheCompilesAheadAndKeepsTheAnalysis()
    {
        Workspace workspace({});
        put(workspace.path + "/lib/a.h", "int a();\n");
        put(workspace.path + "/lib/a.cc", "#include \"lib/a.h\"\n");
        put(workspace.path + "/lib/b.cc");
        put(workspace.path + "/lib/BUILD", "cc_library(name = 'a', srcs = ['a.cc', 'a.h'])\n"
                                           "cc_library(name = 'b', srcs = ['b.cc'])\n");
        const QStringList targets{"--target=//lib/...", "--target=-//lib:b", "--set", "bazel_flags=-c opt"};
        workspace.start(targets);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(mapped(workspace.run.compiles(), &Compile::toLine).join(), "19\t9\tlib/a.cc\n");
        VERIFY_HAS(workspace.log().section("$ ", -1), "(0 packages loaded, 0 targets configured)");
        QVERIFY(!workspace.log().contains("Mnemonic"));

        workspace.start(targets);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QVERIFY(QFile::exists(workspace.run.compilesFile()) && workspace.run.compiles().isEmpty());

        put(workspace.path + "/lib/a.h", "int b();\n");
        workspace.start(targets);
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        QCOMPARE(workspace.run.compiles().size(), 1);
    }

    void aTargetWithoutOutputsSaysThatNothingWasSaved()
    {
        Workspace workspace({});
        put(workspace.path + "/lib/BUILD", "cc_library(name = 'group')\n");
        workspace.start({"--target=//lib:group"});
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        VERIFY_HAS(workspace.log(), "Nothing was saved");
    }

    void theListOfALibraryHoldsTheCompilesThatRun()
    {
        Workspace workspace({});
        for (const QString& name : QStringList{"top", "below", "shared"})
            put(workspace.path + "/lib/" + name + ".cc");
        put(workspace.path + "/lib/tool.cc", "int main() {}\n");
        put(workspace.path + "/lib/BUILD",
            "cc_library(name = 'top', srcs = ['top.cc'], deps = [':other'])\n"
            "alias(name = 'other', actual = ':below')\n"
            "cc_library(name = 'below', srcs = ['below.cc'], hdrs = ['made.h'], deps = [':shared'])\n"
            "cc_library(name = 'shared', srcs = ['shared.cc'])\n"
            "cc_binary(name = 'tool', srcs = ['tool.cc'], deps = [':shared'])\n"
            "genrule(name = 'make', outs = ['made.h'], tools = [':tool'], cmd = '$(location :tool) > $@')\n");
        workspace.start({"--target=//lib:top"});
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
        const auto stemsOf = [](const QStringList& files) {
            QStringList stems = mapped(files, [](const QString& file) { return QFileInfo(file).baseName(); });
            stems.sort();
            stems.removeDuplicates();
            return stems.join(' ');
        };
        const QString compiled = stemsOf(glob(workspace.path + "/bazel-out/*/bin/lib/_objs/*/*.o"));
        QCOMPARE(compiled, "below shared tool top");
        QCOMPARE(stemsOf(mapped(workspace.run.compiles(), &Compile::source)), compiled);
    }

    void replacesAnOldServerAndRunsInTheBackground()
    {
        const QString gate = newFolder() + "/gate";
        Workspace workspace({gated(gate)});
        Command old = probeBazel(testBazel()).launcher;
        old.folder = workspace.path;
        old.environment.insert("USER", probePlatform(Host::current()).user);
        old.arguments << "--max_idle_secs=100"
                      << "info"
                      << "server_pid";
        const QString oldServer = outputOf(old, std::chrono::minutes(2)).value().trimmed();

        workspace.start({});
        QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 1, patience);
        QVERIFY(textOf("/proc/" + oldServer + "/cmdline").isEmpty());
        const pid_t server = workspace.processes("A-server.jar").value(0);
        const pid_t action = workspace.processes("/bin/sh").value(0);
        const auto score = [](pid_t pid) { return textOf(QString("/proc/%1/oom_score_adj").arg(pid)).toInt(); };
        QCOMPARE(statField(server, 4).toLongLong() == workspace.state().supervisorPid, !isPlainPosix());
        QCOMPARE(score(server), 500);
        QCOMPARE(score(action), 1000);
        QVERIFY(statField(action, 19).toInt() >= 10);
        QCOMPARE(::syscall(SYS_ioprio_get, 1, action) & 7, 7);
    }

    void aNearlyFullDiskPausesTheBuild()
    {
        const QString gate = newFolder() + "/gate";
        Workspace workspace({gated(gate)});
        const Bytes free = freeSpace(workspace.path).value();
        workspace.start({"--set", "disk_reserve=" + (free * 2).toSetting()});
        QTRY_COMPARE(workspace.state().status, RunStatus::Paused);
        VERIFY_HAS(workspace.state().governor, "nearly full");
        VERIFY_HAS(cli({"resume"}).err, "nearly full");
        VERIFY_HAS(cli({"stop"}).out, "Stopped");
    }

    void aBuildGoesOnWhenTheDiskHasRoomAgain()
    {
        const SmallDisk small(1500_MiB);
        if (!small.isMounted())
            QSKIP("Only root can mount a small disk.");
        const QString& disk = small.path;
        const QString gate = newFolder() + "/gate";
        Workspace workspace({gated(gate)});
        workspace.start({"--set", "bazel_root=" + disk + "/bazel"});
        QTRY_COMPARE_WITH_TIMEOUT(workspace.running(), 1, patience);
        VERIFY_OK(outputOf(
            {"/usr/bin/fallocate", {"-l", QString::number((*freeSpace(disk) - 100_MiB).count()), disk + "/filler"}},
            std::chrono::minutes(1)));
        QTRY_COMPARE(workspace.state().status, RunStatus::Paused);
        VERIFY_HAS(workspace.state().governor, disk);
        put(gate);
        QFile::remove(disk + "/filler");
        QCOMPARE(workspace.finish().status, RunStatus::Succeeded);
    }

    void keepsTheMachineAwakeInAScopeOfItsOwn()
    {
        const QString address = "unix:path=" + newFolder() + "/bus";
        Daemon daemon(busAt(address));
        QVERIFY(daemon.waitForReadyRead());
        Logind logind;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "stand-in");
        QVERIFY(bus.registerService("org.freedesktop.login1")
                && bus.registerVirtualObject("/org/freedesktop/login1", &logind));

        // An older systemd, which refuses OOMPolicy for a scope.
        const StandInMachine machine;
        const QString calls = machine.root + "/calls";
        putScript(machine.root + "/usr/bin/systemd-run",
                  "case \"$*\" in *OOMPolicy*) exit 1;; esac; echo \"$*\" >> " + calls
                      + "\nwhile [ \"${1#--}\" != \"$1\" ]; do shift; done; exec \"$@\"");

        const QString gate = newFolder() + "/gate";
        Workspace workspace({gated(gate)});
        workspace.start({}, {{"DBUS_SYSTEM_BUS_ADDRESS", address},
                             {"TFWIZARD_SYSTEM_ROOT", machine.root},
                             {"XDG_RUNTIME_DIR", machine.root}});
        QCOMPARE(textOf(calls).section('\n', 1).contains("--user --scope"), !isPlainPosix());
        QTRY_VERIFY(logind.isInhibited());
        QCOMPARE(logind.what, "sleep");
        QCOMPARE(cli({"pause"}).exitCode, 0);
        QTRY_VERIFY(!logind.isInhibited());
        QCOMPARE(cli({"resume"}).exitCode, 0);
        QTRY_VERIFY(logind.isInhibited());
        QCOMPARE(cli({"stop"}).exitCode, 0);
        QTRY_VERIFY(!logind.isInhibited());
    }
};

const bool addedSupervisor = addTest<TestSupervisor>();

} // namespace tfw::test

#include "TestSupervisor.moc"
