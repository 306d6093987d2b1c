#pragma once

#include "app/cli/Cli.h"
#include "core/base/Task.h"

namespace tfw::cli {

/// Runs long work on a thread, with its progress on standard error. Ctrl+C cancels it.
void waitFor(const std::function<void(const Task&)>& work);

/// Gives the result of `work` to `then`, or complains of its failure with `onFailure`.
template<typename Work, typename Then>
Exit perform(const QCommandLineParser& parser, Work work, Then then, Exit onFailure = Exit::Failed)
{
    std::optional<std::invoke_result_t<Work, Task>> result;
    waitFor([&](const Task& task) { result = work(task); });
    if (!*result)
        return complain(parser, result->error(),
                        result->error() == Task::cancellation() ? Exit::Interrupted : onFailure);
    return callWith(then, *result);
}

} // namespace tfw::cli
