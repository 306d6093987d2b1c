#pragma once

#include "core/base/Bytes.h"
#include "core/base/Result.h"

#include <QStringList>

namespace tfw {

/// Refuses anything but a regular file of at most `limit`.
Result<QByteArray> readFile(const QString& path, Bytes limit = 16_MiB);

/// The first bytes of a file; empty when it cannot be read.
QByteArray headOf(const QString& path, qsizetype size);

/// Decodes UTF-8, or UTF-16 after a byte-order mark, and drops the carriage returns of CRLF.
QString decodeText(const QByteArray& bytes);

/// The same for a file whose text is taken over. It is refused, by line, if it holds bytes that are no text.
Result<QString> readText(const QString& path, Bytes limit = 16_MiB);

/// The file as decodeText() gives it; empty when it cannot be read.
QString textOf(const QString& path);

/// Replaces the file whole or not at all, creating its folder if needed.
Result<> writeFile(const QString& path, const QByteArray& content);

/// Likewise, with the content and the permissions of another file, and writable.
Result<> copyFile(const QString& from, const QString& to);

Error cannotCreate(const QString& path);

/// Copies `path` to the first free name among `path.bak`, `path.bak.2`, ... unless one of them holds the same bytes.
/// Returns the name.
Result<QString> backUp(const QString& path);

/// False if either cannot be read.
bool haveSameContent(const QString& first, const QString& second);

/// Expands `*` in any part of an absolute path, unless something has that very name, as a home folder may. Matches come
/// sorted by name, dot files excluded. It does not see Qt's resources.
QStringList glob(const QString& pattern);

/// With links resolved; unchanged if it does not exist.
QString realPath(const QString& path);
/// Expands a leading `~` and anchors a relative path at the current folder. Links stay.
QString absolutePath(const QString& path);
QString parentOf(const QString& path);
QString fileNameOf(const QString& path);
/// `path` itself or the closest folder above it that exists.
QString nearestExisting(const QString& path);

bool isProgram(const QString& path);
/// Whether files can be created in `folder`, once it has been created if need be.
bool canWriteTo(const QString& folder);
/// The space open to this user on the file system that holds, or would hold, `path`.
std::optional<Bytes> freeSpace(const QString& path);

/// In hexadecimal.
QString sha256Of(const QByteArray& bytes);
/// Empty if it cannot be read.
QString sha256OfFile(const QString& path);

/// What the files under `path` take on disk. Links are not followed.
Bytes diskUsage(const QString& path);
/// Replaces `to` in one step.
bool moveOver(const QString& from, const QString& to);

} // namespace tfw
