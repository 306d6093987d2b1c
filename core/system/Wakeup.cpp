#include "core/system/Wakeup.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <tuple>
#include <unistd.h>

namespace tfw {

Wakeup::Wakeup()
{
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        return;
    for (const int end : ends) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
        ::fcntl(end, F_SETFL, O_NONBLOCK);
    }
    m_readingEnd = Descriptor(ends[0]);
    m_writingEnd = Descriptor(ends[1]);
}

void Wakeup::raise() const
{
    const int interruptedError = errno;
    std::ignore = ::write(m_writingEnd.number(), "!", 1); // a full pipe is readable already
    errno = interruptedError;
}

void Wakeup::clear() const
{
    std::array<char, 64> bytes{};
    while (::read(m_readingEnd.number(), bytes.data(), bytes.size()) > 0) {
    }
}

} // namespace tfw
