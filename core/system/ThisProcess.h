#pragma once

#include "core/system/Descriptor.h"

#include <optional>

/// What a process does to itself. Where a system has no such thing, a function does nothing.
namespace tfw::os {

/// Has the orphans among its descendants become its children. A fork does not pass that on.
void becomeSubreaper();

/// Names it in lists of processes.
void nameThisProcess(const char* name);

/// Sheds the descriptors and the signal mask that its launcher passed on: a pipe kept open here would keep its reader
/// waiting for hours.
void detachFromLauncher();

/// Closes all but the standard streams.
void closeInheritedDescriptors();

/// Raises the limit on open files, as far as watching each process of a build needs.
void allowManyDescriptors();

/// A short path that leads through an open folder, where the system has such paths.
std::optional<std::string> pathThrough(const Descriptor& folder);

// These are safe between fork and exec.

/// Has it get `signal` when the thread that started it ends.
void dieWithParent(int signal);

/// Lowers its claim, and that of its descendants, to the CPU, the disk and memory.
void lowerPriority();

/// For a step of a build: a process group of its own, SIGTERM when the supervisor dies, and a low priority.
void becomeBackgroundWork();

} // namespace tfw::os
