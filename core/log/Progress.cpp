#include "core/log/Progress.h"

#include "core/base/Tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace tfw {

QString Progress::toText() const
{
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return Tr::tr("%1 / %2 actions").arg(locale.toString(done), locale.toString(total));
}

std::optional<Progress> parseProgress(const QString& line)
{
    static const QRegularExpression counter(R"(^(?:\S+ )?\[([\d,]+) / ([\d,]+)\])");
    static const QRegularExpression closing(R"(INFO: Build completed successfully, ([\d,]+) total action)");
    const auto number = [](QString digits) { return digits.remove(',').toInt(); };
    if (const auto match = counter.match(line); match.hasMatch())
        return Progress{number(match.captured(1)), number(match.captured(2))};
    if (const auto match = closing.match(line); match.hasMatch())
        return Progress{number(match.captured(1)), number(match.captured(1))};
    return std::nullopt;
}

} // namespace tfw
