#include "app/cli/Choices.h"
#include "app/cli/Waiting.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/machine/Probes.h"
#include "core/prepare/BazelDownload.h"
#include "core/recipe/Verdicts.h"

namespace tfw::cli {

namespace {

Exit download(const QCommandLineParser& parser, const Version& version)
{
    const Host host = Host::current();
    if (!parser.isSet("download"))
        return complain(parser,
                        {Tr::tr("Bazel %1 is not installed.").arg(version.toString()),
                         Tr::tr("Add --download to get it from %1.")
                             .arg(bazelAddresses(version, host).first().toString(QUrl::RemoveUserInfo))},
                        Exit::Failed);
    return perform(
        parser, [&](const Task& task) { return downloadBazel(version, host, task); },
        [&](const QString& path) {
            return answer(parser, path, {{"bazel", path}});
        });
}

Exit runBazel(const QCommandLineParser& parser)
{
    if (const QString asked = parser.positionalArguments().value(0); !asked.isEmpty()) {
        const Version version = Version::fromString(asked);
        if (version.segmentCount() != 3 || version.toString() != asked)
            return complain(parser, {Tr::tr("\"%1\" is not a version such as 6.5.0.").arg(asked)});
        const Machine machine = askAll(discoverBasicProbes(Host::current()));
        const Bazel* found = findBy(machine.bazels, &Bazel::version, version);
        return found && found->problem.isEmpty() ? answer(parser, found->path, {{"bazel", found->path}})
                                                 : download(parser, version);
    }
    return withChoices(parser, [&](const Setup& setup) {
        if (const Version wanted = missingBazel(setup); !wanted.isNull())
            return download(parser, wanted);
        return setup.bazel()
                   ? answer(parser, setup[key::bazel], {{"bazel", setup[key::bazel]}})
                   : complain(parser,
                              {Tr::tr("No Bazel was found."), Tr::tr("This source asks for no version, so name one.")},
                              Exit::Failed);
    });
}

} // namespace

Subcommand bazelCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addPositionalArgument("VERSION", Tr::tr("Instead of the one that a source asks for."), "[VERSION]");
        declareChoices(parser);
        parser.addOption({"download", Tr::tr("Download the official release if none is installed.")});
    };
    return {.name = "bazel",
            .summary = Tr::tr("Find or download the Bazel that a source needs."),
            .declare = declare,
            .run = runBazel,
            .mostArguments = 1};
}

} // namespace tfw::cli
