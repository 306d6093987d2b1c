#include "core/base/SignalWatcher.h"

#include <atomic>
#include <csignal>

namespace tfw {
namespace {

std::atomic<const Wakeup*> signalWakeup = nullptr;

void onPosixSignal(int /*number*/)
{
    signalWakeup.load()->raise();
}

} // namespace

SignalWatcher::SignalWatcher(std::initializer_list<int> numbers)
    : m_numbers(numbers)
    , m_notifier(m_wakeup.descriptor().number(), QSocketNotifier::Read)
{
    signalWakeup = &m_wakeup;
    for (const int number : numbers)
        std::signal(number, onPosixSignal);
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        m_wakeup.clear();
        emit received();
    });
}

SignalWatcher::~SignalWatcher()
{
    for (const int number : std::as_const(m_numbers))
        std::signal(number, SIG_DFL);
}

} // namespace tfw
