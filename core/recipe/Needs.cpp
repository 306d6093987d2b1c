#include "core/recipe/Needs.h"

#include "core/base/Tables.h"
#include "core/base/Tr.h"

namespace tfw {

QString Prerequisite::requirement() const
{
    return below.isNull() ? package : package + '<' + below.toString();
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
            needed.append({row["package"], Version::fromString(row["below"]), row["no_deps"] == "yes"});
    }
    return needed;
}

VersionRange supportedPythons(const Checkout& checkout)
{
    if (!checkout.hermeticPythons.isEmpty())
        return {checkout.hermeticPythons.first(), checkout.hermeticPythons.last()};
    return checkout.tested.version.isNull() ? checkout.project.python : checkout.tested.python;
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

Bytes diskNeedOf(const Setup& setup)
{
    const Bytes plain = setup.checkout.traits.workingSpace;
    if (!setup.checkout.is(Trait::TensorFlow))
        return plain;
    const Bytes release = setup.uses(Accelerator::Cpu) ? plain : plain * 2;
    return setup[key::buildType] == BuildType::Debug ? release * 4 : release;
}

} // namespace tfw
