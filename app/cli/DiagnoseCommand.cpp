#include "app/cli/Cli.h"
#include "core/launch/Recovery.h"
#include "core/log/BugReport.h"
#include "core/log/Clues.h"
#include "core/source/Departures.h"

#include <QFile>

namespace tfw::cli {
namespace {

QString verdictText(const LogVerdict& verdict)
{
    const auto quote = [](const LogLine& line) {
        return "  " + Tr::tr("line %1: %2").arg(QString::number(line.number), line.text.right(400));
    };
    QStringList lines;
    for (const Diagnosis& one : verdict.diagnoses)
        lines << one.kind.cause + " [" + nameOf(one.kind.id) + ']' << quote(one.line) << "  " + one.kind.fix
              << "  " + certaintyText(one.certainty);
    if (lines.isEmpty())
        lines << verdict.outcomeText();
    if (verdict.outcome != LogOutcome::Failed)
        return lines.join('\n');
    if (verdict.diagnoses.isEmpty())
        lines << quote(verdict.line());
    lines << remarksOn(verdict);
    if (const QString build = toText(verdict.build); verdict.isOpen() && !build.isEmpty())
        lines << Tr::tr("Build: %1").arg(build);
    if (const QString address = searchAddressFor(verdict.line().text); verdict.isOpen() && !address.isEmpty())
        lines << Tr::tr("Others may have reported it: %1").arg(address);
    return lines.join('\n');
}

Exit runDiagnose(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().value(0);
    if (path.isEmpty())
        return complain(parser, {Tr::tr("Name a log file, or - for standard input.")});
    QFile log(path);
    const bool isPiped = path == "-";
    const bool isOpen = isPiped ? log.open(stdin, QIODevice::ReadOnly) : log.open(QIODevice::ReadOnly);
    if (!isOpen)
        return complain(parser, {Tr::tr("Could not read %1: %2.").arg(path, log.errorString())});
    const LogVerdict verdict = diagnose(log, circumstancesStoredWith(path));
    QJsonObject json = toJson(verdict);
    json["untested"] = QJsonArray::fromStringList(departuresFromTested(verdict.build));
    return answer(parser,
                  parser.isSet("report") ? bugReport(verdict, isPiped ? QString() : path) : verdictText(verdict), json);
}

} // namespace

Subcommand diagnoseCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addPositionalArgument("LOG", Tr::tr("Any log of a build, or - for standard input."));
        parser.addOption(
            {"report", Tr::tr("Print a summary for a bug tracker, without home folders, names or secrets.")});
    };
    return {.name = "diagnose",
            .summary = Tr::tr("Name the cause of a failure in a log."),
            .declare = declare,
            .run = runDiagnose,
            .mostArguments = 1};
}

} // namespace tfw::cli
