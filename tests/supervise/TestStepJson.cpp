#include "core/base/Lists.h"
#include "core/steps/Step.h"
#include "tests/support/Testing.h"

#include <QJsonDocument>

#include <set>

namespace tfw::test {

class TestStepJson : public QObject
{
    Q_OBJECT

    static Command command(const QString& program)
    {
        return {
            .program = program, .arguments = {"two words", "", "é"}, .environment = {{"A", "b=c"}}, .folder = "/src"};
    }

    static RunBazel bazel(Stage stage)
    {
        return {
            .stage = stage,
            .launch = {.launcher = command("/bazel"), .version = Version(6, 5, 0), .arguments = {"-c", "--", "//:a"}},
            .tuning = {.slotCount = 7, .heap = 3_GiB, .eviction = stage == Stage::Build},
            .distdir = "/archives",
            .events = "/events.json",
            .testFlags = {"--test_filter=a"}};
    }

    /// One for each stage, with no field at its default.
    static QList<Step> samples()
    {
        const QList<PlannedFile> files{{"/src/a", "line\n"}, {"/src/empty", ""}};
        return {
            WriteFiles{.files = files, .links = {{"/src/link", "../target"}}},
            ApplyPatches{.checkout = "/src", .patches = {"/1.patch", "/2.patch"}},
            bazel(Stage::Fetch),
            bazel(Stage::Build),
            bazel(Stage::Test),
            DeliverLibrary{.checkout = "/src",
                           .main = "liba.so",
                           .companions = {"libb.*"},
                           .tree = "include",
                           .headers = {"*.h"},
                           .folder = "/saved",
                           .files = files,
                           .alias = "/liba.so"},
            DeliverOutputs{.events = "/events.json", .folder = "/saved"},
            TryProgram{.file = "/saved/a",
                       .architecture = "aarch64",
                       .files = files,
                       .commands = {command("/cc")},
                       .verdict = "Good"},
            RunCommands{.stage = Stage::Package, .commands = {command("/pack"), command("/repair")}},
            DeliverFiles{.main = "/out/*.whl", .companions = {"/out/*.h"}, .folder = "/saved", .whyUnverified = "Why"},
            TagWheel{.audit = command("/auditwheel"), .delivery = {.main = "/tagged/*.whl", .folder = "/saved"}},
            RunCommands{.stage = Stage::Install, .commands = {command("/pip")}},
            InstallRequirements{.pip = command("/pip"), .files = files, .fallback = {{"/venv/a.pth", "/usr"}}},
            ProveResult{.test = command("/python"),
                        .files = files,
                        .terms = {.instructionSets = {"avx2"}, .isForGpu = true, .hasGpu = true}}};
    }

private slots:
    void hasASampleOfEveryKindAndStage()
    {
        const auto kinds = mapped(samples(), [](const Step& step) { return step.index(); });
        QCOMPARE(std::set(kinds.begin(), kinds.end()).size(), std::variant_size_v<Step>);
        const auto stages = mapped(samples(), stageOf);
        QCOMPARE(std::set(stages.begin(), stages.end()).size(), enumNames(Stage()).size());
    }

    void readsBackWhatItWrote()
    {
        for (const Step& step : samples()) {
            const QByteArray text = QJsonDocument(toJson(step)).toJson();
            const Result<Step> read = stepFrom(QJsonDocument::fromJson(text).object());
            VERIFY_OK(read);
            QVERIFY2(*read == step, text.constData());
        }
    }

    void refusesAStepThatLacksAPart_data()
    {
        QTest::addColumn<Stage>("stage");
        QTest::addColumn<QString>("part");
        QTest::newRow("kind") << Stage::Configure << "kind";
        QTest::newRow("checkout") << Stage::Patch << "checkout";
        QTest::newRow("bazel") << Stage::Build << "bazel";
        QTest::newRow("delivery") << Stage::Save << "delivery";
        QTest::newRow("library") << Stage::Library << "library";
        QTest::newRow("outputs") << Stage::Outputs << "outputs";
        QTest::newRow("trial") << Stage::Try << "trial";
        QTest::newRow("pip") << Stage::Requirements << "commands";
        QTest::newRow("test") << Stage::Import << "commands";
    }

    void refusesAStepThatLacksAPart()
    {
        QFETCH(Stage, stage);
        QFETCH(QString, part);
        const QList<Step> steps = samples();
        QJsonObject json = toJson(*findBy(steps, stageOf, stage));
        json.remove(part);
        VERIFY_FAILS(stepFrom(json), "missing or damaged");
    }
};

const bool addedStepJson = addTest<TestStepJson>();

} // namespace tfw::test

#include "TestStepJson.moc"
