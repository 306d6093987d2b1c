#pragma once

#include "core/base/Bytes.h"
#include "core/system/System.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace tfw {

/// Watches the disks that a build writes to.
class DiskWatch
{
public:
    /// The free space on the disk of a folder; empty if that is unknown.
    using Gauge = std::function<std::optional<Bytes>(const QString& folder)>;

    DiskWatch(Bytes reserve, Gauge gauge, const System& system)
        : m_reserve(reserve)
        , m_gauge(std::move(gauge))
        , m_system(system)
    {
    }

    /// `outputBase` is empty until Bazel runs.
    void look(const QString& outputBase, const QStringList& others);

    /// One whose disk is below the reserve; empty while there is room.
    QString shortFolder() const { return m_short; }
    /// What has to be free for the build to go on. It is more than the reserve, so as not to flap.
    Bytes wanted() const { return m_reserve * 1.25; }
    /// One whose disk was all but full within the last moments. A failed action's files are gone by the time that it is
    /// reported.
    QString recentlyFull() const;
    /// The most that the free space under Bazel's files has dropped.
    Bytes taken() const { return m_taken; }

private:
    Bytes m_reserve;
    Gauge m_gauge;
    const System& m_system;
    QString m_short;
    QString m_full;
    System::Clock::time_point m_seenFull;
    std::optional<Bytes> m_freeAtFirst;
    Bytes m_taken;
};

} // namespace tfw
