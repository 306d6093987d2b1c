#include "core/base/Locations.h"
#include "tests/support/Builds.h"
#include "tests/support/StandIns.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <unistd.h>

namespace tfw::test {

class TestCommandLine : public QObject
{
    Q_OBJECT

    /// Runs the command line as `nobody` if we are root, with `home` as the home folder.
    static Output asOrdinaryUser(const QString& home, const QStringList& arguments)
    {
        if (::geteuid() != 0)
            return cli(arguments, {{"HOME", home}});
        const QString program = home + "/tfwizard-cli"; // the build folder may be closed to others
        QFile::copy(locations::sibling("tfwizard-cli"), program);
        std::ignore = run({"/bin/chown", {"-R", "nobody", home}});
        return run({"/usr/bin/setpriv",
                    QStringList{"--reuid=nobody", "--regid=nogroup", "--clear-groups", program} + arguments,
                    {{"HOME", home}}},
                   std::chrono::minutes(10))
            .value();
    }

private slots:
    void buildsThePracticeWheelAsAnOrdinaryUser()
    {
        const QString home = newFolder();
        const Output built =
            asOrdinaryUser(home, {"build", "--practice", "--bazel", testBazel(), "--output", home + "/out put"});
        QVERIFY2(built.exitCode == 0, qPrintable(built.err));
        QVERIFY(built.out.startsWith(home + "/out put/tfwizard_practice-1.0.0-cp")
                && QFile::exists(built.out.trimmed()));
        VERIFY_HAS(built.err, "Verified.");
        QCOMPARE(
            withWheelsFrom(home + "/out put", "import tfwizard_practice as p; print(p.matmul([[1, 2]], [[3], [4]]))"),
            "[[11.0]]");
    }

    void buildsTheCudaKernelForTheChosenCapabilities()
    {
        if (!isProgram("/usr/local/cuda/bin/nvcc"))
            QSKIP("No CUDA toolkit is installed.");
        const QString source = practiceCopy();
        const QString build = source + "/practice/kernels/BUILD";
        put(build, textOf(build).replace("\"convolution\", \"matmul\", \"polynomial\", \"prefix_sum\", \"sort\"",
                                         "\"polynomial\""));
        const Output built = cli({"build", "--source", source, "--bazel", testBazel(), "--output", newFolder(),
                                  "--json", "--set", "accelerator=cuda", "--set", "capabilities=RTX 3090; 7,5"});
        QVERIFY2(built.exitCode == 0, qPrintable(built.err));
        QCOMPARE(QJsonDocument::fromJson(built.out.toUtf8())["report"]["capabilities"], (QJsonArray{"7.5", "8.6"}));
    }

    void aFailingCompileIsNamedAndCanBeResumed()
    {
        const QString source = practiceCopy();
        const QString file = source + "/practice/kernels/registry.cc";
        const QString good = textOf(file);
        put(file, good + "int broken = undeclared;\n");
        const Output failed =
            cli({"build", "--source", source, "--bazel", testBazel(), "--target", "//practice/kernels:registry"});
        QCOMPARE(failed.exitCode, 1);
        VERIFY_HAS(failed.err.section("error: The Build step failed", 1), "registry.cc");
        VERIFY_HAS(failed.err, "tfwizard-cli resume");
        put(file, good);
        QCOMPARE(cli({"resume"}).exitCode, 0);
        QCOMPARE(cli({"watch"}).exitCode, 0);
        VERIFY_HAS(cli({"runs"}).out, "succeeded");
    }

    void badInputNamesItsCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QStringList& arguments, int status, const QString& message) {
            QTest::newRow(name) << arguments << status << message;
        };
        row("no checkout", {"build", "--source", "/usr"}, 2, "/usr is not a checkout");
        row("no source", {"configure"}, 2, "--source DIR or --practice");
        row("missing Bazel", {"build", "--practice", "--bazel", "/no/bazel"}, 1, "There is no program at /no/bazel");
        row("wrong Bazel", {"build", "--source", standInTensorFlow("2.3.0"), "--bazel", testBazel()}, 1,
            "needs Bazel 3.1.0 to 3");
        row("broken Python",
            {"build", "--practice", "--set",
             "python=" + putScript(newFolder() + "/python", "echo 'Fatal Python error' >&2; exit 1")},
            1, "Fatal Python error");
        row("bad value", {"check", "--practice", "--memory-limit", "lots"}, 2, "\"lots\" is not a size");
        row("unknown flag", {"probe", "--fast"}, 2, "--help");
        row("half a setting", {"resume", "--set", "bazel_flags"}, 2, "OPTION=VALUE");
        row("unknown run", {"pause", "nope"}, 2, "no run \"nope\"");
    }

    void badInputNamesItsCause()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Output output = cli(arguments);
        VERIFY_HAS(output.err, message);
        QTEST(output.exitCode, "status");
    }

    void aReadOnlyCheckoutIsNamed()
    {
        const QString source = practiceCopy();
        QFile::setPermissions(source, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        VERIFY_HAS(asOrdinaryUser(newFolder(), {"build", "--source", source}).err, source + " is read-only");
        VERIFY_HAS(asOrdinaryUser(newFolder(), {"configure", "--source", source}).err, "Could not write " + source);
    }

    void usersTextReachesRealBazelUnchanged()
    {
        const QString source = practiceCopy();
        const QString odd = "a b'c\"d\\e$f#g`é";
        const QString python = newFolder() + '/' + odd + "/python3";
        QVERIFY(QDir().mkpath(parentOf(python)) && QFile::link("/usr/bin/python3", python));
        const QString show = "\"$$PYTHON_BIN_PATH\" -c 'import sys; print(sys.executable)' > $@; printenv MINE >> $@";
        put(source + "/BUILD", "genrule(name = 'show', outs = ['shown'], cmd = '''" + show + "''')");
        const Output built = cli({"build", "--source", source, "--bazel", testBazel(), "--target", "//:show", "--set",
                                  "python=" + python, "--set", "bazel_flags=" + quoteWord("--action_env=MINE=" + odd)});
        QVERIFY2(built.exitCode == 0, qPrintable(built.err));
        QString shown = textOf(source + "/bazel-bin/shown");
        if (built.err.contains("Bazel may garble")) // which depends on its Java
            shown.replace("Ã©", "é");
        QCOMPARE(shown, python + '\n' + odd + '\n');
        QCOMPARE(
            outputOf(
                {"/bin/bash", {"-c", "source tools/python_bin_path.sh; printf %s \"$PYTHON_BIN_PATH\""}, {}, source}),
            python);
    }

    void editingAFileChangesOnlyWhatWasAsked()
    {
        const QString file = put(newFolder() + "/p.json", R"({"format": 1, "name": "p", "options": {}})");
        QCOMPARE(cli({"profile", "edit", file, "--jobs", "3"}).exitCode, 0);
        QCOMPARE(textOf(file).simplified(), R"({ "format": 1, "name": "p", "options": { "jobs": 3 } })");
    }

    void aDryRunWritesNothing()
    {
        const QString source = standInTensorFlow("2.19.0");
        const Output shown = cli({"build", "--source", source, "--dry-run"});
        QCOMPARE(shown.exitCode, 0);
        VERIFY_HAS(shown.out, "# Added by tfwizard");
        VERIFY_HAS(shown.out, "//tensorflow/tools/pip_package:wheel");
        QVERIFY(!QFile::exists(source + "/.tf_configure.bazelrc"));
    }

    void matchesUpstreamsRecordedOutput()
    {
        const QString tool = sourcePath("../shared/tools/configure-parity");
        if (!QFile::exists(tool) || !QFile::exists(sourcePath("../shared/samples/configure")))
            QSKIP("The recordings of upstream's configure are not beside the project.");
        const Output compared =
            run({"/usr/bin/python3", {tool, locations::sibling("tfwizard-cli")}}, std::chrono::minutes(10)).value();
        QVERIFY2(compared.exitCode == 0, qPrintable(compared.out + compared.err));
    }

    void anUnsetHomeIsTheAccounts()
    {
        const QString options = outputOf({"/usr/bin/env",
                                          {"-u", "HOME", locations::sibling("tfwizard-cli"), "options", "--source",
                                           practiceCopy(), "--json"},
                                          {{"XDG_CACHE_HOME", newFolder()}, {"XDG_DATA_HOME", newFolder()}}})
                                    .value();
        VERIFY_HAS(options,
                   outputOf({"/bin/bash", {"-c", "unset HOME; echo ~"}}).value().trimmed() + "/tfwizard-wheels");
    }
};

const bool addedCommandLine = addTest<TestCommandLine>();

} // namespace tfw::test

#include "TestCommandLine.moc"
