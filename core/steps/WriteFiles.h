#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Configures the checkout. It backs up what it replaces, and leaves an equal file untouched.
struct WriteFiles
{
    static constexpr Stage stage = Stage::Configure;

    QList<PlannedFile> files{}; ///< The rc file first.
    QList<PlannedLink> links{};

    /// Returns a line for each thing done.
    Result<QStringList> write() const;

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<WriteFiles> from(const QJsonObject& json);

    bool operator==(const WriteFiles&) const = default;
};

} // namespace tfw
