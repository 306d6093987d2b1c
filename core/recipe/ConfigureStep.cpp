#include "core/recipe/ConfigureStep.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/recipe/RcLines.h"
#include "core/recipe/SteadyPython.h"

#include <QRegularExpression>

namespace tfw {
namespace {

void addMpiLinks(WriteFiles& step, const Setup& setup)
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

void addDebianCudaLinks(WriteFiles& step, const Setup& setup)
{
    const CudaToolkit* toolkit = setup.toolkit();
    if (!toolkit || toolkit->layout != CudaLayout::Debian || !setup.checkout.has(Trait::NeedsOneCudaFolder))
        return;
    const QString scattered = toolkit->path + "/lib/nvidia-cuda-toolkit";
    step.links.append({toolkitRootFor(setup) + "/bin", scattered + "/bin"});
    step.links.append({toolkitRootFor(setup) + "/nvvm/libdevice", scattered + "/libdevice"});
}

} // namespace

WriteFiles configureStep(const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    const QString rcFile = checkout.path + '/' + checkout.project.rcFile;
    WriteFiles step{.files = {{rcFile, rcFileText(setup)}}};
    addDebianCudaLinks(step, setup);
    if (!checkout.is(Trait::Configure))
        return step;
    step.files.append({checkout.path + "/tools/python_bin_path.sh",
                       "export PYTHON_BIN_PATH=" + doubleQuoted(setup[key::python], R"("\$`)")});
    if (!checkout.bazelrc.contains(checkout.project.rcFile)) // before 1.13 the checkout does not load it by itself
        step.files.append(
            {checkout.path + "/.bazelrc", checkout.bazelrc + "\nimport %workspace%/" + checkout.project.rcFile + '\n'});
    addMpiLinks(step, setup);
    addSteadyPython(step, setup);
    if (setup[key::ios] && setup.platform().cpu.system == OperatingSystem::MacOs) {
        for (const QString& file : checkout.appleFiles)
            step.links.append(
                {file.endsWith(".apple") ? parentOf(file) + "/BUILD" : checkout.path + '/' + fileNameOf(file), file});
    }
    return step;
}

} // namespace tfw
