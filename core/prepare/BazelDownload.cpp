#include "core/prepare/BazelDownload.h"

#include "core/machine/Bazel.h"
#include "core/prepare/Download.h"

#include <QSysInfo>

namespace tfw {

QList<QUrl> bazelAddresses(const Version& version, const Host& host)
{
    const QString number = Version(version.majorVersion(), version.minorVersion(), version.microVersion()).toString();
    const QString system = QSysInfo::kernelType();
    const QString machine = QSysInfo::currentCpuArchitecture();
    const QString file = QString("bazel-%1-%2-%3").arg(number, system, machine);
    if (QString format = host.environment.value("BAZELISK_FORMAT_URL"); !format.isEmpty())
        return {QUrl(format.replace("%%", "\n")
                         .replace("%v", number)
                         .replace("%o", system)
                         .replace("%m", machine)
                         .remove("%e")
                         .replace('\n', '%'))};
    if (const QString base = host.environment.value("BAZELISK_BASE_URL"); !base.isEmpty())
        return {QUrl((base.endsWith('/') ? base : base + '/') + number + '/' + file)};
    return {QUrl("https://releases.bazel.build/" + number + "/release/" + file),
            QUrl("https://github.com/bazelbuild/bazel/releases/download/" + number + '/' + file)};
}

Result<QString> downloadBazel(const Version& version, const Host& host, const Task& task,
                              std::chrono::milliseconds patience)
{
    const ProgramDownload download{.title = "Bazel " + version.toString(),
                                   .addresses = bazelAddresses(version, host),
                                   .path = downloadedBazels(host) + '/' + version.toString() + "/bazel",
                                   .mirrorVariable = "BAZELISK_BASE_URL",
                                   .patience = patience};
    return download.fetch(host, task);
}

} // namespace tfw
