#pragma once

#include "core/system/Descriptor.h"

namespace tfw {

/// A descriptor that an event loop can wait on, and that a signal handler can make readable.
class Wakeup
{
public:
    Wakeup();

    const Descriptor& descriptor() const { return m_readingEnd; }
    /// It is safe in a signal handler.
    void raise() const;
    void clear() const;

private:
    Descriptor m_readingEnd;
    Descriptor m_writingEnd;
};

} // namespace tfw
