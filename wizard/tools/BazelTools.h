#pragma once

#include "core/prepare/Caches.h"
#include "wizard/tools/ToolRow.h"

namespace tfw {

/// Downloads Bazel, cleans up after it, and tests the remote services.
class BazelTools : public ToolRow
{
    Q_OBJECT

public:
    explicit BazelTools(ProfileModel* model);

private:
    void offerCleaning(Cleaning cleaning, const QString& consequence);
    void testRemotes();
};

} // namespace tfw
