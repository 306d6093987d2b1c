#pragma once

#include "core/steps/Failure.h"
#include "core/steps/Manifest.h"

#include <functional>
#include <variant>

namespace tfw {

struct RunBazel;

/// The step is done, and the next may begin.
struct Onward
{
};

/// The run ends with this verdict on its result.
struct Conclusion
{
    Proof proof{};
    LogLine line{}; ///< The one that shows a failure.
    bool isStepDone = true;

    /// A program failed on the result.
    static Conclusion refutedBy(const Failure& failure);
    /// What the result needs could not be had, which says nothing against it.
    static Conclusion lackingRequirements(const Failure& failure);
};

using StepEnd = std::variant<Onward, Conclusion, Failure>;
using StepDone = std::function<void(const StepEnd&)>;

/// What steps leave for those after them.
struct Yield
{
    QString path{}; ///< Of the saved result.
    QString fits{}; ///< Which machines it runs on.
    bool borrowsRequirements = false;
};

/// Where steps are carried out: under a supervisor, or by a caller that waits. If the work is being stopped, a
/// continuation is never called.
class Workshop
{
public:
    struct Exit
    {
        QString output{}; ///< Its end, at least.
        std::optional<Failure> failure{};
    };
    using OnExit = std::function<void(const Exit&)>;

    virtual ~Workshop() = default;

    virtual void execute(const Command& command, const OnExit& then) = 0;
    virtual void execute(const RunBazel& bazel, const OnExit& then) = 0;
    /// For slow work on files. `work` must hold copies of all that it uses.
    virtual void setAside(const std::function<void()>& work, const std::function<void()>& then) = 0;

    virtual void log(const QString& line) = 0;
    /// Like log(), for a change of course that the user should see.
    virtual void announce(const QString& text) = 0;

    virtual Origin origin() const = 0;

    /// Does `work` aside, and makes the path that it returns the run's result.
    void deliver(const std::function<Result<QString>()>& work, const StepDone& done);

    Yield yield;
};

} // namespace tfw
