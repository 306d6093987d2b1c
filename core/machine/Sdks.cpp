#include "core/machine/Sdks.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

namespace tfw {

Sdk probeSdk(const QString& root)
{
    const auto last = [&](const QString& pattern) {
        const QStringList found = glob(root + pattern);
        return fileNameOf(found.value(found.size() - 1));
    };
    return {.path = root,
            .ndkRevision = capture(textOf(root + "/source.properties"), R"(Pkg\.Revision\s*=\s*(\d+))"),
            .newestAndroidApi = last("/platforms/*").remove("android-"),
            .newestBuildTools = last("/build-tools/*"),
            .mpiLibrary = glob(root + "/lib*/libmpi.so").value(0),
            .isOpenMpi = !glob(root + "/include/mpi_portable_platform.h").isEmpty()};
}

} // namespace tfw
