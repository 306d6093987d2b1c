#include "core/base/Lists.h"
#include "core/check/Readiness.h"
#include "core/prepare/GetReady.h"
#include "core/prepare/Toolchains.h"
#include "core/recipe/MakePlan.h"
#include "tests/support/HttpServer.h"
#include "tests/support/StandIns.h"

#include <QFileInfo>

namespace tfw::test {

class TestToolchains : public QObject
{
    Q_OBJECT

    /// It installs a patchelf and notes its arguments, and then does `then`.
    static QString standInConda(const QString& then = {})
    {
        return R"(mkdir -p "$4/conda-meta" "$4/bin"; cp /bin/true "$4/bin/patchelf"; echo "$@" > "$4/arguments"
                  touch "$4/conda-meta/patchelf-0.17.2-h58_0.json" "$4/conda-meta/libstdcxx-ng-15.1.0-h4_5.json"
                  )"
               + then;
    }

    static Setup lackingPatchelf(const StandInMachine& machine)
    {
        machine.python("3.11.2");
        machine.clang("18.1.8");
        machine.bazel("6.5.0");
        QFile::remove(machine.root + "/usr/bin/patchelf");
        return machine.setup(standInTensorFlow("2.19.0"));
    }

private slots:
    void aToolchainIsFoundRecordedRemovedAndMadeAgain()
    {
        const StandInMachine machine;
        putScript(machine.root + "/usr/bin/micromamba", standInConda());
        const Setup before = lackingPatchelf(machine);
        QCOMPARE(getReady(planReadiness(before), before, machine.host()).value().assignments.size(), 0);

        const Setup after = machine.setup(before.checkout.path);
        QCOMPARE(problemsOf(after), QStringList());
        const Plan plan = planFrom(toJson(makePlan(after))).value();
        const QString name = plan.toolchains.keys().value(0);
        QCOMPARE(plan.toolchains[name], QStringList({"libstdcxx-ng=15.1.0=h4_5", "patchelf=0.17.2=h58_0"}));
        QVERIFY(measureToolchains(machine.host()).value(0).size > Bytes());

        VERIFY_FAILS(removeToolchain("../..", machine.host()), "no toolchain");
        VERIFY_OK(removeToolchain(name, machine.host()));
        QVERIFY(findToolchains(machine.host()).isEmpty());
        QCOMPARE(restoreToolchains(plan, machine.host(), {}).value(), QStringList{name});
        VERIFY_HAS(textOf(findToolchains(machine.host()).value(0).path + "/arguments"), "patchelf=0.17.2=h58_0");

        VERIFY_FAILS(restoreToolchains({.toolchains = {{"../x", {"a=1=b"}}}}, machine.host(), {}), "toolchains");
        VERIFY_FAILS(restoreToolchains({.toolchains = {{"x", {"--file=a=b"}}}}, machine.host(), {}), "toolchains");
    }

    void oneThatFailsOrIsCancelledNeverLooksWhole()
    {
        const StandInMachine machine;
        const QString conda = putScript(machine.root + "/usr/bin/micromamba", standInConda("echo no route; exit 1"));
        const Setup setup = lackingPatchelf(machine);
        const Readiness readiness = planReadiness(setup);
        const QString folder = std::get<InstallToolchain>(readiness.actions.first().ways.first()).plan.folder;
        VERIFY_FAILS(getReady(readiness, setup, machine.host()), "no route");
        QVERIFY(!QFileInfo::exists(folder));

        putScript(conda, standInConda("echo linking; sleep 600"));
        const Task task([&](const QString& line, double) {
            if (line == "linking")
                task.cancel();
        });
        VERIFY_FAILS(getReady(readiness, setup, machine.host(), task), "Cancelled");
        QVERIFY(!QFileInfo::exists(folder));

        // As after a power cut.
        put(folder + "/conda-meta/history");
        put(machine.host().home + "/.conda/environments.txt", folder);
        QCOMPARE(machine.host().condaEnvironments(), QStringList());
        putScript(conda, standInConda());
        VERIFY_OK(getReady(readiness, setup, machine.host()));
        QCOMPARE(machine.host().condaEnvironments(), QStringList{folder});
    }

    void anotherPythonKeepsTheCompilerOfTheOldOne()
    {
        const StandInMachine machine;
        const QString python = machine.python("3.7.5", {}, "/elsewhere");
        put(machine.root + "/elsewhere/conda-meta/history");
        const QString own = parentOf(python) + "/x86_64-conda-linux-gnu-gcc";
        QVERIFY(QFile::copy(machine.gcc("7.5.0"), own));
        const Setup setup = machine.setup(standInTensorFlow("1.15.0"), {"python=" + python});
        Readiness readiness;
        readiness.actions.append({.ways = {settingOf(key::python.id(), machine.python("3.6.9"))}});
        const Profile after = getReady(readiness, setup, machine.host()).value().appliedTo(setup.profile).value();
        QVERIFY(after[key::python] != python);
        QCOMPARE(after[key::compiler], own);
    }

    void micromambaIsDownloadedAndVerified()
    {
        const StandInMachine machine;
        const QByteArray program = "#!/bin/sh\n" + standInConda().toUtf8();
        const HttpServer server([&](const HttpServer::Request& request) {
            return HttpServer::release(request, request.target == "/tampered" ? program + "\n" : program);
        });
        const Setup setup = lackingPatchelf(machine);
        Host host = machine.host();
        host.environment["TFWIZARD_MICROMAMBA_URL"] = server.address() + "/tampered";
        VERIFY_FAILS(getReady(planReadiness(setup), setup, host), "SHA-256");
        host.environment["TFWIZARD_MICROMAMBA_URL"] = server.address() + "/micromamba";
        VERIFY_OK(getReady(planReadiness(setup), setup, host));
        QCOMPARE(machine.setup(setup.checkout.path).machine.conda, downloadedMicromamba(host));
    }

    void condaForgeStandsInForADownloadThatFails()
    {
        const StandInMachine machine;
        const HttpServer server([](const HttpServer::Request&) { return HttpServer::answer(404); });
        putScript(machine.root + "/usr/bin/micromamba", standInConda(R"(case "$*" in *bazel=6.5.0*) exit 1;; esac)"));
        machine.python("3.11.2");
        machine.clang("18.1.8");
        const Setup setup = machine.setup(standInTensorFlow("2.19.0"));
        Host host = machine.host();
        host.environment["BAZELISK_BASE_URL"] = server.address();
        VERIFY_OK(getReady(planReadiness(setup), setup, host));
        QVERIFY(!server.requests().isEmpty());
        VERIFY_HAS(textOf(findToolchains(host).value(0).path + "/arguments"), "conda-forge bazel=6\n");
    }
};

const bool addedToolchains = addTest<TestToolchains>();

} // namespace tfw::test

#include "TestToolchains.moc"
