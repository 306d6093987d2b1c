#include "core/recipe/RcLines.h"

namespace tfw {
namespace {

QString abiLine(const Checkout& checkout, const InstalledTensorFlow& installed)
{
    const QString flag = R"(build --cxxopt="-D_GLIBCXX_USE_CXX11_ABI=)";
    const bool isLikelyNew = traitsOf(tensorFlowProject(), installed.version).has(Trait::UsesCxx11Abi);
    const QString abi =
        QString::number(checkout.has(Trait::GuessesAbiFromVersion) ? int(isLikelyNew) : installed.cxx11Abi);
    return checkout.has(Trait::MisquotesAbiFlag) ? QString(flag + '"' + abi) : QString(flag + abi + '"');
}

/// The installed TensorFlow's, between C++14 and the newest that this Addons knows.
QString standardFor(const Checkout& checkout, const InstalledTensorFlow& installed)
{
    const int wanted = traitsOf(tensorFlowProject(), installed.version).cxxStandard;
    return "c++" + QString::number(std::clamp(wanted, 14, checkout.traits.cxxStandard));
}

void addAddonsCuda(RcLines& rc, const Setup& setup)
{
    rc.actionEnv("TF_NEED_CUDA", "1");
    const QString root = toolkitRootFor(setup);
    if (root != setup[key::cudaToolkit]) // the links to Debian's scattered toolkit come first
        rc.actionEnv("TF_CUDA_PATHS", root + ',' + setup[key::cudaToolkit]);
    if (!root.isEmpty())
        rc.actionEnv("CUDA_TOOLKIT_PATH", root);
    for (const auto option : {key::cudnnPath, key::cudaVersion, key::cudnnVersion})
        rc.actionEnvOf(setup, option.id());
    const QString container = setup.checkout.traits.containerToolchain;
    const QString repository = container.isEmpty() ? QString("local_config_cuda") : container;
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
    const QString standard = standardFor(checkout, installed);
    RcLines rc;
    rc.actionEnv("TF_HEADER_DIR", installed.headerFolder);
    rc.actionEnv("TF_SHARED_LIBRARY_DIR", installed.libraryFolder);
    rc.actionEnv("TF_SHARED_LIBRARY_NAME", installed.libraryName);
    rc.actionEnv("TF_CXX11_ABI_FLAG", QString::number(installed.cxx11Abi));
    if (checkout.has(Trait::WritesCxxStandard))
        rc.actionEnv("TF_CPLUSPLUS_VER", standard);
    rc.lines << "build --spawn_strategy=standalone"
             << "build --strategy=Genrule=standalone";
    if (checkout.has(Trait::WritesRemoteExecFlag))
        rc.add("build  --experimental_repo_remote_exec");
    rc.add("build -c opt");
    if (checkout.has(Trait::WritesAbiFlag))
        rc.add(abiLine(checkout, installed));
    if (checkout.has(Trait::WritesAvxFlag) && setup.platform().cpu.architecture == Architecture::X86)
        rc.add("build --copt=-mavx");
    if (checkout.has(Trait::WritesStandardFlag))
        rc.lines << "build --cxxopt=-std=" + standard << "build --host_cxxopt=-std=" + standard;
    if (setup.uses(Accelerator::Cuda))
        addAddonsCuda(rc, setup);
    return rc.lines;
}

} // namespace tfw
