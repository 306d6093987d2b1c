#pragma once

#include "core/recipe/BazelLaunch.h"
#include "core/source/LastBuild.h"
#include "core/wheel/Proof.h"

namespace tfw {

struct PlannedFile
{
    QString path;
    QString text;
};

struct PlannedLink
{
    QString path;
    QString target;
};

enum class StepKind { Configure, Patch, Fetch, Build, Package, Save, Install, Requirements, Import };
constexpr auto enumNames(StepKind)
{
    return std::array{"configure", "patch", "fetch", "build", "package", "save", "install", "requirements", "import"};
}

/// In a command's arguments, stands for the saved wheel, whose name is known only after packaging.
inline const QString wheelPlaceholder = QStringLiteral("@WHEEL@");

/// Files and links are written first; then the commands run in turn.
struct Step
{
    StepKind kind = StepKind::Configure;
    QList<Command> commands{};
    QList<PlannedFile> files{};
    QList<PlannedLink> links{};
    QStringList patches{};         ///< Files to apply to the checkout, all or none.
    QList<PlannedFile> fallback{}; ///< If there are any, a command may fail: these are written, and the run goes on.
};

QString titleOf(StepKind kind);

/// What the Save step copies out of the build.
struct Delivery
{
    QString main{};           ///< A pattern; its newest match is the result.
    QStringList companions{}; ///< Patterns whose matches go beside it.
    QString folder{};
};

/// Everything that a build does. The Review page, `--dry-run` and the supervisor all read this one value.
struct Plan
{
    QString title{};
    QString checkout{};
    QString scratch{}; ///< Emptied before and after the run.
    QList<Step> steps{};
    BazelLaunch bazel{};
    Throttle throttle{};
    BazelTuning tuning{}; ///< For the first start of Bazel.
    Bytes diskReserve{};
    Delivery delivery{};
    QString whyUnverified{}; ///< Set when a wheel is built and the steps that would prove it are left out.
    Tools tools{};           ///< The chosen programs, for the next build to prefer.
    QMap<QString, QString> toolVersions{}; ///< For the manifest and bug reports.
    QMap<QString, QString> settings{}; ///< Every option's value, chosen or recommended, to compare later builds with.
    ProofTerms proof{};
    double compileScale = 1; ///< What a compile takes here, against `compile-costs.csv`.

    /// The files of the Configure step, the rc file first.
    QList<PlannedFile> configuration() const;
    /// Without what follows the Fetch step.
    Plan downloadsOnly() const;
    bool isDownloadsOnly() const { return !steps.isEmpty() && steps.last().kind == StepKind::Fetch; }
    /// The steps as a shell would run them, for people to read.
    QString commandsText() const;
};

QJsonObject toJson(const Plan& plan);
/// Refuses a plan that lacks a part, since carrying it out could do harm.
Result<Plan> planFrom(const QJsonObject& object);

} // namespace tfw
