#include "core/recipe/Image.h"

#include "core/profile/Option.h"

namespace tfw {
namespace {

QString baseImage(const Setup& setup)
{
    if (setup.uses(Accelerator::Rocm))
        return "rocm/dev-ubuntu-22.04:"
               + (setup.rocm() ? minorOf(setup.rocm()->version).toString() + "-complete" : QString("latest"));
    const QString ubuntu = setup.checkout.traits.ubuntu;
    if (!setup.toolkit())
        return "ubuntu:" + ubuntu;
    const CudaLibrary* cudnn = setup.cudaLibrary(CudaLibraryKind::Cudnn);
    const int major = cudnn ? cudnn->version.majorVersion() : 9;
    return QString("nvidia/cuda:%1.0-cudnn%2-devel-ubuntu%3")
        .arg(setup.toolkit()->version.toString(), major >= 9 ? QString() : QString::number(major), ubuntu);
}

void addGpuTools(Machine& machine, const Setup& setup)
{
    if (const CudaToolkit* toolkit = setup.toolkit()) {
        machine.cudaToolkits = {{.path = "/usr/local/cuda",
                                 .version = toolkit->version,
                                 .searchRoots = {"/usr/local/cuda", "/usr"},
                                 .limits = toolkit->limits}};
    }
    if (const CudaLibrary* cudnn = setup.cudaLibrary(CudaLibraryKind::Cudnn))
        machine.cudaLibraries = {{"/usr", CudaLibraryKind::Cudnn, cudnn->version}};
    if (const Rocm* rocm = setup.rocm())
        machine.rocms = {{.path = "/opt/rocm", .version = rocm->version}};
}

} // namespace

Image Image::equippedLike(const Setup& setup)
{
    // It is taken to run on hardware like this.
    Machine machine{.platform = setup.platform(), .gpus = setup.machine.gpus};
    machine.platform->user = "root";
    machine.platform->home = "/root";
    machine.platform->cacheFolder = "/tmp/tfwizard";

    const Version python = setup.python()->version;
    machine.pythons = {{.path = pythonPrefix + "/bin/python",
                        .kind = PythonKind::Conda,
                        .version = python,
                        .libraryPaths = {pythonPrefix + "/lib/python" + minorOf(python).toString() + "/site-packages"},
                        .hasHeaders = true,
                        .packages = {{"pip", {}}}}};
    machine.compilers = {setup[key::useClang]
                             ? Compiler{.path = "/usr/bin/clang", .kind = CompilerKind::Clang, .compilesCxx = true}
                             : Compiler{.path = "/usr/bin/gcc", .kind = CompilerKind::Gcc, .compilesCxx = true}};
    const Version wanted = setup.checkout.wantedBazel;
    machine.bazels = {{.path = bazel, .version = wanted.isNull() ? setup.bazelVersion() : wanted, .launcher = {bazel}}};
    addGpuTools(machine, setup);
    return {baseImage(setup), machine};
}

Profile Image::portableChoices(Profile profile)
{
    const QStringList searchPaths{key::pythonLib.id(), key::pythonPath.id(), key::libraryPath.id(),
                                  key::cudaPaths.id()};
    for (const Option& option : options()) {
        if (option.isPath() || searchPaths.contains(option.id))
            profile.unset(option.id);
    }
    std::ignore = profile.set(key::output.id(), output);
    std::ignore = profile.set(key::buildPath.id(), pythonPrefix + "/bin:" + systemPath);
    return profile;
}

} // namespace tfw
