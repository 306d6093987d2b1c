#pragma once

#include "core/base/Result.h"

#include <QSaveFile>

namespace tfw {

/// New content for a file. The old content stays until commit() has succeeded, on a full disk too.
class Replacement
{
public:
    /// Creates the file's folder if need be.
    explicit Replacement(const QString& path);

    /// False once anything has failed. check() and commit() tell why.
    bool write(const QByteArray& bytes);
    /// They start as those of the old file.
    void setPermissions(QFile::Permissions permissions);
    void setExecutable(bool on);

    /// Whether all that was written has found room. Several files that pass can be committed without taking more.
    Result<> check() const;
    Result<> commit();

private:
    Error failure() const;

    QSaveFile m_file;
    bool m_isGood = false;
};

} // namespace tfw
