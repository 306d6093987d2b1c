#include "app/cli/Choices.h"
#include "app/cli/Waiting.h"
#include "core/check/Checks.h"
#include "core/check/Trials.h"
#include "core/prepare/GetReady.h"
#include "core/profile/Library.h"
#include "core/profile/ProfileFile.h"
#include "core/recipe/Resolve.h"

#include <QTextStream>

#include <unistd.h>

namespace tfw::cli {
namespace {

QString actionsText(const Readiness& readiness)
{
    QStringList lines;
    for (const Preparation& action : readiness.actions) {
        lines.append("- " + action.text());
        if (action.download())
            lines.append("    " + action.costText());
    }
    return lines.isEmpty() ? Tr::tr("There is nothing to install or change.") : lines.join('\n');
}

Exit report(const QCommandLineParser& parser, const QString& heading, const Readiness& readiness,
            const QJsonObject& more = {})
{
    QJsonObject json = toJson(readiness);
    for (const QString& name : more.keys())
        json[name] = more[name];
    const bool fails = hasErrors(readiness.remaining);
    const QString verdict = fails ? Tr::tr("These errors need your hand:") : Tr::tr("No error is left.");
    answer(parser, QStringList{heading, verdict, findingsText(readiness.remaining)}.join('\n').trimmed(), json);
    return fails ? Exit::Failed : Exit::Done;
}

Result<> consent(const QCommandLineParser& parser, const Readiness& readiness)
{
    if (parser.isSet("yes") || !readiness.downloadsAnything())
        return {};
    if (::isatty(STDIN_FILENO) == 0)
        return fail(Tr::tr("Nothing is downloaded without your consent."), Tr::tr("Give --yes."));
    say(Tr::tr("Go ahead? [y/N]"));
    return QTextStream(stdin).readLine().startsWith('y', Qt::CaseInsensitive) ? Result<>() : fail(Task::cancellation());
}

/// Into the saved profile that was named. Without one, says which flags to give.
Result<QString> keep(const SetOptions& changes, const QCommandLineParser& parser)
{
    const QString name = parser.value(parser.isSet("save-profile") ? QString("save-profile") : QString("profile"));
    const Result<Profile> saved = loadProfile(profilePath(name));
    if (name.isEmpty() || !saved)
        return changes.assignments.isEmpty() ? QString() : Tr::tr("Build with: %1").arg(changes.toFlags());
    const Result<Profile> changed = changes.appliedTo(*saved);
    if (changed == *saved)
        return QString();
    return changed.and_then([&](const Profile& profile) { return saveProfile(profile, profilePath(name)); }).map([&] {
        return Tr::tr("The profile %1 has been updated.").arg(name);
    });
}

Exit checkAgain(const QCommandLineParser& parser, Readiness readiness, const Setup& setup, const SetOptions& changes)
{
    const Result<QString> kept = keep(changes, parser);
    if (!kept)
        return complain(parser, kept.error(), Exit::Failed);
    const Profile profile = changes.appliedTo(setup.profile).value_or(setup.profile);
    readiness.remaining = checkSetup(withTrials(survey(profile, setup.checkout, Host::current())));
    QJsonObject values;
    for (const Assignment& one : changes.assignments)
        values[one.option] = one.value;
    return report(parser, *kept, readiness, {{"set", values}});
}

Exit runPrepare(const QCommandLineParser& parser)
{
    return withChoices(parser, [&](const Setup& setup) {
        const Readiness readiness = planReadiness(withTrials(setup));
        if (parser.isSet("dry-run") || readiness.actions.isEmpty())
            return report(parser, actionsText(readiness), readiness);
        say(actionsText(readiness));
        if (const auto agreed = consent(parser, readiness); !agreed)
            return complain(parser, agreed.error());
        return perform(
            parser, [&](const Task& task) { return getReady(readiness, setup, Host::current(), task); },
            [&](const SetOptions& changes) { return checkAgain(parser, readiness, setup, changes); });
    });
}

} // namespace

Subcommand prepareCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        declareChoices(parser);
        parser.addOptions({{"dry-run", Tr::tr("Only list what it would do, and what would be left.")},
                           {"yes", Tr::tr("Agree to the downloads without being asked.")}});
    };
    return {"prepare", Tr::tr("Get ready: install and change what the build needs."), declare, runPrepare};
}

} // namespace tfw::cli
