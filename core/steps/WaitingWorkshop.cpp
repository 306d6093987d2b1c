#include "core/steps/WaitingWorkshop.h"

namespace tfw {

namespace {

class WaitingWorkshop : public Workshop
{
public:
    explicit WaitingWorkshop(Task task)
        : m_task(std::move(task))
    {
    }

    StepEnd carryOut(const Step& step)
    {
        m_stage = stageOf(step);
        run(step, *this, [this](const StepEnd& end) { m_end = end; });
        return m_end;
    }

    void execute(const Command& command, const OnExit& then) override
    {
        const Result<Output> output = run(withInherited(command), m_task);
        if (!output)
            m_end = Failure{output.error()};
        else if (output->exitCode == 0)
            then({output->out});
        else
            then({output->out, explainFailure(m_stage, output->exitCode, diagnoseText(output->out))});
    }

    void execute(const RunBazel& bazel, const OnExit& then) override { execute(bazel.command(bazel.tuning), then); }

    void setAside(const std::function<void()>& work, const std::function<void()>& then) override
    {
        work();
        then();
    }

    void log(const QString& line) override { m_task.report(line); }
    void announce(const QString& text) override { m_task.report(text); }
    Origin origin() const override { return {}; }

private:
    Task m_task;
    Stage m_stage{};
    StepEnd m_end;
};

} // namespace

Result<Proof> proveBySteps(const QList<Step>& steps, const QString& path, const Task& task)
{
    WaitingWorkshop shop(task);
    shop.yield.path = path;
    for (const Step& step : steps) {
        const StepEnd end = shop.carryOut(step);
        if (const auto* failure = std::get_if<Failure>(&end))
            return fail(*failure);
        if (const auto* conclusion = std::get_if<Conclusion>(&end))
            return conclusion->proof;
    }
    return Proof();
}

} // namespace tfw
