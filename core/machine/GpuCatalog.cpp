#include "core/machine/GpuCatalog.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Text.h"

namespace tfw {
namespace {

/// Lower-case words without the brands that people leave out. `GTX1080Ti` reads as `gtx 1080 ti`.
QStringList cardWords(const QString& name)
{
    static const QStringList brands{"nvidia", "geforce", "tesla", "amd", "radeon", "instinct"};
    QStringList words = captureAll(name.toLower(), R"(((?:[gr]tx|rx|gt)(?=\d)|\d+(?=ti\b|super|xt)|[a-z0-9]+))");
    words.removeIf([](const QString& word) { return brands.contains(word); });
    return words;
}

bool containsAll(const QStringList& whole, const QStringList& part)
{
    return !part.isEmpty() && std::ranges::all_of(part, [&](const QString& word) { return whole.contains(word); });
}

} // namespace

int capabilityNumber(const QString& dotted)
{
    return QString(dotted).remove('.').toInt();
}

Version capabilityVersion(int number)
{
    return Version(number / 10, number % 10);
}

const QList<KnownCapability>& knownCapabilities()
{
    static const auto table = mapped(csvTable("capabilities"), [](const CsvRow& row) {
        return KnownCapability{capabilityNumber(row["capability"]), row["architecture"],
                               VersionRange::parse(row["cuda"]), row["first_clang"].toInt()};
    });
    return table;
}

const QList<Gpu>& gpuCatalog()
{
    static const auto table = mapped(csvTable("gpus"), [](const CsvRow& row) {
        return Gpu{enumFrom<GpuVendor>(row["vendor"]).value(), row["name"], row["target"], row["architecture"]};
    });
    return table;
}

const Gpu* identifyGpu(GpuVendor vendor, const QString& name)
{
    const QStringList given = cardWords(name);
    const Gpu* longest = nullptr;
    QList<const Gpu*> abbreviated;
    for (const Gpu& gpu : gpuCatalog()) {
        if (gpu.vendor != vendor)
            continue;
        const QStringList words = cardWords(gpu.name);
        if (containsAll(given, words) && (!longest || words.size() > cardWords(longest->name).size()))
            longest = &gpu;
        if (containsAll(words, given))
            abbreviated.append(&gpu);
    }
    if (longest || abbreviated.isEmpty())
        return longest;
    const bool agree =
        std::ranges::all_of(abbreviated, [&](const Gpu* gpu) { return gpu->target == abbreviated.first()->target; });
    return agree ? abbreviated.first() : nullptr;
}

QList<Gpu> searchGpus(GpuVendor vendor, const QString& query)
{
    const QStringList wanted = cardWords(query);
    QList<Gpu> found = gpuCatalog();
    found.removeIf([&](const Gpu& gpu) {
        const QString words = ' ' + cardWords(gpu.name).join(' ');
        return gpu.vendor != vendor || wanted.isEmpty()
               || !std::ranges::all_of(wanted, [&](const QString& word) { return words.contains(' ' + word); });
    });
    return found;
}

} // namespace tfw
