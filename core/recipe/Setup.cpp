#include "core/recipe/Setup.h"

#include "core/base/Lists.h"
#include "core/profile/RcImport.h"

namespace tfw {

QMap<QString, QString> Setup::values() const
{
    QMap<QString, QString> all;
    for (const auto& [id, setting] : settings.asKeyValueRange()) {
        if (setting.value)
            all.insert(id, *setting.value);
    }
    if (!profile.importedRc.isEmpty())
        all.insert(importedRcKey, foreignLines(profile.importedRc).join('\n'));
    return all;
}

Product Setup::product() const
{
    return checkout.is(Trait::Package) && (*this)[key::targets].isEmpty() ? (*this)[key::product] : Product::Targets;
}

const NativeProduct* Setup::nativeProduct() const
{
    return findBy(checkout.nativeProducts, &NativeProduct::product, nameOf(product()));
}

QString Setup::crossConfig() const
{
    const QString chosen = (*this)[key::litePlatform];
    return chosen == "this" ? QString() : chosen;
}

bool Setup::usesLocalCompiler() const
{
    return applies(key::compiler) && !(*this)[key::hermeticCompiler] && !(*this)[key::downloadClang];
}

const Python* Setup::python() const
{
    return findBy(machine.pythons, &Python::path, (*this)[key::python]);
}

const InstalledTensorFlow* Setup::tensorFlow() const
{
    return findBy(machine.tensorFlows, &InstalledTensorFlow::python, (*this)[key::python]);
}

const Compiler* Setup::compiler() const
{
    return findBy(machine.compilers, &Compiler::path, machine.resolved((*this)[key::compiler]));
}

const Bazel* Setup::bazel() const
{
    return findBy(machine.bazels, &Bazel::path, (*this)[key::bazel]);
}

const CudaToolkit* Setup::toolkit() const
{
    return findBy(machine.cudaToolkits, &CudaToolkit::path, machine.resolved((*this)[key::cudaToolkit]));
}

const Rocm* Setup::rocm() const
{
    return findBy(machine.rocms, &Rocm::path, machine.resolved((*this)[key::rocmPath]));
}

const Sdk* Setup::sdk(Key<QString> key) const
{
    return findBy(machine.sdks, &Sdk::path, (*this)[key]);
}

const CudaLibrary* Setup::cudaLibrary(CudaLibraryKind kind) const
{
    constexpr std::array folderKeys{key::cudnnPath, key::ncclPath, key::tensorrtPath};
    const QString own = (*this)[folderKeys.at(std::size_t(kind))];
    QStringList roots = own.isEmpty() ? (*this)[key::cudaPaths] : QStringList{own};
    if (roots.isEmpty() && followsUpstream())
        roots = {(*this)[key::cudaToolkit], "/usr"};
    for (const QString& root : std::as_const(roots)) {
        for (const CudaLibrary& library : machine.cudaLibraries) {
            // Addons names the library folder rather than the root.
            const QString folder = machine.resolved(root);
            if (library.kind == kind && (folder == library.path || folder.startsWith(library.path + "/lib")))
                return &library;
        }
    }
    return nullptr;
}

Version Setup::cudaVersion() const
{
    if (checkout.hasHermeticCuda())
        return minorOf(versionIn((*this)[key::hermeticCudaVersion] + ' ' + checkout.hermeticCuda.preset + ' '
                                 + checkout.tested.cuda.toString()));
    return toolkit() ? toolkit()->version : Version();
}

CudaLimits Setup::cudaLimits() const
{
    if (toolkit())
        return toolkit()->limits;
    return cudaVersion().isNull() ? CudaLimits() : tfw::cudaLimits(cudaVersion());
}

Version Setup::bazelVersion() const
{
    if (bazel() && !bazel()->version.isNull())
        return bazel()->version;
    return checkout.wantedBazel.isNull() ? Version(6, 5, 0) : checkout.wantedBazel;
}

QString Setup::bazelRoot() const
{
    if (!checkout.outputBase.isEmpty())
        return checkout.outputBase;
    if (QString chosen = (*this)[key::bazelRoot]; !chosen.isEmpty())
        return chosen;
    return checkout.outputUserRoot.isEmpty() ? platform().home + "/.cache/bazel/_bazel_" + platform().user
                                             : checkout.outputUserRoot;
}

bool Setup::reaches(const QString& helper) const
{
    return std::ranges::any_of((*this)[key::buildPath].split(':'),
                               [&](const QString& folder) { return machine.helpers.contains(folder + '/' + helper); });
}

} // namespace tfw
