#include "core/log/BuildEvents.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <QFile>
#include <QJsonDocument>
#include <QUrl>

namespace tfw {
namespace {

/// Empty for a file in a remote cache.
QString localPathOf(const QJsonValue& file)
{
    return QUrl(file["uri"].toString()).toLocalFile();
}

class EventReader
{
public:
    void take(const QJsonObject& event)
    {
        const QJsonValue id = event["id"];
        if (event.contains("namedSetOfFiles"))
            m_fileSets.insert(id["namedSet"]["id"].toString(), event["namedSetOfFiles"].toObject());
        else if (event.contains("testResult"))
            takeTry(id["testResult"], event["testResult"]);
        else if (id["testSummary"].isObject())
            takeSummary(id["testSummary"]["label"].toString(), event["testSummary"]);
        else if (event["configured"].toObject().contains("testSize")) // one that does not build gets no summary
            m_tests.insert(id["targetConfigured"]["label"].toString(), {});
        else if (event.contains("completed"))
            takeTarget(id["targetCompleted"]["label"].toString(), event["completed"]);
    }

    BuildEvents events()
    {
        BuildEvents events{.outputs = m_outputs};
        for (auto&& [label, test] : m_tests.asKeyValueRange()) {
            test.label = label;
            test.reports = m_reports.value(label).values();
            if (test.status == TestStatus::Skipped && m_unbuilt.contains(label))
                test.status = TestStatus::NotBuilt;
            events.tests.append(test);
        }
        std::ranges::stable_sort(events.tests, std::greater(), &TestResult::status);
        return events;
    }

private:
    void takeTarget(const QString& label, const QJsonValue& target)
    {
        if (!target["success"].toBool())
            m_unbuilt.insert(label);
        for (const QJsonValue group : target["outputGroup"].toArray()) {
            if (group["name"] == "default")
                takeFileSets(group["fileSets"]);
        }
    }

    void takeFileSets(const QJsonValue& ids)
    {
        for (const QJsonValue id : ids.toArray()) {
            const QJsonObject set = m_fileSets.take(id["id"].toString()); // targets share sets
            for (const QJsonValue file : set["files"].toArray())
                m_outputs.append({file["name"].toString(), localPathOf(file)});
            takeFileSets(set["fileSets"]);
        }
    }

    void takeTry(const QJsonValue& id, const QJsonValue& result)
    {
        const QString label = id["label"].toString();
        TestResult& test = m_tests[label];
        test.time += std::chrono::milliseconds(result["testAttemptDurationMillis"].toString().toLongLong());
        test.isCached = result["cachedLocally"].toBool();
        for (const QJsonValue file : result["testActionOutput"].toArray()) {
            if (file["name"] == "test.log")
                test.logs.append(localPathOf(file));
            else if (file["name"] == "test.xml")
                m_reports[label][{id["run"].toInt(), id["shard"].toInt()}] = localPathOf(file);
        }
    }

    void takeSummary(const QString& label, const QJsonValue& summary)
    {
        static const QHash<QString, TestStatus> statuses{
            {"PASSED", TestStatus::Passed},         {"FLAKY", TestStatus::Flaky},
            {"TIMEOUT", TestStatus::Timeout},       {"FAILED", TestStatus::Failed},
            {"REMOTE_FAILURE", TestStatus::Failed}, {"FAILED_TO_BUILD", TestStatus::NotBuilt}};
        m_tests[label].status = statuses.value(summary["overallStatus"].toString(), TestStatus::Skipped);
    }

    QHash<QString, QJsonObject> m_fileSets;
    QList<BuiltFile> m_outputs;
    QSet<QString> m_unbuilt;
    QMap<QString, TestResult> m_tests;
    QHash<QString, QMap<std::pair<int, int>, QString>> m_reports; ///< By label, then by run and shard.
};

} // namespace

QString TestResult::statusText() const
{
    switch (status) {
    case TestStatus::Passed: return isCached ? Tr::tr("passed (cached)") : Tr::tr("passed");
    case TestStatus::Flaky: return Tr::tr("passed when tried again");
    case TestStatus::Skipped: return Tr::tr("not run");
    case TestStatus::NotBuilt: return Tr::tr("does not build");
    case TestStatus::Timeout: return Tr::tr("timed out");
    case TestStatus::Failed: return Tr::tr("failed");
    }
    return {};
}

QJsonObject toJson(const TestResult& test)
{
    return {{"label", test.label},
            {"status", nameOf(test.status)},
            {"time_ms", qint64(test.time.count())},
            {"cached", test.isCached},
            {"log", test.logs.value(0)}};
}

TestResult testResultFrom(const QJsonObject& object)
{
    const QString log = object["log"].toString();
    return {.label = object["label"].toString(),
            .status = enumFrom<TestStatus>(object["status"].toString()).value_or(TestStatus::Skipped),
            .time = std::chrono::milliseconds(object["time_ms"].toInteger()),
            .isCached = object["cached"].toBool(),
            .logs = log.isEmpty() ? QStringList() : QStringList{log}};
}

QString summaryOf(const QList<TestResult>& tests)
{
    const auto passed =
        std::ranges::count_if(tests, [](const TestResult& test) { return test.status <= TestStatus::Flaky; });
    return Tr::tr("%1 of %n test(s) passed.", nullptr, int(tests.size())).arg(passed);
}

BuildEvents readBuildEvents(const QString& file)
{
    EventReader reader;
    if (QFile events(file); events.open(QIODevice::ReadOnly)) {
        while (!events.atEnd())
            reader.take(QJsonDocument::fromJson(events.readLine()).object());
    }
    return reader.events();
}

} // namespace tfw
