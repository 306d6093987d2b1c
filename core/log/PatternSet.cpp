#include "core/log/PatternSet.h"

#include "core/base/Lists.h"

namespace tfw {

PatternSet::PatternSet(QList<QRegularExpression> patterns)
    : m_patterns(std::move(patterns))
    , m_keywords(mapped(m_patterns, [](const QRegularExpression& one) { return requiredText(one.pattern()); }),
                 Qt::CaseInsensitive)
{
}

} // namespace tfw
