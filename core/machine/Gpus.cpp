#include "core/machine/Gpus.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace tfw {
namespace {

/// A broken driver makes its tools hang.
constexpr std::chrono::seconds driverPatience{30};

QList<Gpu> gpusInRocminfo(const QString& output)
{
    QList<Gpu> gpus;
    for (const QString& agent : output.split(QRegularExpression(R"(\nAgent \d+)"))) {
        const QString target = capture(agent, R"(^\s*Name:\s+(gfx\w+))");
        const QString name = capture(agent, "Marketing Name:(.*)").trimmed();
        if (!target.isEmpty())
            gpus.append({GpuVendor::Amd, name.isEmpty() ? target : name, target});
    }
    return gpus;
}

} // namespace

NvidiaDriver probeNvidiaDriver(const Host& host)
{
    const QString tool = (host.findPrograms("nvidia-smi") + glob(host.path("/usr/lib/wsl/lib/nvidia-smi"))).value(0);
    if (tool.isEmpty())
        return {};
    const auto query = [&](const QString& fields) {
        return outputOf({tool, {"--query-gpu=" + fields, "--format=csv,noheader"}}, driverPatience);
    };
    auto table = query("name,driver_version,compute_cap");
    if (!table) // drivers before about 510 lack the last field
        table = query("name,driver_version");

    NvidiaDriver driver;
    for (const QString& line : table.value_or(QString()).split('\n')) {
        const QStringList fields = line.split(", ");
        const Version version = versionIn(fields.value(1));
        if (version.isNull())
            continue;
        driver.version = version;
        Gpu gpu{GpuVendor::Nvidia, fields.first(), versionIn(fields.value(2)).toString()};
        if (const Gpu* known = identifyGpu(GpuVendor::Nvidia, gpu.name); known && gpu.target.isEmpty())
            gpu.target = known->target;
        driver.gpus.append(gpu);
    }
    return driver;
}

QList<Gpu> probeAmdGpus(const Host& host)
{
    QList<Gpu> gpus;
    for (const int number : host.system()->amdGpuTargets()) {
        const QString target = "gfx" + QString::number(number / 10000) + QString::number(number / 100 % 100, 16)
                               + QString::number(number % 100, 16);
        gpus.append({GpuVendor::Amd, target, target});
    }
    const QString tool = (host.findPrograms("rocminfo") + glob(host.path("/opt/rocm*/bin/rocminfo"))).value(0);
    const QList<Gpu> named =
        tool.isEmpty() ? QList<Gpu>() : gpusInRocminfo(outputOf({tool}, driverPatience).value_or(QString()));
    return named.isEmpty() ? gpus : named;
}

} // namespace tfw
