#include "core/recipe/Products.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/profile/Option.h"
#include "core/recipe/NativeRecipe.h"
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

} // namespace

ProductRecipe productRecipe(const Setup& setup, const ProductTerms& terms)
{
    if (setup.buildsWheel())
        return wheelRecipe(setup, terms);
    if (const NativeProduct* product = setup.nativeProduct())
        return nativeRecipe(*product, setup, terms);
    const QString events = terms.scratch + "/events.json";
    return {.targets = setup[key::targets], .steps = {DeliverOutputs{events, setup[key::output]}}, .events = events};
}

QString titleOf(Product product)
{
    return findBy(optionOf(key::product.id()).choices, &Choice::value, nameOf(product))->label;
}

} // namespace tfw
