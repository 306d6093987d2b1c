// What only Linux has a library for.

#include "core/system/Bus.h"
#include "core/system/ElfFile.h"

namespace tfw::os {

void notifyOverBus(const std::string& /*title*/, const std::string& /*text*/, bool /*isProblem*/) {}

std::any inhibitSleepOverBus(const std::string& /*reason*/)
{
    return {};
}

std::optional<ElfFile> readElfFile(int /*descriptor*/, const SectionReader& /*readSection*/)
{
    return std::nullopt;
}

} // namespace tfw::os
