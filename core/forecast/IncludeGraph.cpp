#include "core/forecast/IncludeGraph.h"

#include "core/base/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace tfw {

IncludeGraph::IncludeGraph(const QStringList& repositories)
{
    const auto entriesOf = [](const QString& folder, QDir::Filters kinds) {
        return QDir(folder).entryList(kinds | QDir::NoDotAndDotDot);
    };
    for (const QString& repository : repositories) {
        QStringList roots{repository, repository + "/include", repository + "/src"};
        for (const QString& part : entriesOf(repository, QDir::Dirs))
            roots.append(repository + '/' + part + "/include");
        for (const QString& root : std::as_const(roots)) {
            for (const QString& entry : entriesOf(root, QDir::AllEntries))
                m_roots[entry].append(root);
        }
    }
}

Bytes IncludeGraph::sizeOfHeaders(const QString& source)
{
    const std::optional<Index> first = fileAt(source);
    if (!first)
        return {};
    Bytes size;
    m_files[*first].lastWalk = ++m_walk;
    for (QList<Index> open{*first}; !open.isEmpty();) {
        const Index next = open.takeLast();
        read(next);
        for (const Index header : m_files[next].includes) {
            if (std::exchange(m_files[header].lastWalk, m_walk) != m_walk) {
                size += m_files[header].size;
                open.append(header);
            }
        }
    }
    return size;
}

std::optional<IncludeGraph::Index> IncludeGraph::fileAt(const QString& path)
{
    const QString clean = QDir::cleanPath(path);
    if (const auto known = m_byPath.constFind(clean); known != m_byPath.cend())
        return *known;
    const QFileInfo file(clean);
    if (!file.isFile())
        return std::nullopt;
    m_files.push_back({clean, Bytes(file.size())});
    return *m_byPath.insert(clean, Index(m_files.size() - 1));
}

std::optional<IncludeGraph::Index> IncludeGraph::fileNamed(const QString& name)
{
    if (const auto known = m_byName.constFind(name); known != m_byName.cend())
        return *known;
    std::optional<Index> found;
    for (const QString& root : m_roots.value(name.section('/', 0, 0)))
        found = found ? found : fileAt(root + '/' + name);
    return *m_byName.insert(name, found);
}

void IncludeGraph::read(Index index)
{
    static const QRegularExpression directive(R"(#[ \t]*include[ \t]*(["<])([^">\n]+))");
    constexpr qsizetype headSize = qsizetype(64) * 1024; // includes further down are rare
    if (std::exchange(m_files[index].isRead, true))
        return;
    const QString path = m_files[index].path;
    const QString head = QString::fromUtf8(headOf(path, headSize));
    for (const auto& match : directive.globalMatch(head)) {
        const QString name = match.captured(2);
        const auto beside = match.captured(1) == '"' ? fileAt(parentOf(path) + '/' + name) : std::nullopt;
        if (const auto header = beside ? beside : fileNamed(name))
            m_files[index].includes.push_back(*header);
    }
}

} // namespace tfw
