#include "core/govern/KnownCosts.h"

#include "core/base/Durations.h"
#include "core/base/Lists.h"
#include "core/base/Tables.h"

#include <QRegularExpression>

namespace tfw {

std::optional<KnownCost> knownCostOf(const QString& source)
{
    static const auto table = mapped(csvTable("compile-costs"), [](const CsvRow& row) {
        return std::pair(QRegularExpression(QRegularExpression::anchoredPattern(row["source"])),
                         KnownCost{fromSeconds(row["seconds"].toDouble()), 1_MiB * row["peak_mb"].toDouble()});
    });
    for (const auto& [pattern, cost] : table) {
        if (source.startsWith("tensorflow/") && source.contains(pattern))
            return cost;
    }
    return std::nullopt;
}

} // namespace tfw
