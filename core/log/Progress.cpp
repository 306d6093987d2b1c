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

Progress continued(const Progress& before, const Progress& counter)
{
    // A warm server counts only what is left; a cold one counts the cached actions again. What remains is the same.
    const int total = std::max(before.total, counter.total);
    const int done = std::min(before.done + counter.done, total - (counter.total - counter.done));
    return {std::max(done, before.done), total};
}

} // namespace tfw
