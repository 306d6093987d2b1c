#include "core/supervise/DiskWatch.h"

namespace tfw {

void DiskWatch::look(const QString& outputBase, const QStringList& others)
{
    QString lacking;
    for (const QString& folder : QStringList{outputBase} + others) {
        const std::optional<Bytes> free = folder.isEmpty() ? std::nullopt : m_gauge(folder);
        if (!free)
            continue;
        if (lacking.isEmpty() && *free < (m_short.isEmpty() ? m_reserve : wanted()))
            lacking = folder;
        if (*free < 8_MiB) {
            m_full = folder;
            m_seenFull = m_system.now();
        }
        if (folder == outputBase) {
            m_freeAtFirst = m_freeAtFirst.value_or(*free);
            m_taken = std::max(m_taken, *m_freeAtFirst - *free);
        }
    }
    m_short = lacking;
}

QString DiskWatch::recentlyFull() const
{
    constexpr std::chrono::seconds moments(10);
    return m_system.now() - m_seenFull <= moments ? m_full : QString();
}

} // namespace tfw
