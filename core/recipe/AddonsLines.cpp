#include "core/recipe/RcLines.h"

namespace tfw {
namespace {

void addAbiFlag(RcLines& rc, const Checkout& checkout, const InstalledTensorFlow& installed)
{
    const QString flag = R"(build --cxxopt="-D_GLIBCXX_USE_CXX11_ABI=)";
    const QString abi = QString::number(installed.cxx11Abi);
    if (checkout.within("0.17"))
        rc.add(flag + QString::number(int(installed.version >= Version(2, 9))) + '"');
    else if (checkout.within("0.18-0.19"))
        rc.add(flag + '"' + abi);
    else if (checkout.within("0.20-"))
        rc.add(flag + abi + '"');
}

void addAddonsCuda(RcLines& rc, const Setup& setup)
{
    rc.actionEnv("TF_NEED_CUDA", "1");
    for (const auto option : {key::cudaToolkit, key::cudnnPath, key::cudaVersion, key::cudnnVersion})
        rc.actionEnvOf(setup, option.id());
    QString repository = "local_config_cuda";
    if (setup.checkout.within("0.17-0.19"))
        repository = "ubuntu20.04-gcc9_manylinux2014-cuda11.2-cudnn8.1-tensorrt7.2_config_cuda";
    else if (setup.checkout.within("0.20-"))
        repository = "ubuntu20.04-gcc9_manylinux2014-cuda11.8-cudnn8.6-tensorrt8.4_config_cuda";
    rc.lines << "test --config=cuda"
             << "build --config=cuda"
             << "build:cuda --define=using_cuda=true --define=using_cuda_nvcc=true"
             << "build:cuda --crosstool_top=@" + repository + "//crosstool:toolchain";
}

} // namespace

QStringList addonsLines(const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    const InstalledTensorFlow installed = setup.tensorFlow() ? *setup.tensorFlow() : InstalledTensorFlow();
    const QString standard =
        checkout.within("0.18-") && installed.version >= Version(2, 10) ? QString("c++17") : QString("c++14");
    RcLines rc;
    rc.actionEnv("TF_HEADER_DIR", installed.headerFolder);
    rc.actionEnv("TF_SHARED_LIBRARY_DIR", installed.libraryFolder);
    rc.actionEnv("TF_SHARED_LIBRARY_NAME", installed.libraryName);
    rc.actionEnv("TF_CXX11_ABI_FLAG", QString::number(installed.cxx11Abi));
    if (checkout.within("0.18-"))
        rc.actionEnv("TF_CPLUSPLUS_VER", standard);
    rc.lines << "build --spawn_strategy=standalone"
             << "build --strategy=Genrule=standalone";
    if (checkout.within("0.17-"))
        rc.add("build  --experimental_repo_remote_exec");
    rc.add("build -c opt");
    addAbiFlag(rc, checkout, installed);
    if (checkout.within("0.12-") && setup.platform().cpu.architecture == Architecture::X86)
        rc.add("build --copt=-mavx");
    if (checkout.within("0.13-"))
        rc.lines << "build --cxxopt=-std=" + standard << "build --host_cxxopt=-std=" + standard;
    if (setup.uses(Accelerator::Cuda))
        addAddonsCuda(rc, setup);
    return rc.lines;
}

} // namespace tfw
