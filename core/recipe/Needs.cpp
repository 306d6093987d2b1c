#include "core/recipe/Needs.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Tr.h"

namespace tfw {

namespace {

QString pinOf(const QString& package, const Checkout& checkout)
{
    const Requirement* own = findBy(checkout.requirements, &Requirement::name, package);
    return own ? capture(own->text, R"(\A[\w.-]+\s*([<>=!~][^;]*)\z)").remove(' ') : QString();
}

} // namespace

QString Prerequisite::requirement() const
{
    QStringList limits = pin.split(',', Qt::SkipEmptyParts);
    if (!below.isNull() && Requirement{package, pin}.admits(below))
        limits.append('<' + below.toString());
    return package + limits.join(',');
}

bool Prerequisite::isMetBy(const Python& python) const
{
    return python.packages.contains(package)
           && (below.isNull() || python.packages[package].normalized() < below.normalized());
}

QList<Prerequisite> prerequisitesOf(const Checkout& checkout)
{
    static const QList<CsvRow> table = csvTable("python-packages");
    QList<Prerequisite> needed;
    for (const CsvRow& row : table) {
        if (checkout.is(traitNamed(row["trait"])) && checkout.within(row["releases"]))
            needed.append({.package = row["package"],
                           .below = Version::fromString(row["below"]),
                           .withoutDependencies = row["no_deps"] == "yes",
                           .pin = pinOf(row["package"], checkout)});
    }
    return needed;
}

VersionRange supportedPythons(const Checkout& checkout)
{
    if (!checkout.hermeticPythons.isEmpty())
        return {checkout.hermeticPythons.first(), checkout.hermeticPythons.last()};
    return checkout.tested.version.isNull() ? checkout.project.python : checkout.tested.python;
}

Version wantedPython(const Checkout& checkout)
{
    const VersionRange supported = supportedPythons(checkout);
    return supported.last.isNull() ? Version(3, 11) : supported.last;
}

QString testedCompiler(const Checkout& checkout)
{
    return (checkout.tested.usesClang ? QString("Clang ") : QString("GCC "))
           + QString::number(checkout.tested.compiler.majorVersion());
}

QString needsOf(const Checkout& checkout)
{
    QStringList needs;
    const QString bazel =
        checkout.wantedBazel.isNull() ? checkout.acceptedBazel.toText() : checkout.wantedBazel.toString();
    if (!bazel.isEmpty())
        needs.append("Bazel " + bazel);
    if (const QString python = supportedPythons(checkout).toText(); !python.isEmpty())
        needs.append("Python " + python);
    if (!checkout.tested.compiler.isNull())
        needs.append(testedCompiler(checkout));
    if (!checkout.tested.tensorFlow.isNull())
        needs.append("TensorFlow " + checkout.tested.tensorFlow.toString());
    if (!checkout.tested.cuda.isNull())
        needs.append(Tr::tr("and on NVIDIA GPUs CUDA %1 with cuDNN %2")
                         .arg(checkout.tested.cuda.toString(), checkout.tested.cudnn.toString()));
    return needs.isEmpty() ? QString() : Tr::tr("It is made for %1.").arg(needs.join(", "));
}

bool linksWithLld(const Setup& setup)
{
    const bool isCudaWithClang =
        setup.uses(Accelerator::Cuda) && setup.checkout.hasHermeticCuda() && setup[key::useClang];
    const bool isRocmWithClang = setup.uses(Accelerator::Rocm) && setup.checkout.has(Trait::RocmNeedsClang);
    return setup.usesLocalCompiler() && (isCudaWithClang || isRocmWithClang);
}

Bytes diskNeedOf(const Setup& setup)
{
    const Bytes plain = setup.checkout.traits.workingSpace;
    if (!setup.checkout.is(Trait::TensorFlow))
        return plain;
    if (setup.buildsLite())
        return 2_GiB;
    const Bytes release = setup.uses(Accelerator::Cpu) ? plain : plain * 2;
    return setup[key::buildType] == BuildType::Debug ? release * 4 : release;
}

} // namespace tfw
