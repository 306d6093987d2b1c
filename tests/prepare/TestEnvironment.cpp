#include "core/base/Files.h"
#include "core/prepare/AddonsPatch.h"
#include "core/prepare/PythonEnvironment.h"
#include "core/recipe/Installing.h"
#include "core/recipe/Resolve.h"
#include "core/recipe/Verdicts.h"
#include "core/source/Patches.h"
#include "tests/support/Makings.h"
#include "tests/support/StandIns.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestEnvironment : public QObject
{
    Q_OBJECT

    static Setup real(const QString& source, const QString& python)
    {
        Profile profile;
        must(profile.set("python", python));
        return survey(profile, readCheckout(source).value(), Host::current());
    }

private slots:
    void realPipMakesAndFillsAVenv()
    {
        const QString source = standInTensorFlow("2.13.1");
        if (!bestBasePython(real(source, "/usr/bin/python3")))
            QSKIP("The system's Python is too new for TensorFlow 2.13.");
        const QString wheels = newFolder();
        for (const QString& package : QStringList{"numpy-1.24", "numpy-2.0", "wheel-0.38", "packaging-1", "requests-1",
                                                  "opt_einsum-1", "setuptools-60"})
            makeWheel(wheels, package.section('-', 0, 0), package.section('-', 1), {});
        qputenv("PIP_FIND_LINKS", wheels.toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("PIP_FIND_LINKS"); });

        const EnvironmentPlan plan = planEnvironment(real(source, "/usr/bin/python3")).value();
        QCOMPARE(plan.commands.first().arguments,
                 (QStringList{"-m", "venv", QDir::homePath() + "/.venvs/tensorflow-2.13"}));
        VERIFY_FAILS(createEnvironment(plan), "keras_preprocessing");
        QVERIFY(!QFile::exists(plan.newFolder));
        makeWheel(wheels, "keras_preprocessing", "1", {});
        VERIFY_OK(createEnvironment(plan));
        VERIFY_FAILS(createEnvironment(plan), "exists already");
        QCOMPARE(real(source, plan.python).python()->packages["numpy"], Version(1, 24));

        VERIFY_OK(runAll({{plan.python, {"-m", "pip", "uninstall", "--yes", "requests"}}}, {}));
        const EnvironmentPlan filling = planEnvironment(real(source, plan.python)).value();
        QCOMPARE(filling.commandsText(), plan.python + " -m pip install --disable-pip-version-check requests\n");
        VERIFY_OK(createEnvironment(filling));
        QCOMPARE(findingOf(real(source, plan.python), "python-package-missing").message, "");
    }

    void adviceLeavesTheSystemsPythonAloneAndNamesThePlansFolder()
    {
        const StandInMachine machine;
        const QString system = machine.python("3.11.2");
        const Setup setup = machine.setup(standInTensorFlow("2.13.1"));
        const QString venv = planEnvironment(setup).value().newFolder;
        const Finding finding = findingOf(setup, "python-package-missing");
        VERIFY_HAS(finding.fix, "Make a venv");
        VERIFY_HAS(finding.command(), system + " -m venv " + venv + " && " + venv + "/bin/python -m pip install ");
        QCOMPARE(installCommand({.path = "/my env/python", .kind = PythonKind::Venv}, setup, {"numpy<2"}),
                 "'/my env/python' -m pip install 'numpy<2'");
    }

    void anOldReleaseGetsItsPythonAndGccFromConda()
    {
        const StandInMachine machine;
        machine.python("3.12.3");
        const QString source = standInTensorFlow("2.3.0");
        VERIFY_FAILS(planEnvironment(machine.setup(source)), "micromamba, conda, uv");
        QCOMPARE(findingOf(machine.setup(source), "no-fitting-tool").option, "source");
        putScript(machine.root + "/usr/bin/uv", {});
        VERIFY_HAS(planEnvironment(machine.setup(source))->commandsText(), "uv venv --seed --python 3.8 ");
        putScript(machine.root + "/usr/bin/micromamba", {});
        const EnvironmentPlan plan = planEnvironment(machine.setup(source)).value();
        VERIFY_HAS(plan.commandsText(), "conda-forge python=3.8 pip gxx_linux-64=7 libxcrypt\n");
        VERIFY_HAS(plan.commandsText(), "crypt.h");
        VERIFY_HAS(plan.commandsText(), "'numpy<1.19'");
        VERIFY_HAS(plan.commandsText(), "--no-deps keras_applications keras_preprocessing\n");
        VERIFY_HAS(plan.compiler, "/bin/x86_64-conda-linux-gnu-gcc");
    }

    /// From a channel on disk, with a package that links to the system's Python.
    void realMicromambaRunsThePlan()
    {
        const QString micromamba = Host::current().findPrograms("micromamba").value(0);
        if (micromamba.isEmpty())
            QSKIP("There is no micromamba.");
        const QString channels = newFolder();
        python(R"(import hashlib, io, json, os, tarfile
os.makedirs(sys.argv[1]); records = {}
for name, version, program in [('python', '3.8.0', b'#!/bin/sh\necho made by conda\n'), ('pip', '1', b'')]:
    index = dict(name=name, version=version, build='0', build_number=0, depends=[], subdir='noarch', noarch='generic')
    file = f'{name}-{version}-0.tar.bz2'
    with tarfile.open(os.path.join(sys.argv[1], file), 'w:bz2') as archive:
        for path, data in {'info/index.json': json.dumps(index).encode(), 'info/files': f'bin/{name}\n'.encode(), f'bin/{name}': program}.items():
            member = tarfile.TarInfo(path); member.size = len(data); member.mode = 0o755
            archive.addfile(member, io.BytesIO(data))
    data = open(os.path.join(sys.argv[1], file), 'rb').read()
    records[file] = dict(index, size=len(data), md5=hashlib.md5(data).hexdigest(), sha256=hashlib.sha256(data).hexdigest())
json.dump(dict(packages=records), open(os.path.join(sys.argv[1], 'repodata.json'), 'w')))",
               {channels + "/conda-forge/noarch"});
        const StandInMachine machine;
        machine.gcc("9.3.0");
        QVERIFY(QFile::link(micromamba, machine.root + "/usr/bin/micromamba"));
        EnvironmentPlan plan = planEnvironment(machine.setup(standInTensorFlow("2.3.0"))).value();
        plan.commands.first().arguments.replaceInStrings("conda-forge", "file://" + channels + "/conda-forge");
        VERIFY_OK(createEnvironment(plan));
        QCOMPARE(outputOf({plan.python}).value(), "made by conda\n");
    }

    void addonsToolchainFollowsTheChoices()
    {
        const StandInMachine machine;
        machine.python("3.6.9", {"tensorflow-2.2.0"});
        const QString toolkit = machine.cuda("10.0");
        const QString source = standInAddons("0.10");
        const QString folder = source + "/build_deps/toolchains/gcc7-nvcc-cuda10.1";
        put(folder + "/BUILD", "dirs = [\n        \"/dt7/usr/include/c++/7\",\n        \"/dt7/usr/include\",\n        "
                               "\"/usr/local/cuda-10.1/include\",\n]\n");
        const QString wrapper =
            putScript(folder + "/clang/bin/crosstool_wrapper_driver_is_not_gcc",
                      "CPU = ('/dt7/usr/bin/gcc')\nNVCC = '/usr/local/cuda-10.1/bin/nvcc'\nNVCC_VERSION = "
                      "'10.1'\nsupported_cuda_compute_capabilities = [\"3.0\"]");
        const Setup setup =
            machine.setup(source, {"accelerator=cuda", "capabilities=5.2,7.5", "compiler=/usr/bin/gcc"});
        VERIFY_OK(applyPatches(source, {writeAddonsPatch(setup).value()}, PatchDirection::Apply));
        QCOMPARE(textOf(wrapper), QString("#!/bin/sh\nCPU = ('%1')\nNVCC = '%2/bin/nvcc'\nNVCC_VERSION = "
                                          "'10.0'\nsupported_cuda_compute_capabilities = [\"5.2\", \"7.5\"]\n")
                                      .arg(realPath("/usr/bin/gcc"), toolkit));
        QVERIFY(isProgram(wrapper));
        VERIFY_HAS(textOf(folder + "/BUILD"), "\"/usr/include\",\n        \"" + toolkit + "/include\",\n]");
        VERIFY_FAILS(writeAddonsPatch(setup), "edited already");
    }
};

const bool addedEnvironment = addTest<TestEnvironment>();

} // namespace tfw::test

#include "TestEnvironment.moc"
