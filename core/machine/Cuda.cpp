#include "core/machine/Cuda.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/machine/GpuCatalog.h"

#include <QFileInfo>

namespace tfw {
namespace {

QString findUnder(const QString& root, const QStringList& folders, const QString& name)
{
    for (const QString& folder : folders) {
        if (const QStringList found = glob(root + folder + '/' + name); !found.isEmpty())
            return found.first();
    }
    return {};
}

QString findHeader(const QString& root, const QString& name)
{
    return findUnder(root, {"/include", "/targets/*/include", "/include/*-linux-gnu", "/extras/CUPTI/include", ""},
                     name);
}

QString findLibrary(const QString& root, const QString& name)
{
    return findUnder(root, {"/lib64", "/lib", "/targets/*/lib", "/lib/*-linux-gnu", "/extras/CUPTI/lib64", ""}, name);
}

/// Follows a macro that is defined as another, as TensorRT 10 does.
std::optional<int> macroValue(const QString& header, QString name)
{
    for (int depth = 0; depth < 3 && !name.isEmpty(); ++depth) {
        name = capture(header, R"(^\s*#\s*define\s+)" + name + R"(\s+(\w+))");
        if (!name.isEmpty() && name.front().isDigit())
            return name.toInt();
    }
    return std::nullopt;
}

void readOwnLimits(CudaToolkit& toolkit)
{
    const QString config = textOf(findHeader(toolkit.path, "crt/host_config.h"));
    if (const int gcc = capture(config, R"(^#if __GNUC__ > (\d+))").toInt(); gcc > 0)
        toolkit.limits.newestGcc = Version(gcc);
    if (const int refused = capture(config, R"(__clang_major__ >= (\d+))").toInt(); refused > 0)
        toolkit.limits.newestClang = Version(refused - 1);
    const QString listed = outputOf({toolkit.path + "/bin/nvcc", {"--list-gpu-arch"}}).value_or(QString());
    auto capabilities = mapped(captureAll(listed, R"(^compute_(\d+)$)"), [](const QString& n) { return n.toInt(); });
    std::ranges::sort(capabilities);
    if (!capabilities.isEmpty())
        toolkit.limits.capabilities = capabilities;
}

QStringList missingPartsOf(const QString& root)
{
    QStringList missing;
    for (const QString& name :
         QStringList{"cuda.h", "cublas_api.h", "cupti.h", "cufft.h", "curand.h", "cusolver_common.h", "cusparse.h"}) {
        if (findHeader(root, name).isEmpty())
            missing.append(name);
    }
    for (const QString& name : QStringList{"libcudart.so", "libcublas.so", "libcupti.so"}) {
        if (findLibrary(root, name + '*').isEmpty())
            missing.append(name);
    }
    if (findUnder(root, {"/nvvm/libdevice", "/lib/nvidia-cuda-toolkit/libdevice", "/share/cuda"}, "libdevice*.bc")
            .isEmpty())
        missing.append("libdevice.10.bc");
    return missing;
}

} // namespace

CudaLimits cudaLimits(const Version& cuda)
{
    static const QList<CsvRow> table = csvTable("cuda-toolkits");
    CsvRow row = table.first();
    for (const CsvRow& candidate : table) {
        if (Version::fromString(candidate["cuda"]) <= minorOf(cuda))
            row = candidate;
    }
    const auto version = [&](const QString& column) { return Version::fromString(row[column]); };
    const Version compatible = version("linux_driver_minor_compat");
    CudaLimits limits{version("linux_driver"), compatible.isNull() ? version("linux_driver") : compatible,
                      version("max_gcc"), version("max_clang")};
    const VersionRange range{version("min_compute_capability"), version("max_compute_capability")};
    for (const KnownCapability& known : knownCapabilities()) {
        if (range.contains(capabilityVersion(known.number)) && known.cuda.contains(minorOf(cuda)))
            limits.capabilities.append(known.number);
    }
    return limits;
}

QStringList findCudaToolkits(const Host& host)
{
    QStringList roots = glob(host.path("/usr/local/cuda*")) + glob(host.path("/opt/cuda*")) + host.condaEnvironments();
    roots << host.path("/usr") << host.environment.value("CUDA_HOME") << host.environment.value("CUDA_PATH");
    for (const QString& nvcc : host.findPrograms("nvcc"))
        roots.append(parentOf(parentOf(realPath(nvcc))));
    roots.removeIf([](const QString& root) {
        return root.isEmpty() || !isProgram(root + "/bin/nvcc") || findHeader(root, "cuda.h").isEmpty();
    });
    return mapped(withoutAliases(roots), realPath);
}

CudaToolkit probeCudaToolkit(const QString& root)
{
    CudaToolkit toolkit{realPath(root)};
    const auto banner = outputOf({toolkit.path + "/bin/nvcc", {"--version"}});
    toolkit.version = versionIn(capture(banner.value_or(QString()), "release (.*)"));
    if (toolkit.version.isNull()) {
        toolkit.problem = Tr::tr("%1 holds no working bin/nvcc.").arg(root);
        return toolkit;
    }
    if (const auto number = macroValue(textOf(findHeader(toolkit.path, "cuda.h")), "CUDA_VERSION")) {
        const Version headers(*number / 1000, *number % 1000 / 10);
        if (headers != toolkit.version) {
            toolkit.problem = Tr::tr("%1 mixes nvcc %2 with the headers of CUDA %3.")
                                  .arg(root, toolkit.version.toString(), headers.toString());
        }
    }
    toolkit.searchRoots = {toolkit.path};
    if (QFileInfo::exists(toolkit.path + "/lib/nvidia-cuda-toolkit/libdevice"))
        toolkit.layout = CudaLayout::Debian;
    else if (QFileInfo::exists(toolkit.path + "/conda-meta"))
        toolkit.layout = CudaLayout::Conda;
    if (!QFileInfo::exists(toolkit.path + "/include/cuda.h"))
        toolkit.searchRoots += glob(toolkit.path + "/targets/*");
    toolkit.missingParts = missingPartsOf(toolkit.path);
    // CUDA 10.1 and 10.2 put cuBLAS under /usr.
    const QString usr = parentOf(parentOf(toolkit.path));
    if (toolkit.missingParts.contains("cublas_api.h") && !findHeader(usr, "cublas_api.h").isEmpty()) {
        toolkit.missingParts.removeIf([](const QString& part) { return part.contains("cublas"); });
        toolkit.searchRoots.append(usr);
    }
    toolkit.limits = cudaLimits(toolkit.version);
    readOwnLimits(toolkit);
    return toolkit;
}

QStringList findCudaLibraryRoots(const Host& host)
{
    QStringList roots = findCudaToolkits(host)
                        << host.path("/usr") << host.path("/usr/local") << host.condaEnvironments();
    for (const QString& base : {host.path("/usr/local/"), host.path("/opt/"), host.home + '/'})
        roots += glob(base + "cudnn*") + glob(base + "nccl*") + glob(base + "TensorRT*") + glob(base + "tensorrt*");
    return mapped(withoutAliases(roots), realPath);
}

QList<CudaLibrary> probeCudaLibraries(const QString& root)
{
    struct Signature
    {
        CudaLibraryKind kind;
        QStringList headers;
        QString macroPrefix;
        QString library;
    };
    static const QList<Signature> signatures{
        {CudaLibraryKind::Cudnn,
         {"cudnn_version.h", "cudnn_version_v*.h", "cudnn.h", "cudnn_v*.h"},
         "CUDNN_",
         "libcudnn"},
        {CudaLibraryKind::Nccl, {"nccl.h"}, "NCCL_", "libnccl"},
        {CudaLibraryKind::TensorRt, {"NvInferVersion.h", "NvInfer.h"}, "NV_TENSORRT_", "libnvinfer"},
    };
    QList<CudaLibrary> libraries;
    for (const Signature& signature : signatures) {
        for (const QString& name : signature.headers) {
            const QString header = textOf(findHeader(root, name));
            const auto major = macroValue(header, signature.macroPrefix + "MAJOR");
            if (major && !findLibrary(root, signature.library + ".so." + QString::number(*major) + '*').isEmpty()) {
                const Version version(*major, macroValue(header, signature.macroPrefix + "MINOR").value_or(0));
                libraries.append({realPath(root), signature.kind, version});
                break;
            }
        }
    }
    return libraries;
}

} // namespace tfw
