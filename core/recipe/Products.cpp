#include "core/recipe/Products.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/recipe/Optimization.h"
#include "core/recipe/VerificationSteps.h"

#include <QRegularExpression>

namespace tfw {
namespace {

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

Tryout tryoutOf(const Setup& setup, const ProductTerms& terms)
{
    const Checkout& checkout = setup.checkout;
    const Python python = setup.python() ? *setup.python() : Python{setup[key::python]};
    return {.python = python,
            .scratch = terms.scratch,
            .environment = terms.environment,
            .smokeTest = checkout.project.smokeTest,
            .traits = checkout.traits,
            .wheelFolder = setup[key::output],
            .terms = terms.target,
            .hasCudaExtra = setup.uses(Accelerator::Cuda) && checkout.hasHermeticCuda() && terms.target.hasGpu};
}

QStringList packagingArguments(const QString& folder, const QString& name, const Project& project)
{
    if (name == "tensorflow_rocm")
        return {folder, "--rocm"};
    if (name != project.wheelName)
        return {folder, "--project_name", name};
    return {folder};
}

TagWheel tagging(const Setup& setup, const ProductTerms& terms)
{
    const QString program = setup.machine.helpers.filter("/auditwheel").value(0, "auditwheel");
    const QString folder = terms.scratch + "/tagged";
    const QString tag = QString("manylinux_2_%1_%2")
                            .arg(setup.oldestGlibc().minorVersion())
                            .arg(nameOf(setup.platform().cpu.architecture));
    Command audit{.program = program,
                  .arguments = {"repair", "--plat", tag, "--only-plat", "--wheel-dir", folder},
                  .environment = terms.environment,
                  .folder = terms.scratch};
    audit.environment["PATH"].prepend(parentOf(program) + ':'); // for its patchelf
    audit.environment.remove("PYTHONPATH");
    for (const QString& library : QStringList{"libtensorflow*", "libcuda.so*"}) // the wheel or the driver has these
        audit.arguments << "--exclude" << library;
    audit.arguments << resultPlaceholder;
    return {audit, {.main = folder + "/*.whl", .folder = setup[key::output], .whyUnverified = whyUnverified(setup)}};
}

ProductRecipe wheelRecipe(const Setup& setup, const ProductTerms& terms)
{
    const Checkout& checkout = setup.checkout;
    const QString name = setup.applies(key::wheelName) ? setup[key::wheelName] : checkout.project.wheelName;
    const QString built = checkout.path + "/bazel-bin/";
    ProductRecipe recipe{.targets = {checkout.packaging.target}};

    QString folder = built + checkout.packaging.wheelFolder;
    QString pythonTag;
    if (!checkout.packaging.script.isEmpty()) {
        folder = terms.scratch + "/wheels";
        const Command script{.program = built + checkout.packaging.script,
                             .arguments = packagingArguments(folder, name, checkout.project),
                             .environment = terms.environment,
                             .folder = checkout.path};
        recipe.steps.append(RunCommands{Stage::Package, {script}});
    } else if (setup.python()) { // that folder may hold wheels of earlier builds
        pythonTag = "-cp" + minorOf(setup.python()->version).toString().remove('.') + "-*";
    }

    const bool isTagged = !setup.oldestGlibc().isNull();
    DeliverFiles delivery{.main = folder + "/*" + pythonTag + ".whl",
                          .folder = setup[key::output],
                          .whyUnverified = isTagged ? QString() : whyUnverified(setup)};
    if (checkout.has(Trait::BuildsItsRequirements)) {
        delivery.main = folder + '/' + QString(name).replace(QRegularExpression("[-_.]+"), "*") + "-*-cp*.whl";
        delivery.companions = {folder + "/*-any.whl"};
    }
    recipe.steps.append(delivery);
    if (isTagged)
        recipe.steps.append(tagging(setup, terms));
    if (whyUnverified(setup).isEmpty())
        recipe.steps += verificationSteps(tryoutOf(setup, terms));
    return recipe;
}

ProductRecipe archiveRecipe(const Setup& setup)
{
    const QString archive = setup.checkout.path + "/bazel-bin/tensorflow/tools/lib_package/libtensorflow.tar.gz";
    return {.targets = {"//tensorflow/tools/lib_package:libtensorflow"},
            .steps = {DeliverFiles{.main = archive, .folder = setup[key::output]}}};
}

ProductRecipe libraryRecipe(const Setup& setup, const QString& name)
{
    const QString suffix = setup.platform().cpu.system == OperatingSystem::MacOs ? QString(".dylib") : QString(".so");
    const QString built = setup.checkout.path + "/bazel-bin/tensorflow/";
    const DeliverFiles delivery{
        .main = built + name + suffix,
        .companions = {built + name + suffix + ".*", built + "libtensorflow_framework.*", built + "include"},
        .folder = setup[key::output]};
    return {.targets = {"//tensorflow:" + name + suffix, "//tensorflow:libtensorflow_framework" + suffix,
                        "//tensorflow:install_headers"},
            .steps = {delivery}};
}

} // namespace

ProductRecipe productRecipe(const Setup& setup, const ProductTerms& terms)
{
    if (!setup[key::targets].isEmpty() || !setup.checkout.is(Trait::Package))
        return {.targets = setup[key::targets]};
    switch (setup[key::product]) {
    case Product::Wheel: return wheelRecipe(setup, terms);
    case Product::CLibrary:
        return setup.checkout.hasCLibraryArchive ? archiveRecipe(setup) : libraryRecipe(setup, "libtensorflow");
    case Product::CppLibrary: return libraryRecipe(setup, "libtensorflow_cc");
    }
    return {};
}

} // namespace tfw
