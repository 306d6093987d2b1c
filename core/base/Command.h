#pragma once

#include "core/base/Result.h"
#include "core/system/Strings.h"

#include <QMap>
#include <QProcess>

#include <chrono>

namespace tfw {

using Environment = QMap<QString, QString>;

/// The search path of every probe and build, whoever started tfwizard.
inline const QString systemPath = QStringLiteral("/usr/local/bin:/usr/bin:/bin");

Environment launcherEnvironment();

/// A program to start. No shell is involved.
struct Command
{
    QString program;
    QStringList arguments{};
    Environment environment{}; ///< The whole of it; a missing PATH, HOME or LANG gets a fixed value.
    QString folder{};          ///< Where it runs; the root folder if empty.

    /// The program and its arguments, quoted as for a shell.
    QString toText() const;
    void applyTo(QProcess& process) const;
    /// Where the system allows it, it is killed when the thread that started it ends.
    Result<> startInOwnGroup(QProcess& process) const;
    bool operator==(const Command&) const = default;
};

/// `words` has at least the program.
Command commandOf(const Strings& words);

/// Kills what Command::startInOwnGroup() started, with its children, and waits for it.
void killGroup(QProcess& process);
/// Of a process that has ended; 128 plus the signal's number if one ended it.
int exitCodeOf(const QProcess& process);

struct Output
{
    int exitCode = 0; ///< As exitCodeOf() gives it.
    QString out;
    QString err;

    /// The last line that the program printed, for a message.
    QString lastLine() const;
};

/// How long a quick question may take. It only has to end what hangs, and allows for a machine that is busy building.
inline constexpr std::chrono::minutes commandPatience{2};

/// Runs a short command and waits, so never call it on the GUI thread. Fails if the program cannot start or outlasts
/// `timeout`, in which case its whole process group is killed.
Result<Output> run(const Command& command, std::chrono::milliseconds timeout = commandPatience);

/// Standard output of a run() that exits with 0.
Result<QString> outputOf(const Command& command, std::chrono::milliseconds timeout = commandPatience);

/// With the launcher's proxy, certificate, pip, Bazelisk and SSH agent variables, and its choice of GPUs. They may hold
/// passwords and change no action, so they are added at each start and never saved.
Command withInherited(Command command);

} // namespace tfw
