#include "core/base/Replacement.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QDir>

namespace tfw {

Replacement::Replacement(const QString& path)
    : m_file(path)
{
    QDir().mkpath(parentOf(path));
    if (m_file.open(QIODevice::WriteOnly))
        m_isGood = true;
}

bool Replacement::write(const QByteArray& bytes)
{
    // Qt 6.4's commit() ignores a failure of its own flush.
    m_isGood = m_isGood && m_file.write(bytes) == bytes.size() && m_file.flush();
    return m_isGood;
}

void Replacement::setPermissions(QFile::Permissions permissions)
{
    if (m_isGood) // it would clear the error
        m_file.setPermissions(permissions);
}

void Replacement::setExecutable(bool on)
{
    constexpr QFile::Permissions running = QFile::ExeOwner | QFile::ExeUser | QFile::ExeGroup | QFile::ExeOther;
    if (m_file.permissions().testFlag(QFile::ExeOwner) != on)
        setPermissions(on ? m_file.permissions() | running : m_file.permissions() & ~running);
}

Result<> Replacement::check() const
{
    return m_isGood ? Result<>() : fail(failure());
}

Result<> Replacement::commit()
{
    m_isGood = m_isGood && m_file.commit();
    return check();
}

Error Replacement::failure() const
{
    return {Tr::tr("Could not write %1: %2.").arg(m_file.fileName(), m_file.errorString()),
            Tr::tr("Check the folder's permissions and free space.")};
}

} // namespace tfw
