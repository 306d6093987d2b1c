#pragma once

#include <QFile>

namespace tfw {

/// A file that only grows. What a full disk refuses is kept in memory, and written when there is room again.
class AppendedFile
{
public:
    /// A crash may have left half a line at the end. That is dropped from a table, and kept in a log.
    enum class TornLine { Drop, Keep };

    AppendedFile(const QString& path, TornLine tornLine);

    qint64 size() const { return m_file.size(); }
    /// It waits for catchUp().
    void append(const QByteArray& bytes);
    /// Returns whether nothing is left waiting.
    bool catchUp();

private:
    QFile m_file;
    QByteArray m_waiting;
};

} // namespace tfw
