#include "core/steps/Manifest.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Redaction.h"
#include "core/profile/ProfileFile.h"
#include "core/source/GitState.h"

#include <QDateTime>

namespace tfw {

Result<> writeManifest(const QString& result, const Origin& origin, const Wheel* wheel)
{
    const GitState git = readGitState(origin.checkout).value_or(GitState());

    QJsonArray patches;
    for (const QString& patch : origin.patches)
        patches.append(QJsonObject{{"path", patch}, {"sha256", sha256OfFile(patch)}, {"text", textOf(patch)}});
    const Profile profile = loadProfile(origin.profileFile).value_or(Profile());
    QJsonObject manifest{{"format", 1},
                         {"file", fileNameOf(result)},
                         {"sha256", sha256OfFile(result)},
                         {"built", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                         {"tfwizard", TFWIZARD_VERSION},
                         {"source", QJsonObject{{"title", origin.title},
                                                {"commit", git.commit},
                                                {"branch", git.branch},
                                                {"tag", git.tag},
                                                {"changed_files", QJsonArray::fromStringList(git.changedFiles)}}},
                         {"patches", patches},
                         {"tools", jsonObject(origin.toolVersions)},
                         {"profile", toJson(withoutSecrets(profile))},
                         {"configuration", withoutSecrets(origin.configuration)},
                         {"target", toJson(origin.target)}};
    if (wheel)
        manifest["wheel"] = toJson(*wheel);
    // The wheel that this one replaced was backed up, and its manifest goes with it.
    const QJsonObject earlier = readJson(manifestPath(result)).value_or(QJsonObject());
    if (!earlier.isEmpty() && earlier["sha256"] != manifest.value("sha256")) {
        if (const auto kept = backUp(manifestPath(result)); !kept)
            return fail(kept.error());
    }
    return writeJson(manifestPath(result), manifest);
}

QString manifestPath(const QString& result)
{
    return result + ".manifest.json";
}

Result<> addToManifest(const QString& result, const Proof& proof)
{
    return readVersionedJson(manifestPath(result), 1).and_then([&](QJsonObject manifest) {
        manifest["verification"] =
            QJsonObject{{"result", nameOf(proof.outcome)}, {"text", proof.text}, {"report", proof.report}};
        return writeJson(manifestPath(result), manifest);
    });
}

ProofTerms termsInManifest(const QString& result)
{
    const QJsonObject manifest = readVersionedJson(manifestPath(result), 1).value_or(QJsonObject());
    return !manifest.isEmpty() && manifest["sha256"] == sha256OfFile(result)
               ? proofTermsFrom(manifest["target"].toObject())
               : ProofTerms();
}

} // namespace tfw
