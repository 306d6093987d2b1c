#pragma once

#include "core/record/RunFolder.h"
#include "tests/support/Testing.h"

/// For tests that run the real command line and real Bazel.
namespace tfw::test {

/// In milliseconds, for Bazel to start and get somewhere on a busy machine.
constexpr int patience = 90'000;

/// The Bazel under test: TFWIZARD_TEST_BAZEL, or else the system's.
QString testBazel();

/// Runs tfwizard-cli to its end, with `variables` over the tests' environment.
Output cli(const QStringList& arguments, const Environment& variables = {});

/// The practice project in a new folder.
QString practiceCopy();

/// Runs Python code with the wheels installed in a throw-away folder, and returns what it prints.
QString withWheelsFrom(const QString& folder, const QString& code);

/// A generated workspace whose target `//:all_steps` runs the given commands, each with an output file to make.
class Workspace
{
public:
    explicit Workspace(const QList<QStringList>& commands);
    /// Stops a build that is still running.
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    QStringList buildArguments(const QStringList& extra) const;
    /// Starts a detached build.
    void start(const QStringList& extra, const Environment& variables = {});

    RunState state() const { return run.state().value_or(RunState()); }
    QString log() const { return textOf(run.logFile()); }
    int running() const;
    /// Waits until the build has ended.
    RunState finish() const;
    /// The processes at work in it, Bazel's among them, whose command line holds `text`; a path must be the program.
    QList<pid_t> processes(const QString& text = {}) const;

    const QString path;
    RunFolder run;
};

/// The command of a stand-in compiler that grows to `megabytes` over `seconds`.
QStringList allocation(int megabytes, double seconds);
/// The command of an action that lasts until the file `gate` exists.
QStringList gated(const QString& gate);
QList<QStringList> times(int count, const QStringList& command);

/// A field of /proc/PID/stat, counted from 1.
QString statField(pid_t pid, int number);

} // namespace tfw::test
