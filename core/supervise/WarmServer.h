#pragma once

#include "core/govern/ProcessTree.h"
#include "core/recipe/Plan.h"

namespace tfw {

/// Hands Bazel's server, with its analysis, from one run to the next in the same checkout. A receipt says that it was
/// left idle on purpose, and what it has analysed.
class WarmServer
{
public:
    WarmServer(const Plan& plan, ProcessTree& tree);

    /// Takes over a server that was left for this run. Without one, it ends whatever a killed supervisor has left.
    void claim();
    bool isClaimed() const { return m_isClaimed; }
    /// Whether it has just fetched and listed the same targets with the same flags.
    bool knowsTheBuild() const { return m_knowsTheBuild; }
    /// Where the list of the build's actions is kept.
    QString listingFile() const;

    /// Whether the user wants it kept, it is idle, and the machine can spare its memory.
    bool isWorthKeeping();
    /// Leaves it running, if it is worth that. `hasListed` says that listingFile() is of this build.
    bool leave(bool hasListed);

private:
    QByteArray signature() const;

    const Plan& m_plan;
    ProcessTree& m_tree;
    bool m_isClaimed = false;
    bool m_knowsTheBuild = false;
};

/// Whether a run in that checkout has left its server within the last minutes.
bool hasIdleServer(const QString& checkout);

} // namespace tfw
