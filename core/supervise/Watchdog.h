#pragma once

namespace tfw {

/// The whole of `tfwizard-cli supervise RUN_FOLDER`. Call it before there is a QCoreApplication or a thread.
///
/// It takes the locks and forks the supervisor. The parent stays as its watchdog: if the supervisor dies, it inherits
/// or finds every process of the build, and continues and cancels them.
int superviseRun(int argc, char** argv);

} // namespace tfw
