#include "app/cli/Waiting.h"
#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/source/GitState.h"
#include "core/source/Remote.h"

#include <QJsonArray>

namespace tfw::cli {

namespace {

Exit printState(const QCommandLineParser& parser, const QString& folder)
{
    const GitState git = readGitState(folder).value_or(GitState());
    return answer(parser, folder + ": " + git.summary(),
                  {{"folder", folder}, {"branch", git.branch}, {"tag", git.tag}, {"commit", git.commit}});
}

Exit cloneVerb(const QCommandLineParser& parser, const QStringList& words)
{
    return perform(
        parser, [&](const Task& task) { return cloneSource(words[0], words[1], parser.value("ref"), task); },
        [&] { return printState(parser, absolutePath(words[1])); });
}

Exit refsVerb(const QCommandLineParser& parser, const QStringList& words)
{
    return perform(
        parser, [&](const Task& task) { return listRefs(words[0], task); },
        [&](const RemoteRefs& refs) {
            return answer(parser, (refs.tags + refs.branches).join('\n'),
                          {{"tags", QJsonArray::fromStringList(refs.tags)},
                           {"branches", QJsonArray::fromStringList(refs.branches)}});
        });
}

Exit fetchVerb(const QCommandLineParser& parser, const QStringList& words)
{
    return perform(
        parser, [&](const Task& task) { return fetchSource(words[0], task); },
        [&] { return printState(parser, absolutePath(words[0])); });
}

Exit switchVerb(const QCommandLineParser& parser, const QStringList& words)
{
    return perform(
        parser, [&](const Task& task) { return switchSource(words[0], words[1], task); },
        [&] { return printState(parser, absolutePath(words[0])); });
}

const QList<Verb> sourceVerbs{
    {"clone URL DIR", cloneVerb}, {"refs URL", refsVerb}, {"fetch DIR", fetchVerb}, {"switch DIR REF", switchVerb}};

} // namespace

Subcommand sourceCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        declareVerbs(parser, sourceVerbs);
        parser.addOption({"ref", Tr::tr("The tag or branch to clone. Default: the remote's own."), "REF"});
    };
    return {.name = "source",
            .summary = Tr::tr("Clone a source, fetch, or switch its release."),
            .declare = declare,
            .run = [](const QCommandLineParser& parser) { return runVerb(parser, sourceVerbs); },
            .mostArguments = 3};
}

} // namespace tfw::cli
