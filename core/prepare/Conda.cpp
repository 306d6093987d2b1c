#include "core/prepare/Conda.h"

#include "core/machine/Toolchain.h"
#include "core/prepare/Download.h"

#include <QRegularExpression>
#include <QSysInfo>

namespace tfw {
namespace {

/// As conda names it: `linux-64`, `osx-arm64`.
QString condaPlatform()
{
    const bool isMac = QSysInfo::kernelType() == "darwin";
    const QMap<QString, QString> processors{
        {"x86_64", "64"}, {"arm64", isMac ? QString("arm64") : QString("aarch64")}, {"power64", "ppc64le"}};
    return (isMac ? QString("osx-") : QString("linux-")) + processors.value(QSysInfo::currentCpuArchitecture());
}

} // namespace

Result<QString> condaOrMicromamba(const QString& installed, const Host& host, const Task& task)
{
    if (!installed.isEmpty())
        return installed;
    const QString variable = "TFWIZARD_MICROMAMBA_URL";
    const QString official =
        "https://github.com/mamba-org/micromamba-releases/releases/download/2.3.2-0/micromamba-" + condaPlatform();
    const ProgramDownload download{.title = "micromamba",
                                   .addresses = {QUrl(host.environment.value(variable, official))},
                                   .path = downloadedMicromamba(host),
                                   .mirrorVariable = variable};
    return download.fetch(host, task);
}

Command withInstallerSettings(Command command)
{
    const Environment launcher = launcherEnvironment();
    for (const QString& name : launcher.keys().filter(QRegularExpression("^(CONDA(?!_PREFIX)|MAMBA|UV_|XDG_)")))
        command.environment.insert(name, launcher[name]);
    return withInherited(command);
}

} // namespace tfw
