#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/exchange/Export.h"
#include "core/prepare/PythonEnvironment.h"
#include "core/recipe/BuildRequest.h"
#include "core/recipe/MakePlan.h"

namespace tfw {

namespace {

/// The lines that put into the base image what `setup` expects there.
QStringList equipping(const Setup& setup)
{
    QString packages = "ca-certificates curl g++ git patch patchelf rsync unzip xxd";
    if (setup[key::useClang])
        packages += " clang lld";
    QStringList python{QString("micromamba create --yes --prefix %1 --channel conda-forge pip python=%2")
                           .arg(Image::pythonPrefix, minorOf(setup.python()->version).toString())};
    python += planEnvironment(setup).value_or(EnvironmentPlan()).commandsText().split('\n', Qt::SkipEmptyParts);
    const bool isArm = setup.platform().cpu.architecture == Architecture::Arm;
    return {"RUN apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y " + packages,
            "COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/", "RUN " + python.join(" && "),
            QString("RUN cd /tmp && file=bazel-%1-linux-%2 && curl -fsSL --remote-name-all "
                    "https://releases.bazel.build/%1/release/$file "
                    "https://releases.bazel.build/%1/release/$file.sha256 \\\n"
                    "    && sha256sum -c $file.sha256 && install $file %3")
                .arg(setup.bazelVersion().toString(), isArm ? QString("arm64") : QString("x86_64"), Image::bazel)};
}

QString dockerfileText(const Image& image, const Setup& setup, const QString& script)
{
    const QString end = "END_" + sha256Of(script.toUtf8()).left(8);
    QStringList lines{"# syntax=docker/dockerfile:1",
                      "# Written by tfwizard. In the checkout: docker build --file THIS_FILE --output wheels .",
                      "ARG BASE=" + image.base, "FROM ${BASE} AS build"};
    lines << equipping(setup) << "COPY . " + Image::checkout << "RUN <<'" + end + '\'' << script + end;
    lines << QString() << "FROM scratch"
          << "COPY --from=build " + Image::output + " /";
    return lines.join('\n') + '\n';
}

} // namespace

Result<QString> dockerfile(const Setup& setup)
{
    if (setup.checkout.has(Trait::ExtendsInstalledTensorFlow) || !setup.profile.importedRc.isEmpty() || !setup.python()
        || !setup.machine.platform)
        return fail(
            Tr::tr(
                "Addons and imported rc files name this machine's own folders, so they cannot go into a Dockerfile."),
            Tr::tr("Export a script instead."));
    const Image image = Image::equippedLike(setup);
    BuildRequest request{.profile = setup.profile, .host = image};
    std::ignore = request.profile.setSource(setup.checkout.path);
    return survey(request).and_then([&](const Setup& inImage) {
        return buildScript(makePlan(inImage, request.goal)).map([&](const QString& script) {
            return dockerfileText(image, inImage, script);
        });
    });
}

} // namespace tfw
