#include "tests/support/Builds.h"

#include "core/base/Locations.h"
#include "core/record/Lock.h"
#include "core/source/PracticeProject.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tfw::test {

QString testBazel()
{
    return qEnvironmentVariable("TFWIZARD_TEST_BAZEL", "/usr/bin/bazel");
}

Output cli(const QStringList& arguments, const Environment& variables)
{
    Command command{locations::sibling("tfwizard-cli"), arguments, launcherEnvironment()};
    command.environment.insert(variables);
    const auto output = run(command, std::chrono::minutes(12));
    return output ? *output : Output{-1, {}, output.error().message};
}

QString practiceCopy()
{
    QString folder = newFolder();
    must(unpackPracticeProject(folder));
    return folder;
}

QString withWheelsFrom(const QString& folder, const QString& code)
{
    const QString site = newFolder();
    for (const QString& wheel : glob(folder + "/*.whl"))
        std::ignore = run({"/usr/bin/python3", {"-m", "zipfile", "-e", wheel, site}});
    const Output output = run({"/usr/bin/python3", {"-c", code}, {{"PYTHONPATH", site}}}).value();
    return (output.out + output.err).trimmed();
}

Workspace::Workspace(const QList<QStringList>& commands)
    : path(practiceCopy())
{
    // The practice project lends its offline stand-ins, and is no longer recognised without its version.
    QFile::remove(path + "/practice/version.bzl");
    put(path + "/.bazelrc", testBazel().contains("7.") ? QString("common --noenable_bzlmod\n") : QString());
    QFile::copy(sourcePath("tests/data/steps.bzl"), path + "/steps.bzl");
    const auto json = [](const QStringList& words) {
        return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(words)).toJson(QJsonDocument::Compact));
    };
    QString rules = "load(':steps.bzl', 'step')\n";
    QStringList names;
    for (const QStringList& command : commands) {
        names.append("s" + QString::number(names.size()));
        rules += QString("step(name = '%1', command = %2)\n").arg(names.last(), json(command));
    }
    put(path + "/BUILD", rules + "filegroup(name = 'all_steps', srcs = " + json(names) + ")\n");
}

Workspace::~Workspace()
{
    if (!run.path().isEmpty() && state().isActive())
        cli({"stop", run.id()});
}

QStringList Workspace::buildArguments(const QStringList& extra) const
{
    return QStringList{"build",     "--source", path,        "--target", "//:all_steps", "--bazel",
                       testBazel(), "--set",    "pace=full", "--set",    "keep_server=0"}
           + extra;
}

void Workspace::start(const QStringList& extra, const Environment& variables)
{
    const Output started = cli(buildArguments(extra) << "--detach", variables);
    if (started.exitCode != 0)
        qFatal("%s", qPrintable(started.err));
    run = RunFolder::find(started.out.trimmed()).value();
}

int Workspace::running() const
{
    const QList<ActionStatus> actions = state().actions;
    return int(std::ranges::count(actions, false, &ActionStatus::isHeld));
}

RunState Workspace::finish() const
{
    std::ignore = QTest::qWaitFor([this] { return !isLocked(run.lockFile()); }, 240'000);
    return state();
}

QList<pid_t> Workspace::processes(const QString& text) const
{
    QList<pid_t> pids;
    const QString mark = "TMPDIR=" + locations::scratch(path, locations::cache());
    for (const QString& file : glob("/proc/*/environ")) {
        const pid_t pid = fileNameOf(parentOf(file)).toInt();
        if (pid > 0 && textOf(file).contains(mark)
            && textOf(parentOf(file) + "/cmdline")
                   .section(QChar::Null, 0, text.startsWith('/') ? 0 : -1)
                   .contains(text))
            pids.append(pid);
    }
    return pids;
}

QStringList allocation(int megabytes, double seconds)
{
    return {locations::sibling("allocate"), QString::number(megabytes), QString::number(seconds)};
}

QStringList gated(const QString& gate)
{
    return {"/bin/sh", "-c", "until [ -e \"$0\" ]; do sleep 0.1; done; touch \"$1\"", gate};
}

QList<QStringList> times(int count, const QStringList& command)
{
    return QList<QStringList>(count, command); // NOLINT(modernize-return-braced-init-list): not a list of two
}

QString statField(pid_t pid, int number)
{
    return textOf(QString("/proc/%1/stat").arg(pid)).section(") ", -1).section(' ', number - 3, number - 3);
}

} // namespace tfw::test
