#include "core/system/linux/KernelFiles.h"

#include "core/system/Descriptor.h"

#include <array>
#include <cstdlib>
#include <fcntl.h>
#include <tuple>
#include <unistd.h>

namespace tfw::os {

std::string readWhole(const std::string& path)
{
    const Descriptor file(path);
    std::string text;
    std::array<char, 8192> chunk{};
    for (ssize_t size = 0; file.isOpen() && (size = ::read(file.number(), chunk.data(), chunk.size())) > 0;)
        text.append(chunk.data(), std::size_t(size));
    return text;
}

std::string readLine(const std::string& path)
{
    const std::string text = Descriptor(path).reread(256);
    return text.substr(0, text.find('\n'));
}

void writeValue(const char* path, std::string_view value)
{
    const Descriptor file(::open(path, O_WRONLY | O_CLOEXEC));
    std::ignore = ::write(file.number(), value.data(), value.size());
}

std::int64_t numberIn(const std::string& text)
{
    return std::strtoll(text.c_str(), nullptr, 10);
}

std::int64_t fieldOf(const std::string& table, std::string_view name)
{
    for (std::size_t at = table.find(name); at != std::string::npos; at = table.find(name, at + 1)) {
        const char* after = table.c_str() + at + name.size();
        if ((at == 0 || table[at - 1] == '\n') && (*after == ' ' || *after == '\t'))
            return std::strtoll(after, nullptr, 10);
    }
    return 0;
}

} // namespace tfw::os
