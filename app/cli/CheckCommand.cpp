#include "app/cli/Choices.h"
#include "core/check/Checks.h"
#include "core/check/Trials.h"

namespace tfw::cli {
namespace {

Exit runCheck(const QCommandLineParser& parser)
{
    const auto setup = readChoices(parser);
    if (!setup)
        return complain(parser, setup.error());
    const Findings findings = checkSetup(withTrials(*setup));
    const QString verdict = hasErrors(findings) ? QString() : Tr::tr("Nothing stands in the way of the build.");
    answer(parser, (findingsText(findings) + '\n' + verdict).trimmed(), findingsJson(findings));
    return hasErrors(findings) ? Exit::Failed : Exit::Done;
}

} // namespace

Subcommand checkCommand()
{
    return {"check", Tr::tr("Tell what would make the build fail."), declareChoices, runCheck};
}

} // namespace tfw::cli
