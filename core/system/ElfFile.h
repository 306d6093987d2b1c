#pragma once

#include "core/system/Strings.h"

#include <functional>
#include <optional>

namespace tfw::os {

struct ElfFile
{
    std::string architecture{}; ///< As `uname -m` names it; empty for a rare one.
    Strings libraries{};        ///< Those that it needs.
    Strings symbolVersions{};   ///< Those that it needs, such as `GLIBC_2.34`.
};

/// The bytes last only for the call.
using SectionReader = std::function<void(std::string_view name, std::string_view bytes)>;

/// Empty if the file is none, and on a system whose own programs have another format.
std::optional<ElfFile> readElfFile(int descriptor, const SectionReader& readSection);

} // namespace tfw::os
