#include "core/machine/Trial.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/machine/RememberedAnswer.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>

namespace tfw {

QString Script::key() const
{
    QStringList parts = files.keys() + files.values();
    for (const Command& command : commands)
        parts << command.program << command.arguments << command.environment.keys() << command.environment.values();
    return sha256Of(parts.join(QChar::Null).toUtf8());
}

TrialResult Script::attempt() const
{
    using Outcome = TrialResult::Outcome;
    const RememberedAnswer pass(key(), cacheStamps);
    if (!cacheStamps.isEmpty() && pass.read())
        return {key()};

    // Not under /tmp, which may forbid running programs.
    QDir().mkpath(locations::cache());
    const QTemporaryDir folder(locations::cache() + "/trial-XXXXXX");
    if (!folder.isValid())
        return {key(), Outcome::NotChecked, 0, folder.errorString()};
    for (const auto& [name, text] : files.asKeyValueRange()) {
        if (const auto written = writeFile(folder.filePath(name), text.toUtf8()); !written)
            return {key(), Outcome::NotChecked, 0, written.error().message};
    }

    const QDeadlineTimer deadline(timeout);
    for (int index = 0; index < commands.size(); ++index) {
        Command command = usesNetwork ? withInherited(commands[index]) : commands[index];
        command.folder = folder.path();
        command.environment.insert("TMPDIR", folder.path());
        if (command.program.startsWith("./"))
            command.program = folder.filePath(command.program);
        const auto output = run(command, std::chrono::milliseconds(deadline.remainingTime()));
        if (!output)
            return {key(), Outcome::NotChecked, index,
                    deadline.hasExpired() ? Tr::tr("It gave no answer within %1.").arg(durationText(timeout))
                                          : output.error().message};
        if (output->exitCode != 0) {
            const QString printed = (output->out + output->err).trimmed().right(20'000);
            return {key(), Outcome::Failed, index, printed.isEmpty() ? output->lastLine() : printed};
        }
    }
    if (!cacheStamps.isEmpty())
        pass.write({});
    return {key()};
}

} // namespace tfw
