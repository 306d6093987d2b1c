#pragma once

#include "core/steps/DeliverFiles.h"

namespace tfw {

/// Has auditwheel confirm that the saved wheel runs on older systems, and replaces it with one whose name says so.
/// If auditwheel refuses, the saved one stays.
struct TagWheel
{
    static constexpr Stage stage = Stage::Tag;

    Command audit{};
    DeliverFiles delivery{}; ///< Of what auditwheel writes.

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<TagWheel> from(const QJsonObject& json);

    bool operator==(const TagWheel&) const = default;
};

} // namespace tfw
