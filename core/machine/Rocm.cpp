#include "core/machine/Rocm.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace tfw {
namespace {

Version versionFromHeader(const QString& root, const QStringList& headers, const QString& macroPrefix)
{
    for (const QString& name : headers) {
        const QString header = textOf(root + "/include/" + name);
        const auto part = [&](const char* macro) {
            return capture(header, "define " + macroPrefix + QLatin1StringView(macro) + R"(\s+(\d+))");
        };
        if (!part("MAJOR").isEmpty())
            return Version(part("MAJOR").toInt(), part("MINOR").toInt());
    }
    return {};
}

Version rocmVersion(const QString& root)
{
    const Version stated = versionIn(textOf(root + "/.info/version") + '\n' + textOf(root + "/.info/version-dev"));
    return stated.isNull() ? versionFromHeader(root, {"rocm-core/rocm_version.h", "rocm_version.h"}, "ROCM_VERSION_")
                           : stated;
}

bool hasHipcc(const QString& root)
{
    return isProgram(root + "/bin/hipcc") || isProgram(root + "/hip/bin/hipcc");
}

} // namespace

QStringList findRocms(const Host& host)
{
    QStringList roots = glob(host.path("/opt/rocm*")) << host.environment.value("ROCM_PATH") << host.path("/usr");
    roots.removeIf(
        [](const QString& root) { return root.isEmpty() || (!hasHipcc(root) && rocmVersion(root).isNull()); });
    return mapped(withoutAliases(roots), realPath);
}

Rocm probeRocm(const QString& root)
{
    Rocm rocm{.path = realPath(root), .version = rocmVersion(root)};
    if (rocm.version.isNull()) {
        // Distributions ship no version file; their HIP has ROCm's major and minor.
        rocm.missingParts.append(".info/version");
        rocm.version = versionFromHeader(root, {"hip/hip_version.h"}, "HIP_VERSION_");
    }
    if (rocm.version.isNull() && !hasHipcc(root))
        rocm.problem = Tr::tr("%1 holds no ROCm.").arg(root);
    if (!hasHipcc(root))
        rocm.missingParts.append("hipcc");
    for (const QString& name :
         QStringList{"libMIOpen.so", "librocblas.so", "librocfft.so", "libhiprand.so", "libhipsparse.so"}) {
        const QStringList folders{"/lib/", "/lib64/", "/lib/*-linux-gnu/", "/*/lib/"};
        if (std::ranges::all_of(folders, [&](const QString& folder) { return glob(root + folder + name).isEmpty(); }))
            rocm.missingParts.append(name);
    }
    return rocm;
}

} // namespace tfw
