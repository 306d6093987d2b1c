#include "core/recipe/MakePlan.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"
#include "core/recipe/Forecast.h"
#include "core/recipe/Optimization.h"
#include "core/recipe/RcLines.h"
#include "core/recipe/Verdicts.h"
#include "core/recipe/VerificationSteps.h"

#include <QRegularExpression>

namespace tfw {
namespace {

Environment buildEnvironment(const Setup& setup, const QString& scratch)
{
    const Platform platform = setup.platform();
    Environment environment{{"PATH", setup[key::buildPath]},
                            {"HOME", platform.home},
                            {"USER", platform.user},
                            {"LANG", "C.UTF-8"},
                            {"TMPDIR", scratch}};
    const auto addIfSet = [&](const QString& name, const QString& value) {
        if (!value.isEmpty())
            environment.insert(name, value);
    };
    addIfSet("LD_LIBRARY_PATH", setup[key::libraryPath]);
    addIfSet("PYTHONPATH", setup[key::pythonPath]);
    if (const QString rocm = setup[key::rocmPath]; !rocm.isEmpty()) {
        environment.insert({{"ROCM_PATH", rocm}, {"ROCM_TOOLKIT_PATH", rocm}});
        if (setup.checkout.within("-2.3"))
            environment.insert({{"HCC_HOME", rocm + "/hcc"}, {"HIP_PATH", rocm + "/hip"}});
    }
    return environment;
}

void addMpiLinks(Step& step, const Setup& setup)
{
    const Sdk* mpi = setup.sdk(key::mpiHome);
    if (!mpi)
        return;
    const QString folder = setup.checkout.path + "/third_party/mpi/";
    const QStringList headers =
        mpi->isOpenMpi ? QStringList{"mpi.h", "mpi_portable_platform.h"} : QStringList{"mpi.h", "mpio.h", "mpicxx.h"};
    for (const QString& header : headers)
        step.links.append({folder + header, mpi->path + "/include/" + header});
    if (!mpi->mpiLibrary.isEmpty())
        step.links.append({folder + "libmpi.so", mpi->mpiLibrary});
    if (QString rules = setup.checkout.mpiRules; !rules.isEmpty()) {
        const QString flavour = mpi->isOpenMpi ? QString("True") : QString("False");
        step.files.append(
            {folder + "mpi.bzl", rules.replace(QRegularExpression(R"(MPI_LIB_IS_OPENMPI = \K\w+)"), flavour)});
    }
}

Step configureStep(const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    const QString rcFile = checkout.path + '/' + checkout.project.rcFile;
    Step step{.kind = StepKind::Configure, .files = {{rcFile, rcFileText(setup)}}};
    if (!checkout.is(Trait::Configure))
        return step;
    step.files.append({checkout.path + "/tools/python_bin_path.sh",
                       "export PYTHON_BIN_PATH=" + doubleQuoted(setup[key::python], R"("\$`)")});
    if (!checkout.bazelrc.contains(checkout.project.rcFile)) // before 1.13 the checkout does not load it by itself
        step.files.append(
            {checkout.path + "/.bazelrc", checkout.bazelrc + "\nimport %workspace%/" + checkout.project.rcFile + '\n'});
    addMpiLinks(step, setup);
    if (setup[key::ios] && setup.platform().cpu.system == OperatingSystem::MacOs) {
        for (const QString& file : checkout.appleFiles)
            step.links.append(
                {file.endsWith(".apple") ? parentOf(file) + "/BUILD" : checkout.path + '/' + fileNameOf(file), file});
    }
    if (const CudaToolkit* toolkit = setup.toolkit();
        toolkit && toolkit->layout == CudaLayout::Debian && checkout.is(Trait::TensorFlow)) {
        const QString scattered = toolkit->path + "/lib/nvidia-cuda-toolkit";
        step.links.append({toolkitRootFor(setup) + "/bin", scattered + "/bin"});
        step.links.append({toolkitRootFor(setup) + "/nvvm/libdevice", scattered + "/libdevice"});
    }
    return step;
}

QStringList targetsOf(const Setup& setup)
{
    if (!setup[key::targets].isEmpty())
        return setup[key::targets];
    const QString suffix = setup.platform().cpu.system == OperatingSystem::MacOs ? QString(".dylib") : QString(".so");
    const Product product = setup[key::product];
    if (product == Product::Wheel)
        return {setup.checkout.packaging.target};
    if (product == Product::CLibrary && setup.checkout.hasCLibraryArchive)
        return {"//tensorflow/tools/lib_package:libtensorflow"};
    return {(product == Product::CLibrary ? QString("//tensorflow:libtensorflow")
                                          : QString("//tensorflow:libtensorflow_cc"))
                + suffix,
            "//tensorflow:libtensorflow_framework" + suffix, "//tensorflow:install_headers"};
}

BazelLaunch bazelLaunch(const Setup& setup, const Environment& environment)
{
    BazelLaunch launch{setup.bazel() ? setup.bazel()->launcher : Command{setup.text(key::bazel.id()).value_or("bazel")},
                       setup.bazelVersion()};
    launch.launcher.folder = setup.checkout.path;
    launch.launcher.environment.insert(environment);
    launch.launcher.environment.insert("COLUMNS", "200");
    if (setup.bazel() && setup.bazel()->isBazelisk)
        launch.launcher.environment.insert("USE_BAZEL_VERSION", launch.version.toString());
    if (!setup[key::bazelRoot].isEmpty())
        launch.launcher.arguments.append("--output_user_root=" + setup[key::bazelRoot]);
    if (setup.checkout.project.rcFile.isEmpty()) // somebody else's workspace gets no file from us
        launch.arguments << cacheFlags(setup) << setup[key::bazelFlags];
    if (!setup[key::remoteExecutor].isEmpty()) // after the governor's own choice
        launch.arguments << "--spawn_strategy=remote,local";
    launch.arguments << "--" << targetsOf(setup);
    return launch;
}

void addWheelSteps(Plan& plan, const Setup& setup, const Environment& environment)
{
    const Checkout& checkout = setup.checkout;
    const QString name = setup.applies(key::wheelName) ? setup[key::wheelName] : checkout.project.wheelName;
    const QString built = checkout.path + "/bazel-bin/";
    QString folder = built + checkout.packaging.wheelFolder;
    QString pythonTag;
    if (!checkout.packaging.script.isEmpty()) {
        folder = plan.scratch + "/wheels";
        QStringList arguments{folder};
        if (name == "tensorflow_rocm")
            arguments << "--rocm";
        else if (name != checkout.project.wheelName)
            arguments << "--project_name" << name;
        plan.steps.append(
            {StepKind::Package, {{built + checkout.packaging.script, arguments, environment, checkout.path}}});
    } else if (setup.python()) { // that folder may hold wheels of earlier builds
        pythonTag = "-cp" + minorOf(setup.python()->version).toString().remove('.') + "-*";
    }
    const QString stem = QString(name).replace(QRegularExpression("[-_.]+"), "*");
    plan.delivery.main =
        checkout.is(Trait::Offline) ? folder + '/' + stem + "-*-cp*.whl" : folder + "/*" + pythonTag + ".whl";
    if (checkout.is(Trait::Offline))
        plan.delivery.companions = {folder + "/*-any.whl"};
    plan.steps.append({StepKind::Save});
}

void addLibrarySteps(Plan& plan, const Setup& setup)
{
    const QString built = setup.checkout.path + "/bazel-bin/tensorflow/";
    const QString first = targetsOf(setup).first();
    if (first.contains("lib_package")) {
        plan.delivery.main = built + "tools/lib_package/libtensorflow.tar.gz";
    } else {
        plan.delivery.main = built + first.section(':', 1);
        plan.delivery.companions = {plan.delivery.main + ".*", built + "libtensorflow_framework.*", built + "include"};
    }
    plan.steps.append({StepKind::Save});
}

QString whyUnverified(const Setup& setup)
{
    if (!setup[key::verify])
        return Tr::tr("Verification is switched off.");
    if (const QStringList lacking = setup.platform().cpu.missing(targetCpu(setup).sets); !lacking.isEmpty())
        return Tr::tr("The wheel is for another CPU: this one lacks %1.").arg(setsText(lacking));
    if (setup.python() && !setup.python()->canMakeVenv)
        return Tr::tr("This Python cannot make a venv to try the wheel in.");
    if (setup.python() && setup.python()->version.majorVersion() == 2)
        return Tr::tr("Python 2 cannot make a venv to try the wheel in.");
    return {};
}

Tryout tryoutOf(const Setup& setup, const Plan& plan, const Environment& environment)
{
    const Checkout& checkout = setup.checkout;
    const Python python = setup.python() ? *setup.python() : Python{setup[key::python]};
    // Addons' ops must load into the TensorFlow that they were built for.
    return {python.path,
            python.version,
            plan.scratch,
            environment,
            checkout.project,
            checkout.era,
            plan.delivery.folder,
            checkout.is(Trait::Addons) ? python.libraryPaths : QStringList(),
            setup.uses(Accelerator::Cuda) && checkout.hasHermeticCuda() && plan.proof.hasGpu,
            plan.proof.isForGpu,
            checkout.is(Trait::TensorFlow) ? python.libraryPaths : QStringList()};
}

ProofTerms proofTermsOf(const Setup& setup)
{
    // What Addons' test prints about the CPU is the installed TensorFlow's, and flags may take a set back.
    const bool isCertain = !setup.checkout.is(Trait::Addons)
                           && !(setup[key::optFlags] + setup[key::bazelFlags]).join(' ').contains("-mno-")
                           && setup.profile.importedRc.isEmpty();
    QStringList sets = isCertain ? targetCpu(setup).sets : QStringList();
    sets.removeIf([&](const QString& id) { return judge(*findInstructionSet(id), setup).fit != Fit::Good; });
    const bool isAmd = setup.uses(Accelerator::Rocm);
    return {sets, isAmd || setup.uses(Accelerator::Cuda),
            !setup.machine.gpusOf(isAmd ? GpuVendor::Amd : GpuVendor::Nvidia).isEmpty()};
}

QMap<QString, QString> toolVersionsOf(const Setup& setup)
{
    const auto versionOf = [](const auto* tool) { return tool ? tool->version.toString() : QString(); };
    QMap<QString, QString> versions{
        {"bazel", setup.bazelVersion().toString()},
        {"python", versionOf(setup.python())},
        {"compiler", setup.localCompiler() ? setup.localCompiler()->title() : QString()},
        {"cuda", setup.uses(Accelerator::Cuda) ? setup.cudaVersion().toString() : QString()},
        {"cudnn", versionOf(setup.cudaLibrary(CudaLibraryKind::Cudnn))},
        {"rocm", versionOf(setup.rocm())},
        {"tensorflow", versionOf(setup.tensorFlow())},
        {"glibc", setup.platform().glibc.toString()}};
    versions.removeIf([](QMap<QString, QString>::iterator version) { return version->isEmpty(); });
    return versions;
}

} // namespace

Plan makePlan(const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    Plan plan{.title = checkout.is(Trait::Package) ? checkout.title() : fileNameOf(checkout.path),
              .checkout = checkout.path,
              .scratch = locations::scratch(checkout.path),
              .throttle = {setup[key::memoryLimit], setup[key::jobs], setup[key::pace], setup[key::temperatureLimit]},
              .diskReserve = setup[key::diskReserve],
              .delivery = {.folder = setup[key::output]},
              .tools = {setup[key::python], setup.machine.resolved(setup[key::compiler]), setup[key::bazel],
                        setup.machine.resolved(setup[key::cudaToolkit]),
                        setup.compiler() ? setup.compiler()->version : Version()},
              .toolVersions = toolVersionsOf(setup),
              .settings = setup.values(),
              .proof = proofTermsOf(setup),
              .compileScale = compileScaleOf(setup)};

    const Environment environment = buildEnvironment(setup, plan.scratch);
    plan.bazel = bazelLaunch(setup, environment);
    plan.tuning =
        BazelTuning::suiting(plan.throttle, setup.platform().cores, setup[key::eviction] && plan.bazel.canEvict());

    if (!checkout.project.rcFile.isEmpty())
        plan.steps.append(configureStep(setup));
    if (!setup[key::patches].isEmpty() || !checkout.appliedPatches.isEmpty())
        plan.steps.append({.kind = StepKind::Patch, .patches = setup[key::patches]});
    if (checkout.mayDownload || checkout.is(Trait::Package))
        plan.steps.append({StepKind::Fetch, {plan.bazel.fetchCommand(plan.tuning)}});
    plan.steps.append({StepKind::Build, {plan.bazel.buildCommand(plan.tuning)}});
    if (setup.buildsWheel()) {
        addWheelSteps(plan, setup, environment);
        plan.whyUnverified = whyUnverified(setup);
        if (plan.whyUnverified.isEmpty())
            plan.steps += verificationSteps(tryoutOf(setup, plan, environment));
    } else if (setup[key::targets].isEmpty() && checkout.is(Trait::TensorFlow)) {
        addLibrarySteps(plan, setup);
    }
    return plan;
}

} // namespace tfw
