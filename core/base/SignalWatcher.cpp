#include "core/base/SignalWatcher.h"

#include <csignal>
#include <sys/eventfd.h>

namespace tfw {
namespace {

volatile std::sig_atomic_t signalEvent = -1;

void onPosixSignal(int /*number*/)
{
    ::eventfd_write(signalEvent, 1);
}

} // namespace

SignalWatcher::SignalWatcher(std::initializer_list<int> numbers)
    : m_numbers(numbers)
    , m_event(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
    , m_notifier(m_event.number(), QSocketNotifier::Read)
{
    signalEvent = m_event.number();
    for (const int number : numbers)
        std::signal(number, onPosixSignal);
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        eventfd_t count = 0;
        ::eventfd_read(m_event.number(), &count);
        emit received();
    });
}

SignalWatcher::~SignalWatcher()
{
    for (const int number : std::as_const(m_numbers))
        std::signal(number, SIG_DFL);
}

} // namespace tfw
