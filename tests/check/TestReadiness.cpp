#include "core/base/Lists.h"
#include "core/check/Checks.h"
#include "core/check/Expectation.h"
#include "core/check/Readiness.h"
#include "core/check/Trials.h"
#include "core/exchange/Move.h"
#include "core/recipe/Defects.h"
#include "core/recipe/MakePlan.h"
#include "tests/support/StandIns.h"

#include <QJsonDocument>

namespace tfw::test {

class TestReadiness : public QObject
{
    Q_OBJECT

    /// As it is after `apt install g++ python3-dev python3-venv bazel-bootstrap`.
    static void equipAsDebian(const StandInMachine& machine, int release)
    {
        const bool is12 = release == 12;
        machine.python(is12 ? QString("3.11.2") : QString("3.13.5"));
        machine.gcc(is12 ? QString("12.2.0") : QString("14.2.0"));
        machine.bazel("4.2.3");
        putScript(machine.root + "/usr/bin/getconf", is12 ? QString("echo glibc 2.36") : QString("echo glibc 2.41"));
        for (const QString& tool : QStringList{"patchelf", "rsync", "ld.lld"})
            QFile::remove(machine.root + "/usr/bin/" + tool);
    }

    static QStringList allReleases()
    {
        QStringList releases{"1.15.0"};
        for (int minor = 0; minor <= 21; ++minor)
            releases.append(QString("2.%1.0").arg(minor));
        return releases;
    }

    static QStringList errorsIn(Findings findings)
    {
        findings.removeIf([](const Finding& finding) { return finding.severity != Severity::Error; });
        return mapped(findings, &Finding::message);
    }

    static QString actionsOf(const Setup& setup)
    {
        return mapped(planReadiness(setup).actions, &Preparation::text).join('\n');
    }

    static Setup afterGettingReady(Setup setup)
    {
        for (const Preparation& action : planReadiness(setup).actions) {
            if (!action.ways.isEmpty())
                setup = expectedAfter(action.ways.first(), setup).value();
        }
        return setup;
    }

private slots:
    void noErrorIsLeftOnAFreshSystem_data()
    {
        QTest::addColumn<int>("debian");
        QTest::newRow("Debian 12") << 12;
        QTest::newRow("Debian 13") << 13;
        QTest::newRow("nothing at all") << 0;
    }

    void noErrorIsLeftOnAFreshSystem()
    {
        QFETCH(const int, debian);
        const StandInMachine machine;
        if (debian > 0)
            equipAsDebian(machine, debian);
        for (const QString& release : allReleases()) {
            QStringList accelerators{"cpu"};
            if (versionIn(release) >= Version(2, 15))
                accelerators.append("cuda");
            for (const QString& accelerator : std::as_const(accelerators)) {
                const Setup setup = machine.setup(standInTensorFlow(release), {"accelerator=" + accelerator});
                QVERIFY(hasErrors(checkSetup(setup)));
                const Setup ready = afterGettingReady(setup);
                const QStringList errors = errorsIn(checkSetup(ready));
                QVERIFY2(errors.isEmpty(), qPrintable(release + accelerator + errors.join(' ')));
                QVERIFY2(planReadiness(ready).actions.isEmpty(), qPrintable(release + actionsOf(ready)));
            }
        }
    }

    void remediesLeadToNoNewErrorAndComeToAnEnd()
    {
        const StandInMachine machine;
        equipAsDebian(machine, 13);
        machine.clang("19.1.7");
        machine.cudnn(machine.cuda("13.0").mid(machine.root.size()), 9, 12);
        machine.nvidiaGpu("NVIDIA GeForce RTX 5090", "580.65", "12.0");
        for (const QString& release : allReleases()) {
            Setup setup = machine.setup(standInTensorFlow(release), {"accelerator=cuda", "cuda_version=11.0"});
            for (int round = 0;; ++round) {
                QVERIFY2(round < 12, qPrintable(release));
                const Findings findings = checkSetup(setup);
                const auto next = std::ranges::find_if(
                    findings, [](const Finding& one) { return one.automaticRemedy().has_value(); });
                if (next == findings.end())
                    break;
                setup = expectedAfter(next->automaticRemedy().value(), setup).value();
                QVERIFY2(errorsIn(checkSetup(setup)).size() <= errorsIn(findings).size(),
                         qPrintable(release + next->message));
            }
        }
    }

    void noCudnnIsPromisedThatDoesNotExist()
    {
        const StandInMachine machine;
        equipAsDebian(machine, 12);
        machine.cudnn(machine.cuda("13.0").mid(machine.root.size()), 9, 12);
        const Setup old = machine.setup(standInTensorFlow("2.14.0"), {"accelerator=cuda"});
        QVERIFY2(!actionsOf(old).contains("cuDNN"), qPrintable(actionsOf(old)));
        VERIFY_HAS(errorsIn(planReadiness(old).remaining).join(' '), "there is none for CUDA 13");
        VERIFY_HAS(actionsOf(machine.setup(standInTensorFlow("2.16.0"), {"accelerator=cuda"})),
                   "CUDA 12.3 and cuDNN 8");
    }

    void whatIsGoodOrChosenIsKept()
    {
        const StandInMachine machine;
        machine.python("3.11.2");
        const QString gcc = machine.gcc("13.2.0");
        machine.bazel("6.5.0");
        const QString source = standInTensorFlow("2.19.0");
        VERIFY_HAS(actionsOf(machine.setup(source)), "Clang 18");
        VERIFY_HAS(actionsOf(machine.setup(source)), "micromamba");
        QCOMPARE(actionsOf(machine.setup(source, {"compiler=" + gcc})), "");
        machine.clang("18.1.8");
        QCOMPARE(actionsOf(machine.setup(source)), "");
    }

    void anOldReleaseGetsItsEraAtTheWheelsPins()
    {
        const StandInMachine machine;
        equipAsDebian(machine, 12);
        machine.python("2.7.18");
        const QString source = standInTensorFlow("2.4.0");
        put(source + "/tensorflow/tools/pip_package/setup.py", "REQUIRED_PACKAGES = [\n    'numpy ~= 1.19.2',\n]\n");
        const QString json = QString::fromUtf8(QJsonDocument(toJson(planReadiness(machine.setup(source)))).toJson());
        for (const QString& part :
             QStringList{"gxx_linux-64=7", "python=3.8", "\"numpy~=1.19.2\"", "Bazel 3.1.0", "GPL"})
            VERIFY_HAS(json, part);
        QCOMPARE(machine.setup(standInTensorFlow("1.15.0")).python()->version, Version(3, 11, 2));
    }

    void anOldCudaHasAnHonestRoute()
    {
        const StandInMachine machine;
        equipAsDebian(machine, 12);
        const QString cuda = machine.cuda("13.0");
        const QString source = standInTensorFlow("2.4.0");
        const Setup setup = machine.setup(source, {"accelerator=cuda", "cuda_version=11.0", "cuda_toolkit=/gone"});
        const Findings left = planReadiness(setup).remaining;
        QCOMPARE(errorsIn(left).size(), 1);
        VERIFY_HAS(left.first().command(), "cudatoolkit-dev=11.0");
        QVERIFY(!QJsonDocument(toJson(planReadiness(setup))).toJson().contains("\"set\""));
        QVERIFY(!findBy(proposeMove(setup, std::nullopt).items, &Move::Item::after, cuda));
    }

    void aWheelForOlderSystemsGetsItsSysrootAndItsTag()
    {
        const StandInMachine machine;
        equipAsDebian(machine, 12);
        const Setup ready = afterGettingReady(machine.setup(standInTensorFlow("2.19.0"), {"oldest_glibc=2.17"}));
        QCOMPARE(errorsIn(checkSetup(ready)), QStringList());
        QCOMPARE(ready.compiler()->glibc, Version(2, 17));
        VERIFY_HAS(planText(ready), "--plat manylinux_2_17_x86_64");
        QVERIFY(makePlan(ready).stages().contains(Stage::Tag));
    }

    void theNewestCardsHaveAWay()
    {
        const StandInMachine machine;
        machine.python("3.11.2");
        machine.clang("18.1.8");
        for (const QString& release : QStringList{"2.19.0", "2.21.0"}) {
            const QString source = standInTensorFlow(release);
            const Setup plain = machine.setup(source, {"accelerator=cuda"});
            QCOMPARE(findBy(plain.settings[key::capabilities.id()].candidates, &Candidate::value, QString("12.0"))
                         ->verdict.fit,
                     Fit::Good);
            const Setup blackwell = afterGettingReady(machine.setup(source, {"accelerator=cuda", "capabilities=12.0"}));
            QCOMPARE(errorsIn(checkSetup(blackwell)), QStringList());
            QCOMPARE(blackwell.cudaVersion(), Version(12, 8));
            VERIFY_HAS(planText(blackwell), "--config=cuda_nvcc");
        }
        const QString source = standInTensorFlow("2.19.0");
        put(source + "/tensorflow/tools/pip_package/setup.py", "    'nvidia-cudnn-cu12 == 9.3.0.75',\n");
        VERIFY_HAS(textOf(curePatchesOf(machine.setup(source, {"accelerator=cuda", "capabilities=12.0"})).value(0)),
                   "cu12 >= 9.3");
        QVERIFY(!problemsOf(machine.setup(source, {"accelerator=cuda", "cuda_compiler=nvcc"}))
                     .contains("error:cuda-host-compiler-too-new"));
    }

    void flagsThatUpstreamNeedsAreThere()
    {
        const StandInMachine machine;
        machine.python("3.11.2");
        const QString clang = machine.clang("18.1.8");
        const QString gcc = machine.gcc("13.2.0");
        machine.rocm("7.1.0");
        VERIFY_HAS(planText(machine.setup(standInTensorFlow("2.19.0"), {"wheel_name=my-tf.gpu"})),
                   "WHEEL_NAME=my_tf_gpu");
        VERIFY_HAS(planText(machine.setup(standInTensorFlow("2.21.0"), {"accelerator=cuda", "compiler=" + clang})),
                   "--crosstool_top=@local_config_cuda//crosstool:toolchain");

        const QString amd = standInTensorFlow("2.19.0");
        put(amd + "/.bazelrc", "build:rocm --action_env=CLANG_COMPILER_PATH=\"/usr/lib/llvm-18/bin/clang\"\n");
        VERIFY_HAS(planText(machine.setup(amd, {"accelerator=rocm"})), "CLANG_COMPILER_PATH=\"" + clang);
        QVERIFY(problemsOf(machine.setup(amd, {"accelerator=rocm", "compiler=" + gcc}))
                    .contains("error:clang-flags-given-to-gcc"));
        QFile::remove(machine.root + "/usr/bin/ld.lld");
        VERIFY_HAS(actionsOf(machine.setup(amd, {"accelerator=rocm"})), "Install lld");

        machine.cuda("12.2", "/usr");
        VERIFY_HAS(planText(machine.setup(standInAddons("0.23"), {"accelerator=cuda"})),
                   "debian-cuda-12.2/nvvm/libdevice");
    }

    void patchelfElsewhereIsBroughtWithinReach()
    {
        const StandInMachine machine;
        const QString source = standInTensorFlow("2.18.0");
        put(source + "/tensorflow/tools/pip_package/utils/tf_wheel.bzl",
            "    run(\n        executable = executable,\n    )\n");
        QVERIFY(curePatchesOf(machine.setup(source)).isEmpty());
        QFile::remove(machine.root + "/usr/bin/patchelf");
        putScript(machine.root + "/usr/local/bin/patchelf", {});
        VERIFY_HAS(textOf(curePatchesOf(machine.setup(source)).value(0)), "+        use_default_shell_env = True,");
    }

    void aMonolithicCudaBuildIsRefused()
    {
        const StandInMachine machine;
        const Setup setup =
            machine.setup(standInTensorFlow("2.19.0"), {"accelerator=cuda", "configs=monolithic,nonccl"});
        QCOMPARE(afterGettingReady(setup)[key::configs], QStringList{"nonccl"});
    }

    void aTargetThatDoesNotExistIsReported()
    {
        const StandInMachine machine;
        machine.bazel("6.5.0");
        const QString source = newFolder();
        put(source + "/WORKSPACE");
        put(source + "/plain/BUILD", "cc_binary(name = \"tool\")\n");
        put(source + "/macros/BUILD", "load(\":x.bzl\", \"x\")\nx(name = \"ops\")\n");
        const auto problemsWith = [&](const QString& labels) {
            return problemsOf(withTrials(machine.setup(source, {"targets=" + labels})))
                .filter("bad-build-command")
                .join(' ');
        };
        QCOMPARE(problemsWith("//plain:tool //plain:all //macros:ops_gen //... @other//:x"), "");
        QCOMPARE(problemsWith("//plain:tol"), "error:bad-build-command");
        QCOMPARE(problemsWith("//nowhere:tool"), "error:bad-build-command");
        QCOMPARE(problemsWith("//macros:kernel"), "warning:bad-build-command");
    }
};

const bool addedReadiness = addTest<TestReadiness>();

} // namespace tfw::test

#include "TestReadiness.moc"
