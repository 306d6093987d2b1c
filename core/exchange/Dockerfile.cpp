#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/exchange/Export.h"
#include "core/prepare/PythonEnvironment.h"
#include "core/profile/Option.h"
#include "core/recipe/MakePlan.h"

namespace tfw {

namespace {

/// The same choices, with the tools where the image has them.
Setup inContainer(Setup setup)
{
    const Python python = *setup.python();
    const QMap<QString, QString> places{
        {key::python.id(), "/opt/python/bin/python"},
        {key::pythonLib.id(), "/opt/python/lib/python" + minorOf(python.version).toString() + "/site-packages"},
        {key::compiler.id(), setup[key::useClang] ? QString("/usr/bin/clang") : QString("/usr/bin/gcc")},
        {key::bazel.id(), "/usr/local/bin/bazel"},
        {key::cudaToolkit.id(), "/usr/local/cuda"},
        {key::cudnnPath.id(), "/usr"},
        {key::cudaPaths.id(), "/usr/local/cuda,/usr"},
        {key::rocmPath.id(), "/opt/rocm"},
        {key::output.id(), "/wheels"},
        {key::buildPath.id(), "/opt/python/bin:" + systemPath}};
    const Version bazel = setup.checkout.wantedBazel.isNull() ? setup.bazelVersion() : setup.checkout.wantedBazel;
    for (auto&& [id, setting] : setup.settings.asKeyValueRange()) {
        if (places.contains(id))
            setting.value = places[id];
        else if (optionOf(id).isPath() || id == key::pythonPath.id() || id == key::libraryPath.id())
            setting.value.reset();
    }
    setup.machine.pythons = {{.path = setup[key::python], .version = python.version}};
    setup.machine.bazels = {{.path = setup[key::bazel], .version = bazel, .launcher = {setup[key::bazel]}}};
    setup.machine.places.clear();
    setup.machine.platform->home = "/root";
    setup.machine.platform->user = "root";
    setup.checkout.path = "/src";
    return setup;
}

QString baseImage(const Setup& setup)
{
    if (setup.uses(Accelerator::Rocm))
        return "rocm/dev-ubuntu-22.04:"
               + (setup.rocm() ? minorOf(setup.rocm()->version).toString() + "-complete" : QString("latest"));
    const QString ubuntu = setup.checkout.within("-2.3")    ? QString("18.04")
                           : setup.checkout.within("-2.13") ? QString("20.04")
                           : setup.checkout.within("-2.16") ? QString("22.04")
                                                            : QString("24.04");
    if (!setup.toolkit())
        return "ubuntu:" + ubuntu;
    const CudaLibrary* cudnn = setup.cudaLibrary(CudaLibraryKind::Cudnn);
    const int major = cudnn ? cudnn->version.majorVersion() : 9;
    return QString("nvidia/cuda:%1.0-cudnn%2-devel-ubuntu%3")
        .arg(setup.toolkit()->version.toString(), major >= 9 ? QString() : QString::number(major), ubuntu);
}

} // namespace

Result<QString> dockerfile(const Setup& setup)
{
    if (setup.checkout.is(Trait::Addons) || !setup.profile.importedRc.isEmpty() || !setup.python()
        || !setup.machine.platform)
        return fail(
            Tr::tr(
                "Addons and imported rc files name this machine's own folders, so they cannot go into a Dockerfile."),
            Tr::tr("Export a script instead."));
    const Setup boxed = inContainer(setup);
    Plan plan = makePlan(boxed);
    const QString own = std::exchange(plan.scratch, "/tmp/build");
    plan.bazel.launcher.environment["TMPDIR"] = plan.scratch;
    plan.delivery.main.replace(own, plan.scratch);
    plan.delivery.companions.replaceInStrings(own, plan.scratch);
    for (Step& step : plan.steps) {
        for (Command& command : step.commands) {
            command.arguments.replaceInStrings(own, plan.scratch);
            command.environment["TMPDIR"] = plan.scratch;
        }
    }
    const QString bazel = boxed.bazelVersion().toString();
    const QString machine =
        setup.platform().cpu.architecture == Architecture::Arm ? QString("arm64") : QString("x86_64");
    Setup bare = boxed;
    bare.machine.pythons.first().kind = PythonKind::Conda;
    bare.machine.pythons.first().hasHeaders = true;
    bare.machine.pythons.first().packages.insert("pip", {});
    const QString pip =
        planEnvironment(bare).value_or(EnvironmentPlan()).commandsText().trimmed().replace('\n', " && ");
    return buildScript(boxed, plan).map([&](const QString& script) {
        const QString end = "END_" + sha256Of(script.toUtf8()).left(8);
        return QStringList{"# syntax=docker/dockerfile:1",
                           "# Written by tfwizard. In the checkout: docker build --file THIS_FILE --output wheels .",
                           "ARG BASE=" + baseImage(setup),
                           "FROM ${BASE} AS build",
                           "RUN apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ca-certificates "
                           "curl g++ git patch patchelf rsync unzip xxd"
                               + (boxed[key::useClang] ? QString(" clang lld") : QString()),
                           "COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/",
                           "RUN micromamba create --yes --prefix /opt/python --channel conda-forge pip python="
                               + minorOf(boxed.python()->version).toString() + (pip.isEmpty() ? pip : " && " + pip),
                           QString("RUN cd /tmp && file=bazel-%1-linux-%2 && curl -fsSL --remote-name-all "
                                   "https://releases.bazel.build/%1/release/$file "
                                   "https://releases.bazel.build/%1/release/$file.sha256 \\\n"
                                   "    && sha256sum -c $file.sha256 && install $file /usr/local/bin/bazel")
                               .arg(bazel, machine),
                           "COPY . /src",
                           "RUN <<'" + end + '\'',
                           script + end,
                           QString(),
                           "FROM scratch",
                           "COPY --from=build /wheels /"}
                   .join('\n')
               + '\n';
    });
}

} // namespace tfw
