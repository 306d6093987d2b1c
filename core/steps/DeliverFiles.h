#pragma once

#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Copies the result out of the build, and writes its manifest.
struct DeliverFiles
{
    static constexpr Stage stage = Stage::Save;

    QString main{};           ///< A pattern; its newest match is the result.
    QStringList companions{}; ///< Patterns whose matches go beside it.
    QString folder{};
    QString whyUnverified{}; ///< Set when the steps that would prove the result are left out.

    /// Backs up different files of the same name. Returns the path of the result.
    Result<QString> copy() const;

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<DeliverFiles> from(const QJsonObject& json);

    bool operator==(const DeliverFiles&) const = default;
};

/// Copies a file or a folder. Each file appears whole or not at all, and is writable though Bazel's is not. With
/// `keepOld`, a different file at `to` is backed up.
Result<> copyOut(const QString& from, const QString& to, bool keepOld);
/// In the place of an older link. A file there is backed up.
Result<> placeLink(const QString& path, const QString& target);

} // namespace tfw
