#include "core/machine/CompilerSpeed.h"

#include "core/base/Command.h"
#include "core/base/Durations.h"
#include "core/base/Files.h"
#include "core/machine/RememberedAnswer.h"

#include <QRegularExpression>

namespace tfw {

CompilerSpeed timeCompiler(const QString& path)
{
    const QString source = textOf(":/templates/speed-trial.cc");
    const RememberedAnswer remembered(path + source, {path});
    if (const auto known = remembered.read())
        return {path, std::chrono::milliseconds(known->toLongLong())};

    // The last line of `times` is the user and system time of the shell's children.
    const QString script = R"(printf %s "$1" | "$0" -x c++ -std=c++11 -O2 -S -o /dev/null - && times)";
    const QString times = outputOf({"/bin/sh", {"-c", script, path, source}}).value_or(QString()).trimmed();
    double seconds = 0;
    for (const auto& time : QRegularExpression(R"((\d+)m([\d.]+)s)").globalMatch(times.section('\n', -1)))
        seconds += time.captured(1).toInt() * 60 + time.captured(2).toDouble();
    constexpr double least = 0.05; // no compiler is that quick
    if (seconds < least)
        return {path};
    remembered.write(QByteArray::number(qint64(fromSeconds(seconds).count())));
    return {path, fromSeconds(seconds)};
}

} // namespace tfw
