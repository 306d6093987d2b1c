#pragma once

#include "core/base/Bytes.h"
#include "core/base/Result.h"

#include <QHash>

#include <chrono>
#include <vector>

namespace tfw {

struct ActionRecord
{
    QString name;
    Bytes peak{};
    std::chrono::milliseconds duration{};
    bool isComplete = true; ///< False if it was cut short, which makes its figures lower bounds.
};

/// What a checkout's actions have needed, in this build and earlier ones, and what that suggests for the others.
class ActionHistory
{
public:
    /// Empty if the file is missing or has another format.
    static ActionHistory load(const QString& path);
    Result<> save(const QString& path) const;

    /// Actions too small and brief to matter are not kept.
    void record(const QString& key, const ActionRecord& record);
    /// Turns a record into a lower bound of at least `peak`: the action turned out to have been cancelled.
    void doubt(const QString& key, Bytes peak);
    const QHash<QString, ActionRecord>& records() const { return m_records; }

    /// For an action that has reached `reached`, while the largest of those in flight is at `largestInFlight`.
    /// `knownPeak` is its source's in the table of known costs, if it is there.
    Bytes expectedPeak(const QString& key, Bytes reached, Bytes largestInFlight, Bytes knownPeak = {}) const;

private:
    void dropPeak(const ActionRecord& record);

    QHash<QString, ActionRecord> m_records;
    std::vector<Bytes> m_peaks; ///< Of the complete records, ascending.
    Bytes m_seenOfKnown;        ///< The peaks of the known sources that have been compiled here,
    Bytes m_listedOfKnown;      ///< and what the table says of them. The ratio is this compiler's.
};

} // namespace tfw
