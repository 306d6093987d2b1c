#include "app/cli/Cli.h"
#include "core/log/BugReport.h"
#include "core/log/Diagnosis.h"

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
        lines << one.kind.cause + " [" + nameOf(one.kind.id) + ']' << quote(one.line) << "  " + one.kind.fix;
    if (lines.isEmpty() && verdict.firstError.number > 0)
        lines << Tr::tr("This is no failure that tfwizard knows. Its first error:") << quote(verdict.firstError);
    return lines.isEmpty() ? Tr::tr("The log shows no failure.") : lines.join('\n');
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
    const LogVerdict verdict = diagnose(log);
    if (parser.isSet("report"))
        return answer(parser, bugReport(verdict, isPiped ? QString() : path), toJson(verdict));
    return answer(parser, verdictText(verdict), toJson(verdict));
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
