#include "core/system/System.h"
#include "core/system/darwin/DarwinProcess.h"
#include "core/system/darwin/Sysctl.h"

#include <array>
#include <libproc.h>
#include <mach/mach.h>
#include <sys/event.h>

namespace tfw {
namespace os {
namespace {

/// These are the kernel's pages. Under Rosetta, `hw.pagesize` tells of smaller ones.
ByteCount bytesInPages(std::uint64_t pages)
{
    static const ByteCount pageSize = sysctlValue<int>("vm.pagesize").value_or(0);
    return ByteCount(pages) * pageSize;
}

/// What can be had without compressing or swapping anything. host_statistics64() has the same counts, but after a few
/// calls it repeats its answer for the rest of the second.
ByteCount availableMemory()
{
    std::uint64_t pages = 0;
    // The pages of files include the speculative ones.
    for (const char* name : {"vm.page_free_count", "vm.page_pageable_external_count", "vm.page_purgeable_count"})
        pages += sysctlValue<std::uint32_t>(name).value_or(0);
    return bytesInPages(pages);
}

class DarwinSystem : public System
{
public:
    bool hasSubreapers() const override { return false; }

    std::set<pid_t> pids() const override
    {
        // Without a buffer it tells how many there are, with a few to spare.
        std::vector<pid_t> pids(2 * std::size_t(std::max(::proc_listallpids(nullptr, 0), 0)));
        const int count = ::proc_listallpids(pids.data(), int(pids.size() * sizeof(pid_t)));
        pids.resize(std::size_t(std::max(count, 0)));
        std::erase(pids, 0); // the kernel
        return {pids.begin(), pids.end()};
    }

    std::optional<pid_t> newestPid() const override { return std::nullopt; }
    std::unique_ptr<ProcessHandle> open(pid_t pid) override { return DarwinProcess::open(pid, m_exits); }
    const Descriptor& exits() const override { return m_exits; }

    void clearExits() override
    {
        std::array<struct kevent, 64> ended{};
        const timespec atOnce{};
        ::kevent(m_exits.number(), nullptr, 0, ended.data(), int(ended.size()), &atOnce);
    }

    SystemMemory memory() const override
    {
        const xsw_usage swap = sysctlValue<xsw_usage>("vm.swapusage").value_or(xsw_usage());
        return {.total = sysctlValue<ByteCount>("hw.memsize").value_or(0),
                .available = availableMemory(),
                .swapTotal = ByteCount(swap.xsu_total),
                .swapUsed = ByteCount(swap.xsu_used)};
    }

    std::optional<CgroupMemory> cgroup() const override { return std::nullopt; }

    KernelCounters counters() const override
    {
        static const host_t host = ::mach_host_self(); // each call adds a reference to the port
        vm_statistics64_data_t statistics{};
        mach_msg_type_number_t size = HOST_VM_INFO64_COUNT;
        ::host_statistics64(host, HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&statistics), &size);
        return {.pagesSwappedOut = bytesInPages(statistics.swapouts) / 4096};
    }

    std::optional<int> temperature() const override { return std::nullopt; }
    int cores() const override { return sysctlValue<int>("hw.activecpu").value_or(1); }
    std::string cpuDescription() const override { return {}; }
    std::vector<int> amdGpuTargets() const override { return {}; }
    bool lacksDefaultRoute() const override { return false; }

private:
    Descriptor m_exits{::kqueue()}; ///< No child inherits a kqueue.
};

} // namespace
} // namespace os

std::unique_ptr<System> makeSystem(const std::string& /*root*/)
{
    return std::make_unique<os::DarwinSystem>();
}

} // namespace tfw
