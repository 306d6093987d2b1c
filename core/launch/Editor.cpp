#include "core/launch/Editor.h"

#include "core/base/Files.h"
#include "core/base/Tables.h"
#include "core/base/Text.h"

#include <QSettings>

namespace tfw {
namespace {

/// From `editors.csv`; empty for an editor that is not there.
QStringList placeArgumentsOf(const QString& program)
{
    for (const CsvRow& row : csvTable("editors")) {
        if (row["program"] == fileNameOf(program))
            return row["arguments"].split(' ');
    }
    return {};
}

QStringList editorWords(const QString& chosen, const Host& host)
{
    if (const QStringList words = splitWords(chosen).value_or(QStringList()); !words.isEmpty()) {
        const QStringList known = placeArgumentsOf(words.first());
        return chosen.contains("{file}") ? words : words + (known.isEmpty() ? QStringList{"{file}"} : known);
    }
    QStringList programs;
    for (const QString& variable : QStringList{"VISUAL", "EDITOR"})
        programs << splitWords(host.environment.value(variable)).value_or(QStringList()).value(0);
    for (const CsvRow& row : csvTable("editors"))
        programs << row["program"];
    for (const QString& program : std::as_const(programs)) {
        const QString path = program.contains('/') ? program : host.locate(program);
        if (const QStringList arguments = placeArgumentsOf(program); !arguments.isEmpty() && isProgram(path))
            return QStringList{path} + arguments;
    }
    return {};
}

} // namespace

QString chosenEditor()
{
    return QSettings("tfwizard", "tfwizard").value("editor").toString();
}

void chooseEditor(const QString& command)
{
    QSettings("tfwizard", "tfwizard").setValue("editor", command);
}

std::optional<Command> editorCommand(const QString& chosen, const Host& host, const QString& file, int line)
{
    QStringList words = editorWords(chosen, host);
    if (words.isEmpty())
        return std::nullopt;
    words.replaceInStrings("{line}", QString::number(line)).replaceInStrings("{file}", file);
    return Command{words.first(), words.mid(1)};
}

} // namespace tfw
