#pragma once

#include "core/forecast/Compiles.h"

#include <QHash>

#include <vector>

namespace tfw {

/// The compiles that a build has yet to finish, and what those it has finished say of their cost. Each has a weight
/// from its sizes. What a unit of weight takes is learnt for each kind of source and folder, and inherited where none
/// has run. Those whose cost is known beforehand are kept apart, and only corrected by how their like turn out.
class Backlog
{
public:
    /// `known` holds the seconds that some sources are expected to take.
    explicit Backlog(const QList<Compile>& compiles = {}, const QHash<QString, double>& known = {});

    /// `name` is an action's. False if it is none of the compiles.
    bool finish(const QString& name, double seconds);

    qsizetype count() const { return m_waiting.size(); }
    /// Whether enough have finished to tell the cost of the others.
    bool hasEvidence() const { return m_groups[BySize].finished >= 2 || isMostlyKnown(); }
    /// Whether the cost of most compiles was known beforehand. Those then speak for the others, until some have run.
    bool isMostlyKnown() const { return m_rateOfKnown.has_value(); }
    /// The work of all that are left.
    double seconds() const;
    /// Empty if it is none of them.
    std::optional<double> secondsOf(const QString& name) const;

private:
    enum Root : std::size_t { BySize, Known, RootCount };

    struct Entry
    {
        std::size_t group;
        double weight;
    };
    /// The figures of what has finished cover the groups within it too.
    struct Group
    {
        std::size_t parent = 0;
        double waitingWeight = 0;
        int finished = 0;
        double finishedWeight = 0;
        double finishedSeconds = 0;
    };

    double secondsPerWeight(std::size_t group) const;

    QMultiHash<QString, Entry> m_waiting;
    std::vector<Group> m_groups{RootCount};
    std::optional<double> m_rateOfKnown; ///< Their seconds for a unit of the weight that their sizes give.
};

} // namespace tfw
