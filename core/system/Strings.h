#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tfw {

/// A command line, an environment or the fields of a line.
using Strings = std::vector<std::string>;

/// Empty parts are kept, except after the last separator.
Strings splitAt(char separator, std::string_view text);

} // namespace tfw
