#pragma once

#include "core/base/Command.h"

#include <atomic>
#include <functional>
#include <memory>

namespace tfw {

/// Ties long, blocking work to whoever waits for it. Copies share one flag, and any thread may raise it.
class Task
{
public:
    /// `fraction` is from 0 to 1, or below 0 while it is unknown. Called on the working thread.
    using Listener = std::function<void(const QString& text, double fraction)>;

    Task() = default;
    explicit Task(Listener listener)
        : m_listener(std::move(listener))
    {
    }

    void report(const QString& text, double fraction = -1) const
    {
        if (m_listener)
            m_listener(text, fraction);
    }
    /// One that is cancelled with this one, and reports nothing.
    Task quiet() const
    {
        Task copy = *this;
        copy.m_listener = {};
        return copy;
    }
    void cancel() const { *m_isCancelled = true; }
    bool isCancelled() const { return *m_isCancelled; }
    /// What cancelled work fails with.
    static Error cancellation();

private:
    Listener m_listener;
    std::shared_ptr<std::atomic<bool>> m_isCancelled = std::make_shared<std::atomic<bool>>(false);
};

/// Runs a command for as long as it takes, reporting each line. Both its streams come back in `Output::out`.
/// Cancelling kills its process group.
Result<Output> run(const Command& command, const Task& task);
/// Runs the commands in turn, and fails with the last line of the first that fails.
Result<> runAll(const QList<Command>& commands, const Task& task);

} // namespace tfw
