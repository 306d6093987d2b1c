#include "core/record/Records.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tfw {

QByteArray RunSample::header()
{
    return "ms,build_mb,others_mb,swap_mb,limit_mb,cpu_percent,running,held,done,total,log_bytes\n";
}

QByteArray RunSample::toLine() const
{
    QByteArrayList fields;
    for (const qint64 value : std::initializer_list<qint64>{
             time.count(), build.mebibytes(), others.mebibytes(), swap.mebibytes(), limit.mebibytes(),
             qint64(busyCores * 100), running, held, progress.done, progress.total, logSize})
        fields.append(QByteArray::number(value));
    return fields.join(',') + '\n';
}

std::optional<RunSample> RunSample::fromLine(const QByteArray& line)
{
    const QByteArrayList fields = line.trimmed().split(',');
    if (fields.size() < 11 || line.startsWith("ms"))
        return std::nullopt;
    const auto size = [&](int index) { return 1_MiB * fields[index].toDouble(); };
    return RunSample{.time = std::chrono::milliseconds(fields[0].toLongLong()),
                     .build = size(1),
                     .others = size(2),
                     .swap = size(3),
                     .limit = size(4),
                     .busyCores = fields[5].toDouble() / 100,
                     .running = fields[6].toInt(),
                     .held = fields[7].toInt(),
                     .progress = {fields[8].toInt(), fields[9].toInt()},
                     .logSize = fields[10].toLongLong()};
}

QByteArray RunEvent::toLine() const
{
    const QJsonObject event{
        {"ms", qint64(time.count())}, {"kind", nameOf(kind)}, {"text", text}, {"log_bytes", logSize}};
    return QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<RunEvent> RunEvent::fromLine(const QByteArray& line)
{
    const QJsonDocument event = QJsonDocument::fromJson(line);
    const auto kind = enumFrom<EventKind>(event["kind"].toString());
    if (!kind)
        return std::nullopt;
    return RunEvent{.time = std::chrono::milliseconds(event["ms"].toInteger()),
                    .kind = *kind,
                    .text = event["text"].toString(),
                    .logSize = event["log_bytes"].toInteger()};
}

} // namespace tfw
