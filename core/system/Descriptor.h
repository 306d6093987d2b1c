#pragma once

#include <string>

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
    explicit Descriptor(const std::string& path);
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&& other) noexcept;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

    /// The first `most` bytes, read anew in one call: the cheap way to poll a file of the kernel's. Empty on failure.
    std::string reread(std::size_t most = 4096) const;

private:
    int m_number = -1;
};

} // namespace tfw
