#pragma once

#include <QFile>

#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace tfw {

/// Owns a file descriptor.
class Descriptor
{
public:
    Descriptor() = default;
    explicit Descriptor(int number)
        : m_number(number)
    {
    }
    /// Opens for reading, closed on exec.
    explicit Descriptor(const QString& path)
        : m_number(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC))
    {
    }
    Descriptor(Descriptor&& other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {
    }
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor()
    {
        if (isOpen())
            ::close(m_number);
    }

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

    /// The first `most` bytes, read anew in one call: the cheap way to poll a file under /proc. Empty on failure.
    QByteArray reread(qsizetype most = 4096) const
    {
        QByteArray bytes(most, Qt::Uninitialized);
        bytes.resize(std::max<qsizetype>(::pread(m_number, bytes.data(), std::size_t(most), 0), 0));
        return bytes;
    }

private:
    int m_number = -1;
};

} // namespace tfw
