#include "core/record/AppendedFile.h"

namespace tfw {

AppendedFile::AppendedFile(const QString& path, TornLine tornLine)
    : m_file(path)
{
    if (QFile old(path); tornLine == TornLine::Drop && old.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        constexpr qint64 longestLine = qint64(64) * 1024;
        const qint64 start = std::max<qint64>(old.size() - longestLine, 0);
        old.seek(start);
        old.resize(start + old.readAll().lastIndexOf('\n') + 1);
    }
    catchUp();
}

void AppendedFile::append(const QByteArray& bytes)
{
    m_waiting += bytes;
}

bool AppendedFile::catchUp()
{
    if (!m_file.isOpen() && !m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        return false;
    if (!m_waiting.isEmpty())
        m_waiting.remove(0, std::max<qint64>(m_file.write(m_waiting), 0));
    return m_waiting.isEmpty();
}

} // namespace tfw
