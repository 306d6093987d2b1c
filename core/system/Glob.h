#pragma once

#include "core/system/Strings.h"

namespace tfw::os {

/// The paths that match a shell's pattern, in the order of their bytes. A backslash makes the next character plain.
Strings glob(const std::string& pattern);

/// The pattern that matches just `path`.
std::string globEscaped(std::string_view path);

} // namespace tfw::os
