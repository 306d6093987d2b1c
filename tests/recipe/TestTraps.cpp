#include "core/base/Lists.h"
#include "core/recipe/MakePlan.h"
#include "tests/support/Remedies.h"
#include "tests/support/StandIns.h"

namespace tfw::test {

class TestTraps : public QObject
{
    Q_OBJECT

    /// What follows the last --config of the rc file and the commands, and so cannot be overridden by one.
    static QString afterConfigs(const Setup& setup) { return planText(setup).section("--config=", -1); }

    std::unique_ptr<StandInMachine> m_machine;

    Setup on(const QString& version, const QStringList& choices = {}) const
    {
        return m_machine->setup(standInTensorFlow(version), choices);
    }

private slots:
    void init()
    {
        m_machine = std::make_unique<StandInMachine>();
        m_machine->python("3.11.2");
        m_machine->gcc("12.2.0");
        m_machine->clang("18.1.8");
        m_machine->bazel("6.5.0");
    }

    void theWheelIsForTheChosenPython()
    {
        const QString python = "python=" + m_machine->python("3.9.18");
        VERIFY_HAS(planText(on("2.14.1", {python})), "--repo_env=TF_PYTHON_VERSION=3.9\n");
        VERIFY_HAS(planText(on("2.19.0", {python})), "--repo_env=HERMETIC_PYTHON_VERSION=3.9\n");
        VERIFY_HAS(makePlan(on("2.19.0", {python})).first<DeliverFiles>().main, "-cp39-");
        VERIFY_HAS(
            findingOf(on("2.19.0", {"python=" + m_machine->python("3.13.0")}), "python-version-unsupported").message,
            "3.9 to 3.12");
    }

    void cudaClangDoesNotReplaceTheChoices()
    {
        m_machine->cuda("12.3");
        const QString local = afterConfigs(on("2.17.0", {"accelerator=cuda", "capabilities=8.6,7.5"}));
        VERIFY_HAS(local, "--repo_env=TF_CUDA_COMPUTE_CAPABILITIES=sm_75,compute_86\n");
        VERIFY_HAS(local, "--repo_env=TF_NEED_TENSORRT=0\n");
        VERIFY_HAS(afterConfigs(on("2.19.0", {"accelerator=cuda", "capabilities=8.6,12.0"})),
                   "HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_86,compute_120\n");
    }

    void hermeticCudaHasItsOwnNamesAndConfig()
    {
        const Setup setup = on("2.18.0", {"accelerator=cuda", "tensorrt=yes"});
        const QString text = planText(setup);
        VERIFY_HAS(text, "build:cuda --repo_env HERMETIC_CUDA_VERSION=\"12.5.1\"");
        VERIFY_HAS(text, "--config=cuda_clang");
        VERIFY_HAS(text.section("--config=cuda_clang", -1), "--config=cuda_wheel");
        QVERIFY(!text.contains("tensorrt") && !text.contains("TF_CUDA_VERSION"));
        QCOMPARE(valueSetBy(findingOf(on("2.18.0", {"accelerator=cuda", "hermetic_cuda_version=12.5"}),
                                      "cuda-version-mismatch")),
                 "12.5.1");
    }

    void onlyDefinedConfigsAreOffered()
    {
        const auto offered = [this](const QString& version) {
            return mapped(on(version).settings["configs"].candidates, &Candidate::value);
        };
        QCOMPARE(offered("2.13.1"), (QStringList{"mkl", "monolithic", "numa", "nonccl"}));
        QCOMPARE(offered("2.14.1"), (QStringList{"mkl", "monolithic", "nonccl"}));
        QCOMPARE(valueSetBy(findingOf(on("2.14.1", {"configs=numa,mkl"}), "bad-build-command")), "mkl");
        QCOMPARE(findingOf(on("2.6.0", {"download_clang=yes"}), "bad-build-command").option, "download_clang");
    }

    void configOptAlwaysExistsAndIsUsed()
    {
        const QString text = planText(on("2.19.0", {"opt_flags="}));
        VERIFY_HAS(text, "build:opt --copt=");
        QCOMPARE(text.count("--config=opt"), 1);
    }

    void theDefaultCapabilitiesCanBeCompiled()
    {
        m_machine->cuda("13.0");
        QCOMPARE(on("2.19.0", {"accelerator=cuda"}).text("capabilities"), "6.1,7.5,8.6");
        QCOMPARE(on("2.17.0", {"accelerator=cuda"}).text("capabilities"), "7.5,8.6");
        VERIFY_HAS(findingOf(on("2.19.0", {"accelerator=cuda", "defaults=upstream"}), "gpu-arch-unsupported").message,
                   "3.5");
    }

    void theTargetIsReadFromTheCheckout()
    {
        VERIFY_HAS(planText(on("2.16.1")), "-- //tensorflow/tools/pip_package:build_pip_package\n");
        const QString early = standInTensorFlow("2.16.1");
        put(early + "/tensorflow/tools/pip_package/BUILD", "tf_wheel(\n    name = \"wheel\",\n");
        const Setup setup = m_machine->setup(early, {"wheel_name=tensorflow_cpu"});
        VERIFY_HAS(planText(setup), "-- //tensorflow/tools/pip_package:wheel\n");
        VERIFY_HAS(planText(setup), "--repo_env=WHEEL_NAME=tensorflow_cpu");
        QVERIFY(!makePlan(setup).stages().contains(Stage::Package));
    }

    void aReleaseNewerThanAnyKnownWorksByItsFeatures()
    {
        const Setup setup = on("3.4.0", {"accelerator=cuda"});
        QCOMPARE(findingOf(setup, "unknown-release").severity, Severity::Note);
        VERIFY_HAS(planText(setup), "--config=cuda_wheel");
        QCOMPARE(setup.checkout.wantedBazel, Version(7, 4, 1));
    }

    void gfxTargetsAreWritten()
    {
        m_machine->rocm("6.2.0");
        VERIFY_HAS(planText(on("2.16.1", {"accelerator=rocm", "gfx_targets=gfx1100,MI100"})),
                   "TF_ROCM_AMDGPU_TARGETS=\"gfx1100,gfx908\"");
    }

    void theChosenCompilerIsTheOneThatRuns()
    {
        const QString gcc = m_machine->gcc("12.2.0");
        const QString withGcc = planText(on("2.19.0", {"accelerator=cuda", "compiler=" + gcc}));
        VERIFY_HAS(withGcc, "--repo_env=CC=" + gcc);
        VERIFY_HAS(withGcc, "--repo_env=CUDA_NVCC=1");
        VERIFY_HAS(planText(on("2.21.0", {"compiler=" + m_machine->clang("18.1.8")})), "--config=clang_local");
        QVERIFY(!planText(on("2.21.0")).contains("clang"));
    }

    void theImportRunsOutsideTheCheckout()
    {
        const Plan plan = makePlan(on("2.3.0"));
        QCOMPARE(plan.stages().last(), Stage::Import);
        QVERIFY(!plan.first<ProveResult>().test.folder.startsWith(plan.checkout));
    }

    void addonsGetsItsOwnFile()
    {
        const QString root = standInAddons("0.23.0");
        m_machine->python("3.11.2", {"tensorflow-2.15.0"});
        QCOMPARE(mapped(makePlan(m_machine->setup(root)).configuration(), &PlannedFile::path),
                 QStringList{root + "/.bazelrc"});
    }
};

const bool addedTraps = addTest<TestTraps>();

} // namespace tfw::test

#include "TestTraps.moc"
