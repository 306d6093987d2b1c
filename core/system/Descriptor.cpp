#include "core/system/Descriptor.h"

#include <algorithm>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace tfw {

Descriptor::Descriptor(const std::string& path)
    : m_number(::open(path.c_str(), O_RDONLY | O_CLOEXEC))
{
}

Descriptor::Descriptor(Descriptor&& other) noexcept
    : m_number(std::exchange(other.m_number, -1))
{
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept
{
    std::swap(m_number, other.m_number);
    return *this;
}

Descriptor::~Descriptor()
{
    if (isOpen())
        ::close(m_number);
}

std::string Descriptor::reread(std::size_t most) const
{
    std::string bytes(most, '\0');
    bytes.resize(std::size_t(std::max<ssize_t>(::pread(m_number, bytes.data(), most, 0), 0)));
    return bytes;
}

} // namespace tfw
