#pragma once

#include "core/base/Result.h"
#include "core/log/BuildEvents.h"

/// What a test run leaves in its folder. All of it blocks.
namespace tfw {

/// Keeps the results, each test's log and a JUnit file, since Bazel's next run overwrites its own.
Result<> keepTestReport(QList<TestResult> tests, const QString& runFolder);
/// Empty for a run that has not got through its tests.
QList<TestResult> testsOf(const QString& runFolder);
QString junitFileOf(const QString& runFolder);

} // namespace tfw
