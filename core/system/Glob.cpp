#include "core/system/Glob.h"

#include <algorithm>
#include <glob.h>

namespace tfw::os {

Strings glob(const std::string& pattern)
{
    glob_t matches{};
    Strings paths;
    if (::glob(pattern.c_str(), GLOB_NOSORT, nullptr, &matches) == 0) // its own order is the locale's
        paths.assign(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    ::globfree(&matches);
    std::ranges::sort(paths);
    return paths;
}

std::string globEscaped(std::string_view path)
{
    constexpr std::string_view special = R"(*?[\)";
    std::string pattern;
    for (const char character : path) {
        if (special.find(character) != std::string_view::npos)
            pattern += '\\';
        pattern += character;
    }
    return pattern;
}

} // namespace tfw::os
