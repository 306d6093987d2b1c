#pragma once

#include "core/supervise/Supervisor.h"
#include "tests/support/FakeChild.h"
#include "tests/support/Testing.h"

namespace tfw::test {

/// A supervisor with a fake system, child and disk. No event loop runs, so it looks only when the test lets time pass.
class FakeRun
{
public:
    /// The programs of a build that goes well, in their order.
    enum class Program { Shutdown, Fetch, Listing, Build, Package, Import };
    enum BazelStatus {
        BuildFailed = 1,
        BadCommandLine = 2,
        Interrupted = 8,
        LockHeld = 9,
        OutOfHeap = 33,
        ServerDied = 37
    };

    FakeRun();

    FakeSystem system;
    FakeChild child{system};
    Bytes freeDisk = 100_GiB;
    /// Four jobs in 4 GB, with a heap of 1 GB, and 2 GB of disk in reserve. Change it before reach().
    Plan plan;

    /// Starts the run if need be, and has programs succeed until that one runs.
    void reach(Program program);
    /// Whether that one is running.
    bool runs(Program program) const;
    /// The running program prints this, and exits. The supervisor then does all that takes no time.
    void exit(int status, const QString& output = {});
    /// Has the running program succeed, and leaves the supervisor amid the work that it then sets aside.
    void succeedWithoutWaiting();
    /// Lets the supervisor do all that takes no time.
    void settle();
    void pass(std::chrono::milliseconds duration);

    /// Starts a compile under Bazel's server, and lets the governor see it.
    FakeProcess& compile(const QString& source, Bytes memory = 10_MiB);
    /// A compile that runs for a few seconds and ends well.
    void compileToItsEnd(const QString& source);
    /// Starts it if none runs.
    FakeProcess& server();

    Result<> ask(Request::Kind kind);
    Result<> limitTo(Bytes limit);
    Supervisor& supervisor() { return *m_supervisor; }
    const RunState& state() const { return m_supervisor->state(); }
    QString log() const { return textOf(m_folder.logFile()); }
    /// Empty ones if there is none.
    Failure failure() const { return state().failure.value_or(Failure()); }
    /// Whether the supervisor has said once that it is finished, with this status on disk, and has left no process.
    bool hasEndedAs(RunStatus status) const;

private:
    void deliverEvents();

    RunFolder m_folder;
    std::unique_ptr<Supervisor> m_supervisor;
    FakeProcess* m_server = nullptr;
    int m_timesFinished = 0;
};

} // namespace tfw::test
