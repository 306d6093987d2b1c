#pragma once

#include "core/recipe/Goal.h"
#include "core/source/LastBuild.h"
#include "core/steps/Step.h"

namespace tfw {

/// Everything that a run does. The Review page, `--dry-run` and the supervisor all read this one value.
struct Plan
{
    QString title{};
    Goal goal = Goal::Build;
    QList<Step> steps{};

    // The terms on which the steps run.
    QString checkout{};
    QString scratch{}; ///< Emptied before and after the run.
    Throttle throttle{};
    Bytes diskReserve{};
    double compileScale = 1; ///< What a compile takes here, against `compile-costs.csv`.
    QString lineage{};       ///< Builds of one lineage learn from each other. See lineageOf().
    bool isQueued = false;   ///< The queue notifies the desktop once, for all its runs.

    // For the record.
    Tools tools{};                           ///< The chosen programs, for the next build to prefer.
    QMap<QString, QStringList> toolchains{}; ///< By name, the exact packages of those that it uses.
    QMap<QString, QString> toolVersions{};   ///< For the manifest and bug reports.
    QMap<QString, QString> settings{}; ///< Every option's value, chosen or recommended, to compare later builds with.
    ProofTerms target{};               ///< The CPU and GPU that the result is for.

    /// The first step of that kind, or an empty one.
    template<typename Kind>
    Kind first() const
    {
        const Kind* step = firstOf<Kind>(steps);
        return step ? *step : Kind();
    }

    QList<Stage> stages() const;
    /// The files that configure the checkout, the rc file first.
    QList<PlannedFile> configuration() const { return first<WriteFiles>().files; }
    /// The steps as a shell would run them, for people to read.
    QString commandsText() const;
};

QJsonObject toJson(const Plan& plan);
/// Refuses a plan that lacks a part, since carrying it out could do harm.
Result<Plan> planFrom(const QJsonObject& object);

} // namespace tfw
