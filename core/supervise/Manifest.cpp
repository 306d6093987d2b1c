#include "core/supervise/Manifest.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Redaction.h"
#include "core/profile/ProfileFile.h"
#include "core/source/GitState.h"
#include "core/supervise/StepFiles.h"

#include <QDateTime>

namespace tfw {

namespace {

Result<> writeManifest(const QString& result, const Plan& plan, const Profile& profile, const Wheel* wheel)
{
    const GitState git = readGitState(plan.checkout).value_or(GitState());

    QJsonArray patches;
    for (const Step& step : plan.steps) {
        for (const QString& patch : step.patches)
            patches.append(QJsonObject{{"path", patch}, {"sha256", sha256OfFile(patch)}, {"text", textOf(patch)}});
    }
    QJsonObject manifest{{"format", 1},
                         {"file", fileNameOf(result)},
                         {"sha256", sha256OfFile(result)},
                         {"built", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                         {"tfwizard", TFWIZARD_VERSION},
                         {"source", QJsonObject{{"title", plan.title},
                                                {"commit", git.commit},
                                                {"branch", git.branch},
                                                {"tag", git.tag},
                                                {"changed_files", QJsonArray::fromStringList(git.changedFiles)}}},
                         {"patches", patches},
                         {"tools", jsonObject(plan.toolVersions)},
                         {"profile", toJson(withoutSecrets(profile))},
                         {"configuration", withoutSecrets(plan.configuration().value(0).text)},
                         {"target", toJson(plan.proof)}};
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

} // namespace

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

Result<Saved> saveResult(const Plan& plan, const Profile& profile)
{
    return deliver(plan.delivery).and_then([&](const QString& path) {
        if (!path.endsWith(".whl"))
            return writeManifest(path, plan, profile, nullptr).map([&] { return Saved{path}; });
        const auto wheel = readWheel(path);
        return writeManifest(path, plan, profile, wheel ? &*wheel : nullptr).map([&] {
            return wheel ? Saved{path, wheel->fitsText(), wheel->damage} : Saved{path, {}, wheel.error().message};
        });
    });
}

} // namespace tfw
