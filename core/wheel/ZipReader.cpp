#include "core/wheel/ZipReader.h"

#include "core/base/Native.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

namespace tfw {

ZipReader::ZipReader(const QString& path)
    : m_file(toNative(path))
    , m_archive(archive_read_new(), archive_read_free)
{
    archive_read_support_format_zip_seekable(m_archive.get());
    m_status = archive_read_open_fd(m_archive.get(), m_file.number(), m_buffer.size());
}

ZipReader::~ZipReader()
{
    ::uselocale(m_earlierLocale);
    if (m_locale)
        ::freelocale(m_locale);
}

bool ZipReader::next()
{
    while (isSound() && (m_status = archive_read_next_header(m_archive.get(), &m_entry)) != ARCHIVE_EOF) {
        if (isSound() && archive_entry_filetype(m_entry) != AE_IFDIR)
            return true;
    }
    return false;
}

bool ZipReader::isSound() const
{
    return m_status >= ARCHIVE_WARN;
}

QString ZipReader::name() const
{
    return QString::fromUtf8(archive_entry_pathname(m_entry));
}

Bytes ZipReader::size() const
{
    return Bytes(archive_entry_size(m_entry));
}

QByteArrayView ZipReader::read()
{
    const auto length = archive_read_data(m_archive.get(), m_buffer.data(), m_buffer.size());
    return {m_buffer.constData(), std::max<qsizetype>(length, 0)};
}

} // namespace tfw
