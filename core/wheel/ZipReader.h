#pragma once

#include "core/base/Bytes.h"
#include "core/system/Descriptor.h"

#include <QString>

#include <clocale>
#include <memory>

struct archive;
struct archive_entry;

namespace tfw {

/// The members of a zip file, by its central directory, which a file that was cut short lacks.
class ZipReader
{
public:
    explicit ZipReader(const QString& path);
    ~ZipReader();
    Q_DISABLE_COPY_MOVE(ZipReader)

    /// Moves to the next member that is no folder. False at the end, and at damage.
    bool next();
    bool isSound() const;
    QString name() const;
    Bytes size() const;
    /// The next part of the member; empty at its end, and once it is longer than it claimed.
    QByteArrayView read();

private:
    // libarchive converts names to the thread's locale, and drops those that it cannot spell.
    locale_t m_locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t m_earlierLocale = ::uselocale(m_locale);
    Descriptor m_file;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    archive_entry* m_entry = nullptr;
    QByteArray m_buffer{qsizetype(256) * 1024, Qt::Uninitialized};
    int m_status = 0;
};

} // namespace tfw
