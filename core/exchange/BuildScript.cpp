#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/exchange/Export.h"
#include "core/source/Diff.h"

namespace tfw {

namespace {

/// A pattern of the plan, with only its stars left to the shell.
QString shellPattern(const QString& pattern)
{
    return mapped(pattern.split('*'), [](const QString& part) { return part.isEmpty() ? part : quoteWord(part); })
        .join('*');
}

/// In the words of `templates/build.sh`.
class ShellTranscript : public Transcript
{
public:
    explicit ShellTranscript(int jobs)
        : m_jobs(jobs)
    {
    }

    void begin(Stage stage) override { lines << QString() << "# " + nameOf(stage); }
    void remark(const QString&) override {}
    void write(const PlannedFile& file) override { lines << "put " + joinWords({file.path, file.text}); }

    void link(const PlannedLink& link) override
    {
        lines << joinWords({"mkdir", "-p", parentOf(link.path)}) << joinWords({"ln", "-sfn", link.target, link.path});
    }

    void apply(const QString& patch, const QString& checkout) override
    {
        const auto diff = Diff::read(patch, checkout);
        if (!diff) {
            problem = Error{patch + ": " + diff.error().message};
            return;
        }
        const QString strip = "-p" + QString::number(diff->strippedFolders);
        lines << "apply " + joinWords({checkout, QString::fromUtf8(diff->text), strip});
    }

    void execute(const Command& command) override
    {
        QStringList words{"isolated"};
        for (const auto& [name, value] : command.environment.asKeyValueRange())
            words.append(name + '=' + value);
        if (command.program.contains('=')) // `env` would take it for a variable
            words += QStringList{"nice", "-n0"};
        lines << joinWords({"cd", command.folder}) << joinWords(words) + " \\\n    " + command.toText();
    }

    /// A script has no governor, so it gets a fixed job count.
    void execute(const RunBazel& bazel) override
    {
        Command build = bazel.launch.launcher;
        build.arguments += QStringList{"build", "--jobs=" + QString::number(m_jobs)} + bazel.launch.arguments;
        execute(build);
    }

    void copy(const DeliverFiles& delivery) override
    {
        const QStringList patterns = mapped(QStringList{delivery.main} + delivery.companions, shellPattern);
        lines << joinWords({"mkdir", "-p", delivery.folder}) << "for result in " + patterns.join(' ') + "; do"
              << "    [ ! -e \"$result\" ] || cp -RLfv \"$result\" " + quoteWord(delivery.folder + '/') << "done";
    }

    QStringList lines;
    std::optional<Error> problem;

private:
    int m_jobs;
};

} // namespace

Result<QString> buildScript(const Plan& plan)
{
    ShellTranscript script(ungovernedJobs(plan.throttle.memoryLimit, plan.throttle.jobs));
    script.lines << textOf(":/templates/build.sh") << joinWords({"rm", "-rf", plan.scratch})
                 << joinWords({"mkdir", "-p", plan.scratch});
    for (const Step& step : plan.steps) {
        if (stageOf(step) != Stage::Fetch && stageOf(step) != Stage::Try) // the build fetches for itself
            tell(step, script);
        if (std::holds_alternative<DeliverFiles>(step))
            break;
    }
    if (script.problem)
        return fail(*script.problem);
    return script.lines.join('\n') + '\n';
}

} // namespace tfw
