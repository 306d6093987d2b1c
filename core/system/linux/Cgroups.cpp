#include "core/system/linux/Cgroups.h"

#include "core/system/linux/KernelFiles.h"
#include "core/system/linux/PlainPosix.h"

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace tfw::os {
namespace {

/// What a version of the hierarchy calls its files and their lines.
struct MemoryNames
{
    const char* limit;
    const char* usage;
    const char* activeCache;
    const char* inactiveCache;
    const char* mappedCache;
};
constexpr MemoryNames version1{.limit = "/memory.limit_in_bytes",
                               .usage = "/memory.usage_in_bytes",
                               .activeCache = "total_active_file",
                               .inactiveCache = "total_inactive_file",
                               .mappedCache = "total_mapped_file"};
constexpr MemoryNames version2{.limit = "/memory.max",
                               .usage = "/memory.current",
                               .activeCache = "active_file",
                               .inactiveCache = "inactive_file",
                               .mappedCache = "file_mapped"};

constexpr ByteCount unlimited = ByteCount(1) << 60;

/// At least `unlimited` for `max`, for version 1's stand-in for infinity, and where the file is absent.
ByteCount limitIn(const std::string& path)
{
    const std::string text = readLine(path);
    return !text.empty() && std::isdigit(static_cast<unsigned char>(text.front())) ? numberIn(text) : unlimited;
}

ByteCount droppableIn(const std::string& table, const MemoryNames& names)
{
    // A linker maps gigabytes that the kernel can drop; only program code has to stay.
    constexpr ByteCount mostCode = ByteCount(128) << 20;
    const ByteCount cache = fieldOf(table, names.activeCache) + fieldOf(table, names.inactiveCache);
    const ByteCount code = std::min({cache, fieldOf(table, names.mappedCache), mostCode});
    return cache - code + fieldOf(table, "slab_reclaimable");
}

} // namespace

Cgroups::Cgroups(const std::string& root)
    : m_memory(foldersOf(root, "memory"))
    , m_cpu(foldersOf(root, "cpu"))
{
}

std::vector<Cgroups::Folder> Cgroups::foldersOf(const std::string& root, const std::string& controller)
{
    std::vector<Folder> folders;
    if (isPlainPosix)
        return folders;
    // Each line is NUMBER:CONTROLLERS:PATH, and that of version 2 names no controllers.
    for (const std::string& line : splitAt('\n', readWhole(root + "/proc/self/cgroup"))) {
        const Strings fields = splitAt(':', line);
        if (fields.size() < 3)
            continue;
        const bool isUnified = fields[1].empty();
        if (!isUnified && std::ranges::count(splitAt(',', fields[1]), controller) == 0)
            continue;
        // In a container the lower folders may not exist: its own cgroup is then mounted as the root.
        std::filesystem::path folder = root + "/sys/fs/cgroup/" + fields[1];
        folders.push_back({folder, isUnified});
        const std::filesystem::path own = line.substr(fields[0].size() + fields[1].size() + 2);
        for (const std::filesystem::path& part : own.relative_path()) {
            folder /= part;
            folders.push_back({folder, isUnified});
        }
    }
    return folders;
}

std::optional<CgroupMemory> Cgroups::memory() const
{
    CgroupMemory tightest{.limit = unlimited, .free = unlimited};
    for (const auto& [folder, isUnified] : m_memory) {
        const MemoryNames& names = isUnified ? version2 : version1;
        ByteCount limit = limitIn(folder + names.limit);
        if (isUnified)
            limit = std::min(limit, limitIn(folder + "/memory.high"));
        if (limit >= unlimited)
            continue;
        const ByteCount usage = numberIn(readLine(folder + names.usage));
        const ByteCount droppable = droppableIn(Descriptor(folder + "/memory.stat").reread(16384), names);
        tightest.limit = std::min(tightest.limit, limit);
        tightest.free = std::min(tightest.free, limit - usage + droppable);
    }
    if (tightest.limit == unlimited)
        return std::nullopt;
    return tightest;
}

std::optional<int> Cgroups::cores() const
{
    std::optional<int> fewest;
    for (const auto& [folder, isUnified] : m_cpu) {
        Strings times = isUnified
                            ? splitAt(' ', readLine(folder + "/cpu.max"))
                            : Strings{readLine(folder + "/cpu.cfs_quota_us"), readLine(folder + "/cpu.cfs_period_us")};
        times.resize(2);
        const std::int64_t quota = numberIn(times[0]);
        const std::int64_t period = numberIn(times[1]);
        if (quota <= 0 || period <= 0)
            continue;
        const auto roundedUp = int((quota + period - 1) / period);
        fewest = std::min(roundedUp, fewest.value_or(roundedUp));
    }
    return fewest;
}

} // namespace tfw::os
