#include "core/base/Command.h"

#include "core/base/Native.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/system/ThisProcess.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>

#include <csignal>
#include <unistd.h>

namespace tfw {

Environment launcherEnvironment()
{
    const auto system = QProcessEnvironment::systemEnvironment();
    Environment environment;
    for (const QString& name : system.keys())
        environment.insert(name, system.value(name));
    return environment;
}

QString Command::toText() const
{
    return joinWords(QStringList{program} + arguments);
}

void Command::applyTo(QProcess& process) const
{
    QProcessEnvironment variables;
    variables.insert("PATH", systemPath);
    variables.insert("HOME", QDir::homePath());
    variables.insert("LANG", "C.UTF-8");
    for (const auto& [name, value] : environment.asKeyValueRange())
        variables.insert(name, value);
    process.setProcessEnvironment(variables);
    process.setProgram(program);
    process.setArguments(arguments);
    process.setWorkingDirectory(folder.isEmpty() ? QDir::rootPath() : folder);
    process.setStandardInputFile(QProcess::nullDevice());
}

Result<> Command::startInOwnGroup(QProcess& process) const
{
    applyTo(process);
    process.setChildProcessModifier([] {
        ::setpgid(0, 0);
        os::dieWithParent(SIGKILL);
    });
    process.start();
    if (!process.waitForStarted())
        return fail(Tr::tr("%1 does not start: %2.").arg(program, process.errorString().section(": ", -1)));
    return {};
}

Command commandOf(const Strings& words)
{
    return {.program = fromNative(words.front()), .arguments = fromNative(words).mid(1)};
}

void killGroup(QProcess& process)
{
    if (process.processId() > 0)
        ::kill(-pid_t(process.processId()), SIGKILL);
    process.waitForFinished();
}

int exitCodeOf(const QProcess& process)
{
    return (process.exitStatus() == QProcess::CrashExit ? 128 : 0) + process.exitCode();
}

QString Output::lastLine() const
{
    const QString line = (err.trimmed().isEmpty() ? out : err).trimmed().section('\n', -1).left(300);
    return line.isEmpty() ? Tr::tr("exit status %1").arg(exitCode) : line;
}

Result<Output> run(const Command& command, std::chrono::milliseconds timeout)
{
    QProcess process;
    if (const auto started = command.startInOwnGroup(process); !started)
        return fail(started.error());

    constexpr qint64 mostOutput = 16 << 20;
    const QDeadlineTimer deadline(timeout);
    QByteArray out;
    QByteArray err;
    while (process.state() != QProcess::NotRunning) {
        if (deadline.hasExpired() || out.size() + err.size() > mostOutput) {
            killGroup(process);
            return fail({.message = Tr::tr("%1 gave no answer within %2.").arg(command.program, durationText(timeout)),
                         .isTimeout = true});
        }
        process.waitForFinished(50);
        out += process.readAllStandardOutput();
        err += process.readAllStandardError();
    }
    return Output{exitCodeOf(process), QString::fromUtf8(out), QString::fromUtf8(err)};
}

Result<QString> outputOf(const Command& command, std::chrono::milliseconds timeout)
{
    return run(command, timeout).and_then([&](const Output& output) -> Result<QString> {
        if (output.exitCode != 0)
            return fail(Tr::tr("%1 fails: %2.").arg(command.program, output.lastLine()));
        return output.out;
    });
}

Command withInherited(Command command)
{
    static const QRegularExpression wanted(
        "^((https?|no|all)_proxy|SSL_CERT_(FILE|DIR)|REQUESTS_CA_BUNDLE|SSH_AUTH_SOCK|BAZELISK_.*|NETRC"
        "|(CUDA|HIP|ROCR)_VISIBLE_DEVICES|CUDA_DEVICE_ORDER"
        "|PIP_((EXTRA_)?INDEX_URL|NO_INDEX|CERT|FIND_LINKS|TRUSTED_HOST|CONFIG_FILE))$",
        QRegularExpression::CaseInsensitiveOption);
    const Environment launcher = launcherEnvironment();
    for (const QString& name : launcher.keys().filter(wanted))
        command.environment.insert(name, launcher[name]);
    return command;
}

} // namespace tfw
