#pragma once

#include "core/log/Keywords.h"

#include <QRegularExpression>

namespace tfw {

/// Many patterns, of which a line is tried only against those whose plain text it holds.
class PatternSet
{
public:
    /// Each needs a plain stretch of four bytes outside any group.
    explicit PatternSet(QList<QRegularExpression> patterns);

    qsizetype size() const { return m_patterns.size(); }
    const QRegularExpression& operator[](qsizetype index) const { return m_patterns[index]; }
    /// The indexes of those that may match, ascending.
    QVarLengthArray<int> candidatesFor(QByteArrayView line) const { return m_keywords.foundIn(line); }

private:
    QList<QRegularExpression> m_patterns;
    Keywords m_keywords;
};

} // namespace tfw
