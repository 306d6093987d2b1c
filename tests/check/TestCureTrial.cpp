#include "core/check/CureTrial.h"
#include "core/check/Cures.h"
#include "core/log/FailedCommand.h"
#include "tests/support/StandIns.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestCureTrial : public QObject
{
    Q_OBJECT

    using Outcome = CureTrial::Outcome;

    /// Compiles the code with the real GCC, and reads the failure from a log in Bazel's words.
    static Cure failureOf(const QString& code, const QString& output = "bazel-out/k8-opt/a.o")
    {
        const QString checkout = standInTensorFlow("2.19.0");
        put(checkout + "/a.cc", code);
        const Command compile{
            "/usr/bin/gcc", {"-Wall", "-Werror", "-DTWO=1 + 1", "-c", "a.cc", "-o", output}, {}, checkout};
        put(checkout + '/' + output, "old");
        const QString errors = run(compile).value().err;
        put(checkout + '/' + output, "old");
        const QString log =
            put(newFolder() + "/log",
                "INFO: Found 1 target...\n\x1b[31mERROR: \x1b[0mBUILD:1:1: Compiling a.cc failed: (Exit 1): gcc "
                "failed: error executing command \n  (cd "
                    + quoteWord(checkout) + " && \\\n  exec env - \\\n    PATH=/usr/bin \\\n  " + compile.toText()
                    + ")\n" + errors);
        const LogVerdict verdict = diagnoseFile(log);
        const Setup setup = StandInMachine().setup(checkout);
        return {curesFor(verdict.diagnoses.value(0), setup).value(0), setup, verdict.line(),
                failedCommandAt(log, verdict.failure.announcement.offset)};
    }

    static Outcome outcomeOf(const Cure& cure, const SetOptions& changes)
    {
        return tryCure(cure, changes).value().outcome;
    }

    static Outcome outcomeOf(const Cure& cure) { return outcomeOf(cure, std::get<SetOptions>(cure.remedy)); }

private slots:
    void theRemedyOfAClassIsProved()
    {
        const Cure warning = failureOf("int f() { int unused = TWO; return 0; }\n");
        QCOMPARE(warning.command.value().environment, Environment({{"PATH", "/usr/bin"}}));
        QCOMPARE(outcomeOf(warning), Outcome::Passes);
        QCOMPARE(textOf(warning.setup.checkout.path + "/bazel-out/k8-opt/a.o"), "old");
        QCOMPARE(outcomeOf(failureOf("std::uint8_t byte;\n")), Outcome::Passes);
    }

    void aRemedyMayFailOrOnlyGetFurther()
    {
        const Cure two = failureOf("std::uint8_t byte;\nint f() { return nonesuch; }\n");
        const CureTrial further = tryCure(two, std::get<SetOptions>(two.remedy)).value();
        QCOMPARE(further.outcome, Outcome::GetsFurther);
        VERIFY_HAS(further.toText(), "nonesuch");
        QCOMPARE(outcomeOf(two, addingFlags(two.setup, {"--copt=-O1"})), Outcome::Fails);
        QCOMPARE(outcomeOf(two, addingFlags(two.setup, {"--copt=-fnonesuch"})), Outcome::Fails);
        QCOMPARE(outcomeOf(two, addingFlags(two.setup, {"--define=a=b"})), Outcome::Untried);
    }

    void aToolGetsOnlyTheHostsFlags()
    {
        const Cure tool = failureOf("int f() { int unused; return 0; }\n", "bazel-out/k8-opt-exec-50AE/a.o");
        QCOMPARE(outcomeOf(tool, addingFlags(tool.setup, {"--copt=-w"})), Outcome::Fails);
        QCOMPARE(outcomeOf(tool, addingFlags(tool.setup, {"--host_copt=-w"})), Outcome::Passes);
    }

    void anEditIsTriedOnACopy()
    {
        const QString code = "int f() { return nonesuch; }\n";
        Cure cure = failureOf(code);
        cure.remedy = EditSource{"mend", {{"a.cc", "nonesuch", "1"}}};
        QCOMPARE(outcomeOf(cure, {}), Outcome::Passes);
        QCOMPARE(textOf(cure.setup.checkout.path + "/a.cc"), code);
    }
};

const bool addedCureTrial = addTest<TestCureTrial>();

} // namespace tfw::test

#include "TestCureTrial.moc"
