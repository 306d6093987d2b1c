#pragma once

namespace tfw {

/// The whole of `tfwizard-cli supervise RUN_FOLDER`. Call it before there is a QCoreApplication or a thread.
///
/// It takes the locks and forks the supervisor. The parent stays as its watchdog: being a subreaper too, it inherits
/// every process of the build if the supervisor dies, and continues and cancels them.
int superviseRun(int argc, char** argv);

} // namespace tfw
