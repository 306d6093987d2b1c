#include "core/steps/TestReport.h"

#include "core/base/Durations.h"
#include "core/base/Files.h"
#include "core/base/Json.h"

#include <QFile>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace tfw {
namespace {

QString resultsFileOf(const QString& runFolder)
{
    return runFolder + "/tests.json";
}

bool isWellFormed(const QByteArray& xml)
{
    QXmlStreamReader reader(xml);
    while (!reader.atEnd())
        reader.readNext();
    return !reader.hasError();
}

/// Returns whether they show a failure.
bool copySuites(const QByteArray& xml, QXmlStreamWriter& writer)
{
    bool showsFailure = false;
    for (QXmlStreamReader reader(xml); !reader.atEnd();) {
        reader.readNext();
        showsFailure = showsFailure || reader.name() == u"failure" || reader.name() == u"error";
        if (reader.isCharacters()
            || ((reader.isStartElement() || reader.isEndElement()) && reader.name() != u"testsuites"))
            writer.writeCurrentToken(reader);
    }
    return showsFailure;
}

/// For a test whose own report is missing or does not tell its result, as after a crash.
void writeWholeTest(const TestResult& test, QXmlStreamWriter& writer)
{
    writer.writeStartElement("testsuite");
    writer.writeAttribute("name", test.label);
    writer.writeAttribute("tests", "1");
    writer.writeAttribute("failures", QString::number(int(test.hasFailed())));
    writer.writeStartElement("testcase");
    writer.writeAttribute("name", test.label);
    writer.writeAttribute("time", QString::number(secondsIn(test.time)));
    if (test.status > TestStatus::Flaky) {
        writer.writeEmptyElement(test.hasFailed() ? QString("failure") : QString("skipped"));
        writer.writeAttribute("message", nameOf(test.status));
    }
    writer.writeEndElement();
    writer.writeEndElement();
}

QByteArray junitOf(const QList<TestResult>& tests)
{
    QByteArray junit;
    QXmlStreamWriter writer(&junit);
    writer.writeStartDocument();
    writer.writeStartElement("testsuites");
    for (const TestResult& test : tests) {
        bool isTold = false;
        for (const QString& report : test.reports) {
            if (const QByteArray xml = readFile(report, 64_MiB).value_or(QByteArray()); isWellFormed(xml))
                isTold = copySuites(xml, writer) || !test.hasFailed() || isTold;
        }
        if (!isTold)
            writeWholeTest(test, writer);
    }
    writer.writeEndDocument();
    return junit;
}

/// The end of each, where a failure shows.
QByteArray joinedLogs(const QStringList& logs)
{
    constexpr qint64 mostKept = qint64(16) << 20;
    QByteArray joined;
    for (const QString& path : logs) {
        if (QFile log(path); log.open(QIODevice::ReadOnly) && log.seek(std::max<qint64>(log.size() - mostKept, 0)))
            joined += log.readAll();
    }
    return joined;
}

} // namespace

Result<> keepTestReport(QList<TestResult> tests, const QString& runFolder)
{
    Result<> kept = writeFile(junitFileOf(runFolder), junitOf(tests));
    for (TestResult& test : tests) {
        if (test.logs.isEmpty() || !kept)
            continue;
        const QString name =
            fileNameOf(test.label.section(':', -1)).left(80) + '-' + sha256Of(test.label.toUtf8()).left(6);
        const QString file = runFolder + "/tests/" + name + ".log";
        kept = writeFile(file, joinedLogs(test.logs));
        test.logs = {file};
    }
    return kept.and_then([&] {
        return writeJson(
            resultsFileOf(runFolder),
            {{"format", 1}, {"tests", jsonArray(tests, [](const TestResult& test) { return toJson(test); })}});
    });
}

QList<TestResult> testsOf(const QString& runFolder)
{
    return objectsOf(readVersionedJson(resultsFileOf(runFolder), 1).value_or(QJsonObject()).value("tests"),
                     testResultFrom);
}

QString junitFileOf(const QString& runFolder)
{
    return runFolder + "/junit.xml";
}

} // namespace tfw
