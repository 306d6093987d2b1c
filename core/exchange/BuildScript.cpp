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

QString shellCommand(const Command& command)
{
    QStringList words{"isolated"};
    for (const auto& [name, value] : command.environment.asKeyValueRange())
        words.append(name + '=' + value);
    if (command.program.contains('=')) // `env` would take it for a variable
        words << "nice"
              << "-n0";
    return joinWords({"cd", command.folder}) + '\n' + joinWords(words) + " \\\n    " + command.toText();
}

Result<QStringList> shellStep(const Step& step, const Plan& plan)
{
    QStringList lines{QString(), "# " + nameOf(step.kind)};
    for (const PlannedFile& file : step.files)
        lines << "put " + joinWords({file.path, file.text});
    for (const PlannedLink& link : step.links)
        lines << joinWords({"mkdir", "-p", parentOf(link.path)}) << joinWords({"ln", "-sfn", link.target, link.path});
    for (const QString& patch : step.patches) {
        const auto diff = Diff::read(patch, plan.checkout);
        if (!diff)
            return fail(patch + ": " + diff.error().message);
        lines << "apply "
                     + joinWords(
                         {plan.checkout, QString::fromUtf8(diff->text), "-p" + QString::number(diff->strippedFolders)});
    }
    lines += mapped(step.commands, shellCommand);
    if (step.kind == StepKind::Save) {
        lines << joinWords({"mkdir", "-p", plan.delivery.folder})
              << "for result in "
                     + mapped(QStringList{plan.delivery.main} + plan.delivery.companions, shellPattern).join(' ')
                     + "; do"
              << "    [ ! -e \"$result\" ] || cp -RLfv \"$result\" " + quoteWord(plan.delivery.folder + '/') << "done";
    }
    return lines;
}

} // namespace

Result<QString> buildScript(const Setup& setup, Plan plan)
{
    Command build = plan.bazel.launcher;
    build.arguments << "build"
                    << "--jobs=" + QString::number(ungovernedJobs(setup[key::memoryLimit], setup[key::jobs]))
                    << plan.bazel.arguments;
    QStringList lines{textOf(":/templates/build.sh"), joinWords({"rm", "-rf", plan.scratch}),
                      joinWords({"mkdir", "-p", plan.scratch})};
    for (Step& step : plan.steps) {
        if (step.kind == StepKind::Fetch || step.kind > StepKind::Save)
            continue;
        if (step.kind == StepKind::Build)
            step.commands = {build};
        const auto own = shellStep(step, plan);
        if (!own)
            return fail(own.error());
        lines += *own;
    }
    return lines.join('\n') + '\n';
}

} // namespace tfw
