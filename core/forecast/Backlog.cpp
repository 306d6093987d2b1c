#include "core/forecast/Backlog.h"

#include "core/base/Files.h"
#include "core/base/PatternTable.h"

#include <cmath>

namespace tfw {

namespace {

/// Sources that cost otherwise than their sizes and their neighbours suggest. TensorFlow's op definitions, Lite's
/// kernels and protobuf include much that they never instantiate, while the rest of TensorFlow's core instantiates
/// much. XNNPACK's AVX kernels spend their time in the system's `immintrin.h`.
struct Family
{
    QString pattern;
    double factor;
    bool isApart; ///< Its members resemble each other, and not the other sources of their folders.
};

const Family* familyOf(const QString& source)
{
    static const PatternTable<Family> families("compile-weights", [](const CsvRow& row) {
        return Family{row["source"], row["factor"].toDouble(), row["apart"] == "yes"};
    });
    return families.find(source);
}

/// A compile's time grows more slowly than either size, and C's headers count little, since they hold no templates. The
/// added bytes stand for the compiler's start and the system's headers. docs/benchmarks.md says how this was fitted.
double weightOf(const Compile& compile)
{
    const double source = double(compile.size.count() + 1'500) / 10'000;
    const double headers = double(compile.headers.count() + 100'000) / 150'000;
    const double ofHeaders = compile.source.endsWith(".c") ? 0.3 * std::pow(headers, 0.15) : std::pow(headers, 0.55);
    const Family* family = familyOf(compile.source);
    return std::pow(source, 0.45) * ofHeaders * (family ? family->factor : 1);
}

/// `a/b/c.cu.cc` is among the `cu.cc` files, those of them in `a`, and those in `a/b`.
QStringList lineageOf(const QString& source)
{
    if (const Family* family = familyOf(source); family && family->isApart)
        return {family->pattern};
    return QStringList{fileNameOf(source).section('.', 1)} + source.section('/', 0, -2).split('/', Qt::SkipEmptyParts);
}

} // namespace

Backlog::Backlog(const QList<Compile>& compiles, const QHash<QString, double>& known)
{
    const auto exists = [](const Compile& compile) { return compile.size > Bytes(); };
    double usualWeight = 0;
    for (const Compile& compile : compiles)
        usualWeight += exists(compile) ? weightOf(compile) : 0;
    usualWeight = usualWeight > 0 ? usualWeight / double(std::ranges::count_if(compiles, exists)) : 1;

    const auto weightBySize = [&](const Compile& compile) { return exists(compile) ? weightOf(compile) : usualWeight; };
    const auto isKnown = [&](const Compile& compile) { return known.contains(compile.source); };
    if (std::ranges::count_if(compiles, isKnown) * 2 > compiles.size()) {
        double seconds = 0;
        double weight = 0;
        for (const Compile& compile : compiles) {
            seconds += known.value(compile.source);
            weight += isKnown(compile) ? weightBySize(compile) : 0;
        }
        m_rateOfKnown = seconds / weight;
    }

    QHash<std::pair<std::size_t, QString>, std::size_t> children;
    for (const Compile& compile : compiles) {
        std::size_t group = isKnown(compile) ? Known : BySize;
        for (const QString& part : lineageOf(compile.source)) {
            std::size_t& child = children[{group, part}];
            if (child == 0) {
                child = m_groups.size();
                m_groups.push_back({.parent = group});
            }
            group = child;
        }
        const double weight = known.value(compile.source, weightBySize(compile));
        m_groups[group].waitingWeight += weight;
        m_waiting.insert(compile.source, {group, weight});
    }
}

bool Backlog::finish(const QString& name, double seconds)
{
    const auto found = m_waiting.constFind(sourceIn(name));
    if (found == m_waiting.cend())
        return false;
    const Entry entry = *found;
    m_waiting.erase(found);
    m_groups[entry.group].waitingWeight -= entry.weight;
    for (Group* group = &m_groups[entry.group];; group = &m_groups[group->parent]) {
        ++group->finished;
        group->finishedWeight += entry.weight;
        group->finishedSeconds += seconds;
        if (group < m_groups.data() + RootCount)
            return true;
    }
}

double Backlog::secondsPerWeight(std::size_t group) const
{
    constexpr double inheritance = 15; // in finished compiles: with this many, a group's own rate counts half
    const Group& own = m_groups[group];
    const double rate = own.finishedWeight > 0 ? own.finishedSeconds / own.finishedWeight : 0;
    if (group == BySize)
        return own.finished > 0 ? rate : m_rateOfKnown.value_or(0);
    const double inherited = group == Known ? 1 : secondsPerWeight(own.parent);
    return std::lerp(inherited, rate, own.finished / (own.finished + inheritance));
}

double Backlog::seconds() const
{
    double sum = 0;
    for (std::size_t group = 0; group < m_groups.size(); ++group)
        sum += m_groups[group].waitingWeight * secondsPerWeight(group);
    return sum;
}

std::optional<double> Backlog::secondsOf(const QString& name) const
{
    const auto found = m_waiting.constFind(sourceIn(name));
    return found == m_waiting.cend() ? std::nullopt : std::optional(found->weight * secondsPerWeight(found->group));
}

} // namespace tfw
