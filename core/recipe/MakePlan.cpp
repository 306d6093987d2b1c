#include "core/recipe/MakePlan.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Text.h"
#include "core/recipe/ConfigureStep.h"
#include "core/recipe/Defects.h"
#include "core/recipe/Forecast.h"
#include "core/recipe/Optimization.h"
#include "core/recipe/Products.h"
#include "core/recipe/RcLines.h"
#include "core/recipe/Verdicts.h"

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
        if (setup.checkout.has(Trait::UsesHcc))
            environment.insert({{"HCC_HOME", rocm + "/hcc"}, {"HIP_PATH", rocm + "/hip"}});
    }
    return environment;
}

BazelLaunch bazelLaunch(const Setup& setup, const Environment& environment, const QStringList& targets)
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
    launch.arguments << "--" << targets;
    return launch;
}

ProofTerms proofTermsOf(const Setup& setup)
{
    // What Addons' test prints about the CPU is the installed TensorFlow's, and flags may take a set back.
    const bool isCertain = !setup.checkout.has(Trait::ExtendsInstalledTensorFlow)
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

Tools toolsOf(const Setup& setup)
{
    return {.python = setup[key::python],
            .compiler = setup.machine.resolved(setup[key::compiler]),
            .bazel = setup[key::bazel],
            .cudaToolkit = setup.machine.resolved(setup[key::cudaToolkit]),
            .compilerVersion = setup.compiler() ? setup.compiler()->version : Version()};
}

QMap<QString, QStringList> toolchainsOf(const Setup& setup)
{
    QStringList used = setup[key::buildPath].split(':');
    used << setup[key::python] << setup[key::bazel] << setup[key::cudaToolkit] << setup[key::cudnnPath];
    if (!setup.oldestGlibc().isNull())
        used << setup.machine.helpers.filter("/auditwheel").value(0);
    QMap<QString, QStringList> packages;
    for (const QString& path : std::as_const(used)) {
        if (const Toolchain* toolchain = setup.machine.toolchainOf(path))
            packages[toolchain->name()] = toolchain->packages;
    }
    return packages;
}

QList<Step> stepsFor(const Setup& setup, const Plan& plan)
{
    const Checkout& checkout = setup.checkout;
    QList<Step> steps;
    if (!checkout.project.rcFile.isEmpty())
        steps.append(configureStep(setup));
    if (plan.goal == Goal::Configure)
        return steps;
    const ApplyPatches patching{
        .checkout = checkout.path, .patches = setup[key::patches], .cures = curePatchesOf(setup)};
    if (!patching.patches.isEmpty() || !patching.cures.isEmpty() || !checkout.appliedPatches.isEmpty())
        steps.append(patching);

    const Environment environment = buildEnvironment(setup, plan.scratch);
    const ProductRecipe product = productRecipe(setup, {plan.scratch, environment, plan.target});
    const BazelLaunch launch = bazelLaunch(setup, environment, product.targets);
    const bool evicts = setup[key::eviction] && launch.canEvict();
    const auto bazel = [&](Stage stage) {
        return RunBazel{.stage = stage,
                        .launch = launch,
                        .tuning = BazelTuning::suiting(plan.throttle, setup.platform().cores, evicts),
                        .distdir = setup[key::distdir]};
    };
    if (plan.goal == Goal::Fetch || checkout.mayDownload || checkout.is(Trait::Package))
        steps.append(bazel(Stage::Fetch));
    if (plan.goal == Goal::Fetch)
        return steps;
    return steps << bazel(Stage::Build) << product.steps;
}

QString planTitle(const Setup& setup)
{
    if (!setup.checkout.is(Trait::Package))
        return fileNameOf(setup.checkout.path);
    const QStringList targets = setup[key::targets];
    return setup.checkout.title() + (targets.isEmpty() ? QString() : ", " + abridged(targets.join(' '), 60));
}

} // namespace

Plan makePlan(const Setup& setup, Goal goal)
{
    const Checkout& checkout = setup.checkout;
    Plan plan{.title = planTitle(setup),
              .goal = goal,
              .checkout = checkout.path,
              .scratch = locations::scratch(checkout.path, setup.platform().cacheFolder),
              .throttle = {.memoryLimit = setup[key::memoryLimit],
                           .jobs = setup[key::jobs],
                           .pace = setup[key::pace],
                           .temperatureLimit = setup[key::temperatureLimit]},
              .diskReserve = setup[key::diskReserve],
              .compileScale = compileScaleOf(setup),
              .tools = toolsOf(setup),
              .toolchains = toolchainsOf(setup),
              .toolVersions = toolVersionsOf(setup),
              .settings = setup.values(),
              .target = proofTermsOf(setup)};
    plan.steps = stepsFor(setup, plan);
    return plan;
}

} // namespace tfw
