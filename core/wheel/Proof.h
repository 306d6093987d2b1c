#pragma once

#include "core/log/Kind.h"

#include <QJsonObject>
#include <QStringList>

namespace tfw {

enum class Verification { None, Passed, NotChecked, Failed };
constexpr auto enumNames(Verification)
{
    return std::array{"none", "passed", "not-checked", "failed"};
}

/// What a wheel has to show when it runs.
struct ProofTerms
{
    QStringList instructionSets{}; ///< Ids of those that it was meant to be compiled for.
    bool isForGpu = false;
    bool hasGpu = false; ///< This machine has one of its kind.

    bool operator==(const ProofTerms&) const = default;
};

QJsonObject toJson(const ProofTerms& terms);
ProofTerms proofTermsFrom(const QJsonObject& object);

struct Proof
{
    Verification outcome = Verification::None;
    QString text{};
    Kind kind = Kind::None; ///< Of the failure, if it is a known one.
    QString fix{};
    QJsonObject report{}; ///< What the smoke test printed.

    /// `Verified. ...`, `Not checked. ...` or `Verification failed. ...`
    QString headline() const;
};

/// Judges all that a smoke test printed before it ended well. Pure.
Proof judgeProof(const ProofTerms& terms, const QString& output, bool borrowsRequirements = false);
/// The timings of two reports side by side, a line each.
QString speedComparison(const QJsonObject& wheelReport, const QJsonObject& installedReport);

} // namespace tfw
