#pragma once

#include "core/base/EnumNames.h"

#include <QJsonObject>
#include <QStringList>

#include <chrono>

namespace tfw {

/// From the best to the worst.
enum class TestStatus { Passed, Flaky, Skipped, NotBuilt, Timeout, Failed };
constexpr auto enumNames(TestStatus)
{
    return std::array{"passed", "flaky", "skipped", "not-built", "timeout", "failed"};
}

struct TestResult
{
    QString label{};
    TestStatus status = TestStatus::Skipped;
    std::chrono::milliseconds time{};
    bool isCached = false;
    QStringList logs{};    ///< One for each shard and try.
    QStringList reports{}; ///< The JUnit file of each shard's last try.

    bool hasFailed() const { return status >= TestStatus::NotBuilt; }
    QString statusText() const;
};

QJsonObject toJson(const TestResult& test);
TestResult testResultFrom(const QJsonObject& object);
/// `11 of 12 tests passed.`
QString summaryOf(const QList<TestResult>& tests);

struct BuiltFile
{
    QString name{}; ///< Its package's folder and its own name.
    QString path{};
};

/// What Bazel has written to its `--build_event_json_file`.
struct BuildEvents
{
    QList<BuiltFile> outputs{}; ///< Of the targets that were asked for.
    QList<TestResult> tests{};  ///< The worst first.
};

/// Blocks. A file that is cut short gives what it has.
BuildEvents readBuildEvents(const QString& file);

} // namespace tfw
