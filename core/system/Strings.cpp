#include "core/system/Strings.h"

#include <algorithm>

namespace tfw {

Strings splitAt(char separator, std::string_view text)
{
    Strings words;
    while (!text.empty()) {
        words.emplace_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(words.back().size() + 1, text.size()));
    }
    return words;
}

} // namespace tfw
