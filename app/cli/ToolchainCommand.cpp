#include "app/cli/Waiting.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/prepare/Toolchains.h"
#include "core/record/RunFolder.h"

namespace tfw::cli {
namespace {

Exit listToolchainsVerb(const QCommandLineParser& parser, const QStringList& /*words*/)
{
    const QList<ToolchainSize> all = measureToolchains(Host::current());
    const auto row = [](const ToolchainSize& one) { return QStringList{one.name, one.size.toText()}; };
    const auto json = [](const ToolchainSize& one) {
        return QJsonObject{
            {"name", one.name}, {"bytes", one.size.count()}, {"packages", QJsonArray::fromStringList(one.packages)}};
    };
    return answer(parser, all.isEmpty() ? Tr::tr("No toolchain is installed.") : table(mapped(all, row)),
                  {{"toolchains", jsonArray(all, json)}});
}

Exit removeToolchainVerb(const QCommandLineParser& parser, const QStringList& words)
{
    const Result<Bytes> freed = removeToolchain(words[0], Host::current());
    if (!freed)
        return complain(parser, freed.error());
    return answer(parser, Tr::tr("Freed %1.").arg(freed->toText()), {{"bytes", freed->count()}});
}

Exit restoreToolchainsVerb(const QCommandLineParser& parser, const QStringList& words)
{
    const Result<Plan> plan = RunFolder::find(words[0]).and_then(&RunFolder::plan);
    if (!plan)
        return complain(parser, plan.error());
    return perform(
        parser, [&](const Task& task) { return restoreToolchains(*plan, Host::current(), task); },
        [&](const QStringList& names) {
            return answer(parser, names.isEmpty() ? Tr::tr("None of its toolchains is missing.") : names.join('\n'),
                          {{"restored", QJsonArray::fromStringList(names)}});
        });
}

const QList<Verb> toolchainVerbs{
    {"list", listToolchainsVerb}, {"remove NAME", removeToolchainVerb}, {"restore RUN", restoreToolchainsVerb}};

} // namespace

Subcommand toolchainCommand()
{
    return {"toolchain", Tr::tr("List or remove the installed toolchains, or make those of a run again."),
            [](QCommandLineParser& parser) { declareVerbs(parser, toolchainVerbs); },
            [](const QCommandLineParser& parser) { return runVerb(parser, toolchainVerbs); }, 2};
}

} // namespace tfw::cli
