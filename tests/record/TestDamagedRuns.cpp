#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/base/OwnedFolder.h"
#include "core/recipe/MakePlan.h"
#include "core/record/Journal.h"
#include "core/source/PracticeProject.h"
#include "core/supervise/Control.h"
#include "tests/support/StandIns.h"

#include <QJsonDocument>
#include <QLocalSocket>

namespace tfw::test {

using namespace std::chrono_literals;

class TestDamagedRuns : public QObject
{
    Q_OBJECT

    static Plan somePlan()
    {
        const StandInMachine machine;
        machine.python("3.11.2");
        return makePlan(machine.setup(*practiceFolder()));
    }

private slots:
    void aPlanThatLacksAPartIsRefused()
    {
        const QJsonObject whole = toJson(somePlan());
        VERIFY_OK(planFrom(whole));
        for (const QString& part : QStringList{"scratch", "checkout", "steps", "bazel", "throttle", "delivery"}) {
            QJsonObject damaged = whole;
            damaged.remove(part);
            if (damaged.contains("steps")) {
                damaged["steps"] = jsonArray(whole["steps"].toArray(), [&](const QJsonValue& value) {
                    QJsonObject step = value.toObject();
                    step.remove(part);
                    return step;
                });
            }
            VERIFY_FAILS(planFrom(damaged), '"' + part + '"');
        }
        QJsonObject unknownStep = whole;
        unknownStep["steps"] = QJsonArray{QJsonObject{{"kind", "nonesuch"}}};
        VERIFY_FAILS(planFrom(unknownStep), "steps");
    }

    void onlyOurOwnFoldersCanBeRemoved()
    {
        const QString scratch = locations::scratch("/checkout", locations::cache());
        for (const QString& path : QStringList{{},
                                               "/",
                                               ".",
                                               QDir::homePath(),
                                               parentOf(scratch),
                                               parentOf(scratch) + "/..",
                                               scratch + "/../../..",
                                               "tfwizard/scratch/relative"})
            QVERIFY2(!OwnedFolder::at(path), qPrintable(path));
        const QString mine = put(newFolder() + "/mine");
        QVERIFY(!OwnedFolder::claim(parentOf(mine)));

        put(scratch + "/inner/file");
        QVERIFY(QFile::link(parentOf(mine), scratch + "/link"));
        VERIFY_OK(OwnedFolder::at(scratch).value().remove());
        QVERIFY(!QFile::exists(scratch) && QFile::exists(mine));
    }

    void aRunWithATornStateIsStillThere_data()
    {
        QTest::addColumn<QString>("state");
        QTest::newRow("empty") << "";
        QTest::newRow("cut off") << "{\"format\": 1, \"title\": \"Pra";
        QTest::newRow("without its parts") << "{\"format\": 1}";
    }

    void aRunWithATornStateIsStillThere()
    {
        QFETCH(QString, state);
        const Plan plan = somePlan();
        const RunFolder run = RunFolder::create(plan, {}).value();
        put(run.stateFile(), state);
        put(run.eventsFile(), QString::fromUtf8(RunEvent{80s}.toLine()) + "{\"kind\": \"st");
        put(run.samplesFile(), QString::fromUtf8(RunSample{70s}.toLine()) + "71000,5");
        QVERIFY(RunFolder::all().contains(run));
        const RunState read = run.state().value();
        QVERIFY(read.canBeResumed() && read.checkout == plan.checkout && read.throttle == plan.throttle);
        QCOMPARE(read.elapsed, 70s);
        VERIFY_HAS(read.failure.value().message, "damaged");

        Journal(run).mark(EventKind::Resume, "again");
        qint64 start = 0;
        const QList<RunEvent> events = run.eventsFrom(start);
        QCOMPARE(mapped(events, &RunEvent::text), (QStringList{"", "again"}));
        QVERIFY(events.last().time >= 80s);
    }

    void aRequestThatWasGivenUpIsNotCarriedOut()
    {
        const RunFolder run(newFolder());
        int handled = 0;
        const ControlServer server(run, [&](const Request&) {
            ++handled;
            return Result<>();
        });
        for (const auto left : {-1s, 60s}) {
            QLocalSocket client;
            client.connectToServer(run.path() + "/control");
            const QJsonObject request{{"request", "pause"},
                                      {"deadline", (QDeadlineTimer::current() + left).deadline()}};
            client.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
            QTRY_VERIFY(client.canReadLine());
            QCOMPARE(handled, int(left > 0s));
        }
    }

    void aLongLineIsQuotedInWholeWords()
    {
        QCOMPARE(abridged("Error downloading one two three four: Unknown host", 30), "Error … four: Unknown host");
    }
};

const bool addedDamagedRuns = addTest<TestDamagedRuns>();

} // namespace tfw::test

#include "TestDamagedRuns.moc"
