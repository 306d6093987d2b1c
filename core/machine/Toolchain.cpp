#include "core/machine/Toolchain.h"

#include "core/base/Files.h"

namespace tfw {

QString toolchainsFolder(const Host& host)
{
    return realPath(host.cacheHome()) + "/tfwizard/toolchains";
}

QList<Toolchain> findToolchains(const Host& host)
{
    QList<Toolchain> whole;
    for (const QString& path : glob(toolchainsFolder(host) + "/*")) {
        Toolchain toolchain{.path = path};
        toolchain.packages = textOf(toolchain.recordFile()).split('\n', Qt::SkipEmptyParts);
        if (!toolchain.packages.isEmpty())
            whole.append(toolchain);
    }
    return whole;
}

QString downloadedMicromamba(const Host& host)
{
    return host.cacheHome() + "/tfwizard/micromamba/micromamba";
}

} // namespace tfw
