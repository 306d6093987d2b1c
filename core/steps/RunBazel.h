#pragma once

#include "core/steps/BazelLaunch.h"
#include "core/steps/Transcript.h"
#include "core/steps/Workshop.h"

namespace tfw {

/// Fetches, builds or tests under the governor, which starts Bazel again whenever that gets further.
struct RunBazel
{
    static constexpr std::array stages{Stage::Fetch, Stage::Build, Stage::Test};

    Stage stage = Stage::Build;
    BazelLaunch launch{};
    BazelTuning tuning{}; ///< For the first start.
    QString distdir{};    ///< Where the user keeps archives, if anywhere.
    QString events{};     ///< Where Bazel writes its build events, if they are wanted.
    QStringList testFlags{};

    /// Whether Bazel gets as far as its actions.
    bool hasActions() const { return runsActions(stage); }
    /// A fetch records its downloads in `downloadLog`, if there is one.
    Command command(const BazelTuning& current, const QString& downloadLog = {}) const;

    void run(Workshop& shop, const StepDone& done) const;
    void tell(Transcript& transcript) const;
    QJsonObject toJson() const;
    static Result<RunBazel> from(const QJsonObject& json);

    bool operator==(const RunBazel&) const = default;
};

} // namespace tfw
