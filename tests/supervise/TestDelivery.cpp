#include "core/base/Files.h"
#include "core/launch/Editor.h"
#include "core/steps/DeliverLibrary.h"
#include "core/steps/DeliverOutputs.h"
#include "core/steps/TestReport.h"
#include "core/steps/WaitingWorkshop.h"
#include "tests/support/Testing.h"

#include <QXmlStreamReader>

namespace tfw::test {

class TestDelivery : public QObject
{
    Q_OBJECT

    /// A checkout after a build, with Bazel's links.
    static DeliverLibrary builtLibrary()
    {
        const QString checkout = newFolder();
        const QString root = newFolder() + "/execroot/workspace";
        const QString bin = root + "/bazel-out/k8-opt/bin";
        put(bin + "/a/liba.so.2.1", "code");
        put(bin + "/a/liba.so.2.1-2.params");
        put(bin + "/a/made.h");
        put(root + "/external/dep/include/dep/dep.h", "#include \"inner.h\"\n");
        put(root + "/external/dep/include/dep/inner.h");
        put(root + "/external/dep/include/stdio.h");
        put(root + "/external/dep/LICENSE");
        put(checkout + "/LICENSE");
        put(checkout + "/a/api.h", "#include <stdio.h>\n#include \"a/made.h\"\n  # include <dep/dep.h>\n");
        put(checkout + "/a/private.h");
        QFile::link("liba.so.2.1", bin + "/a/liba.so");
        QFile::link(bin, checkout + "/bazel-bin");
        QFile::link(root + "/bazel-out", checkout + "/bazel-out");
        const QString output = newFolder();
        return {.checkout = checkout,
                .main = "a/liba.so",
                .companions = {"a/liba.*"},
                .headers = {"a/api.h"},
                .folder = output + "/liba",
                .alias = output + "/liba.so"};
    }

    static QStringList filesIn(const QString& folder)
    {
        QStringList files = outputOf({"/usr/bin/find", {folder, "!", "-type", "d", "-printf", "%P\\n"}})
                                .value()
                                .split('\n', Qt::SkipEmptyParts);
        files.sort();
        return files;
    }

private slots:
    void anOwnLibraryKeepsTheNamesThatProgramsLoadItBy()
    {
        const QString bin = newFolder();
        const QString folder = newFolder();
        const auto save = [&](const QString& name) {
            const QString events =
                QString(R"({"id":{"namedSet":{"id":"0"}},"namedSetOfFiles":{"files":[{"name":"a/%1",)"
                        R"("uri":"file://%2/%1"}]}})"
                        "\n"
                        R"({"completed":{"success":true,"outputGroup":[{"name":"default",)"
                        R"("fileSets":[{"id":"0"}]}]}})"
                        "\n")
                    .arg(name, bin);
            return DeliverOutputs{put(bin + "/events.json", events), folder}.save().value();
        };
        put(bin + "/liba.so.2.1", "old");
        QVERIFY(QFile::link("liba.so.2.1", bin + "/liba.so.2") && QFile::link("liba.so.2", bin + "/liba.so"));
        QCOMPARE(save("liba.so"), folder + "/a/liba.so");
        QCOMPARE(realPath(folder + "/a/liba.so.2"), realPath(folder + "/a/liba.so"));

        put(bin + "/liba.so.2.1", "new");
        QCOMPARE(textOf(save("liba.so.2")), "new");
        QCOMPARE(textOf(folder + "/a/liba.so.2.1"), "new");
        QCOMPARE(textOf(folder + "/a/liba.so"), "old");
    }

    void aLibraryIsSavedWithWhatItsHeadersInclude()
    {
        const DeliverLibrary step = builtLibrary();
        VERIFY_OK(step.save());
        QCOMPARE(filesIn(step.folder),
                 (QStringList{"include/a/api.h", "include/a/made.h", "include/dep/dep.h", "include/dep/inner.h",
                              "lib/liba.so", "lib/liba.so.2.1", "licenses/LICENSE", "licenses/dep/LICENSE"}));
        QVERIFY(QFileInfo(step.result()).isSymLink());
        QCOMPARE(textOf(step.alias), "code");
    }

    void licencesAreFoundUnderTheirOtherNamesAndInTheCheckout()
    {
        const DeliverLibrary step = builtLibrary();
        const QString external = parentOf(realPath(step.checkout + "/bazel-out")) + "/external";
        put(external + "/bare/bare.c");
        put(external + "/dep/NOTICE");
        put(external + "/other/License.txt");
        put(step.checkout + "/third_party/bare/LICENSE");
        put(step.checkout + "/third_party/unused/LICENSE");
        VERIFY_OK(step.save());
        QCOMPARE(filesIn(step.folder + "/licenses"),
                 (QStringList{"LICENSE", "bare/LICENSE", "dep/LICENSE", "dep/NOTICE", "other/License.txt"}));
    }

    void aLicenceIsFoundWhereAnOldBazelLinksOnlyThePackagesInUse()
    {
        const DeliverLibrary step = builtLibrary();
        const QString execRoot = parentOf(realPath(step.checkout + "/bazel-out"));
        const QString fetched = parentOf(parentOf(execRoot)) + "/external";
        put(execRoot + "/external/absl/absl/BUILD");
        put(fetched + "/absl/absl/BUILD");
        put(fetched + "/absl/LICENSE");
        put(fetched + "/unused/LICENSE");
        VERIFY_OK(step.save());
        QCOMPARE(filesIn(step.folder + "/licenses"), (QStringList{"LICENSE", "absl/LICENSE", "dep/LICENSE"}));
    }

    void onlyAnotherBuildMovesTheSavedOneAside()
    {
        const DeliverLibrary step = builtLibrary();
        VERIFY_OK(step.save().and_then([&] { return step.save(); }));
        QVERIFY(!QFileInfo::exists(step.folder + ".bak"));
        put(step.checkout + "/bazel-bin/a/liba.so.2.1", "newer");
        VERIFY_OK(step.save());
        QCOMPARE(textOf(step.folder + ".bak/lib/liba.so"), "code");
        QCOMPARE(textOf(step.result()), "newer");
    }

    void aResultForTheWrongCpuFails()
    {
        const auto proofOf = [](const TryProgram& step) {
            return proveBySteps({step}, step.file, Task()).value().outcome;
        };
        QCOMPARE(proofOf({.file = "/bin/true", .architecture = "s390x", .commands = {{"/bin/true"}}}),
                 Verification::Failed);
        QCOMPARE(proofOf({.file = "/bin/true", .commands = {{"/bin/tru*"}}}), Verification::Passed);
        QCOMPARE(proofOf({.file = "/bin/true", .commands = {{"/bin/false"}}}), Verification::Failed);
        QCOMPARE(proofOf({.file = "/bin/true"}), Verification::NotChecked);
    }

    void aCrashedTestIsAFailureInTheJunitReport()
    {
        const QString run = newFolder();
        const QString passing =
            put(run + "/a.xml", "<testsuites><testsuite name='a'><testcase name='one'/></testsuite></testsuites>");
        VERIFY_OK(keepTestReport(
            {{.label = "//:a", .status = TestStatus::Passed, .reports = {passing}},
             {.label = "//:b", .status = TestStatus::Failed, .reports = {put(run + "/b.xml", "<testsuites><tests")}}},
            run));
        QStringList elements;
        QXmlStreamReader reader(textOf(junitFileOf(run)));
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement)
                elements << reader.name().toString();
        }
        QVERIFY(!reader.hasError());
        QCOMPARE(elements.join(' '), "testsuites testsuite testcase testsuite testcase failure");
    }

    void theEditorGetsTheFileAndTheLineAsArguments()
    {
        const QString kate = putScript(newFolder() + "/kate", {});
        const Host host{newFolder(), newFolder(), {{"VISUAL", kate}, {"EDITOR", "vi"}}};
        QCOMPARE(editorCommand({}, host, "/a b;.cc", 7), (Command{kate, {"--line", "7", "/a b;.cc"}}));
        QCOMPARE(editorCommand("mine -n{line} {file}", host, "/{line}", 7), (Command{"mine", {"-n7", "/{line}"}}));
        QVERIFY(!editorCommand({}, {newFolder(), newFolder(), {{"EDITOR", "vi"}}}, "/a.cc", 7));
    }
};

const bool addedDelivery = addTest<TestDelivery>();

} // namespace tfw::test

#include "TestDelivery.moc"
