#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Saves a library in a folder of its own, with all that a program needs to use it: `lib`, `include` and `licenses`.
/// If the folder holds another build of it, that is moved aside.
struct DeliverLibrary
{
    static constexpr Stage stage = Stage::Library;

    QString checkout{};
    QString main{};           ///< Under `bazel-bin`, like the next two.
    QStringList companions{}; ///< Patterns. Those of their matches that are shared libraries go beside it.
    QString tree{};           ///< A folder of headers, if there is one.
    QStringList headers{};    ///< Patterns in the checkout. All that their matches include is saved too.
    QString folder{};
    QList<PlannedFile> files{}; ///< For pkg-config and CMake.
    QString alias{};            ///< Where a link to the main library is made, if anywhere.

    /// Where the main library will be.
    QString result() const;
    /// Blocks.
    Result<> save() const;

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<DeliverLibrary> from(const QJsonObject& json);

    bool operator==(const DeliverLibrary&) const = default;
};

} // namespace tfw
