#pragma once

#include "core/base/Bytes.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace tfw {

/// Follows `#include` lines without a compiler, reading each file once. It heeds no `#if` and knows no `-I`: a header
/// is looked for beside its includer, and then in each repository and its usual folders for headers.
class IncludeGraph
{
public:
    /// The first that has a header wins.
    explicit IncludeGraph(const QStringList& repositories);

    /// Of all that `source` includes, directly or not, each counted once.
    Bytes sizeOfHeaders(const QString& source);

private:
    using Index = quint32;
    struct File
    {
        QString path;
        Bytes size;
        std::vector<Index> includes{};
        bool isRead = false;
        int lastWalk = 0;
    };

    std::optional<Index> fileAt(const QString& path);
    std::optional<Index> fileNamed(const QString& name);
    void read(Index index);

    QHash<QString, QStringList> m_roots; ///< By the name of each of their entries.
    QHash<QString, Index> m_byPath;
    QHash<QString, std::optional<Index>> m_byName;
    std::vector<File> m_files;
    int m_walk = 0;
};

} // namespace tfw
