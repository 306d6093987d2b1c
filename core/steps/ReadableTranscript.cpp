#include "core/steps/ReadableTranscript.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace tfw {

namespace {

/// Breaks a long command between words.
QString foldedCommand(const Command& command)
{
    QStringList lines{quoteWord(command.program)};
    for (const QString& argument : command.arguments) {
        const QString word = quoteWord(argument);
        if (lines.last().size() + word.size() > 84)
            lines.append("   ");
        lines.last() += ' ' + word;
    }
    return lines.join(" \\\n");
}

class ReadableTranscript : public Transcript
{
public:
    void begin(Stage stage) override { lines << QString() << "# " + titleOf(stage); }
    void write(const PlannedFile& file) override { lines << "# " + Tr::tr("writes %1").arg(file.path); }
    void link(const PlannedLink& link) override { lines << joinWords({"ln", "-sfn", link.target, link.path}); }
    void apply(const QString& patch, const QString&) override { lines << "# " + Tr::tr("applies %1").arg(patch); }
    void remark(const QString& text) override { lines << "# " + text; }
    void execute(const RunBazel& bazel) override { execute(bazel.command(bazel.tuning)); }

    void execute(const Command& command) override
    {
        if (command.folder != m_previous.folder)
            lines << joinWords({"cd", command.folder});
        for (const auto& [name, value] : command.environment.asKeyValueRange()) {
            if (m_previous.environment.value(name) != value)
                lines << "export " + name + '=' + quoteWord(value);
        }
        lines << foldedCommand(command);
        m_previous = command;
    }

    void copy(const DeliverFiles& delivery) override
    {
        lines << "# " + Tr::tr("copies %1 to %2").arg(delivery.main, delivery.folder);
    }

    QStringList lines;

private:
    Command m_previous;
};

} // namespace

QString readableText(const QList<Step>& steps)
{
    ReadableTranscript transcript;
    for (const Step& step : steps)
        tell(step, transcript);
    return transcript.lines.join('\n').trimmed() + '\n';
}

} // namespace tfw
