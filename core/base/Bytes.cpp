#include "core/base/Bytes.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace tfw {

std::optional<Bytes> Bytes::parse(const QString& text)
{
    static const QRegularExpression form(R"(^(\d{1,12}(?:\.\d+)?)\s*(?:([KMGT])(?:I?B)?)?$)");
    const auto match = form.match(text.trimmed().toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    const qsizetype power = match.hasCaptured(2) ? QString("KMGT").indexOf(match.captured(2)) + 1 : 2;
    const double count = match.captured(1).toDouble() * std::pow(1024.0, power);
    return count < 0x1p60 ? std::optional(Bytes(qint64(count))) : std::nullopt;
}

QString Bytes::toText() const
{
    const int decimals = std::abs(mebibytes()) < 1024 ? 0 : 1;
    return QLocale().formattedDataSize(m_count, decimals, QLocale::DataSizeTraditionalFormat);
}

QString Bytes::toSetting() const
{
    const qint64 whole = mebibytes();
    return whole >= 1024 && whole % 256 == 0 ? QString::number(double(whole) / 1024, 'g', 12) + 'G'
                                             : QString::number(whole) + 'M';
}

} // namespace tfw
