#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Reading and writing the files under /proc and /sys.
namespace tfw::os {

/// All of it; empty on failure.
std::string readWhole(const std::string& path);
/// Without its line break; empty on failure.
std::string readLine(const std::string& path);
/// Does nothing if the kernel refuses. It is safe between fork and exec.
void writeValue(const char* path, std::string_view value);

/// The number that `text` starts with; 0 if there is none.
std::int64_t numberIn(const std::string& text);
/// The number after `name` at the start of a line; 0 when absent.
std::int64_t fieldOf(const std::string& table, std::string_view name);

} // namespace tfw::os
