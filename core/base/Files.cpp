#include "core/base/Files.h"

#include "core/base/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QStringDecoder>

#include <cstdio>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace tfw {
Result<QByteArray> readFile(const QString& path, Bytes limit)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return fail(Tr::tr("%1 is not a regular file.").arg(path));
    if (info.size() > limit.count())
        return fail(Tr::tr("%1 is larger than %2.").arg(path, limit.toText()));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Could not read %1: %2.").arg(path, file.errorString()));
    return file.readAll();
}

QString decodeText(const QByteArray& bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    return QString(decode(bytes)).replace("\r\n", "\n");
}

QString textOf(const QString& path)
{
    return path.isEmpty() ? path : decodeText(readFile(path).value_or(QByteArray()));
}

Result<> writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(parentOf(path));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit()) {
        return fail(Tr::tr("Could not write %1: %2.").arg(path, file.errorString()),
                    Tr::tr("Check the folder's permissions and free space."));
    }
    return {};
}

Error cannotCreate(const QString& path)
{
    return {Tr::tr("Could not create %1.").arg(path), Tr::tr("Check the folder's permissions and free space.")};
}

Result<QString> backUp(const QString& path)
{
    QString name = path + ".bak";
    for (int number = 2; QFileInfo::exists(name); ++number) {
        if (haveSameContent(path, name))
            return name;
        name = path + ".bak." + QString::number(number);
    }
    QFile file(path);
    if (!file.copy(name)) {
        return fail(Tr::tr("Could not back up %1: %2.").arg(path, file.errorString()),
                    Tr::tr("Check the folder's permissions and free space."));
    }
    return name;
}

bool haveSameContent(const QString& first, const QString& second)
{
    const QString digest = QFileInfo(first).size() == QFileInfo(second).size() ? sha256OfFile(first) : QString();
    return !digest.isEmpty() && digest == sha256OfFile(second);
}

QStringList glob(const QString& pattern)
{
    const qsizetype star = pattern.indexOf('*');
    if (star < 0)
        return QFileInfo::exists(pattern) ? QStringList{pattern} : QStringList{};
    const QString folder = pattern.left(pattern.lastIndexOf('/', star) + 1);
    const QString part = pattern.mid(folder.size()).section('/', 0, 0);
    const QString rest = pattern.mid(folder.size() + part.size());
    QStringList found;
    const auto kinds = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::CaseSensitive;
    for (const QString& name : QDir(folder).entryList({part}, kinds, QDir::Name)) {
        if (!name.contains('*'))
            found += glob(folder + name + rest);
    }
    return found;
}

QString realPath(const QString& path)
{
    const QString resolved = path.isEmpty() ? path : QFileInfo(path).canonicalFilePath();
    return resolved.isEmpty() ? path : resolved;
}

QString absolutePath(const QString& path)
{
    if (path == "~" || path.startsWith("~/"))
        return QDir::cleanPath(QDir::homePath() + path.mid(1));
    return path.isEmpty() ? path : QDir::cleanPath(QDir::current().absoluteFilePath(path));
}

QString parentOf(const QString& path)
{
    return QFileInfo(path).path();
}

QString fileNameOf(const QString& path)
{
    return path.section('/', -1);
}

QString nearestExisting(const QString& path)
{
    QString existing = absolutePath(path);
    while (existing.size() > 1 && !QFileInfo::exists(existing))
        existing = parentOf(existing);
    return existing;
}

bool isProgram(const QString& path)
{
    const QFileInfo info(path);
    return info.isFile() && info.isExecutable();
}

bool canWriteTo(const QString& folder)
{
    const QString existing = nearestExisting(folder);
    return QFileInfo(existing).isDir() && ::access(QFile::encodeName(existing).constData(), W_OK | X_OK) == 0;
}

std::optional<Bytes> freeSpace(const QString& path)
{
    struct statvfs info = {};
    if (::statvfs(QFile::encodeName(nearestExisting(path)).constData(), &info) != 0 || info.f_blocks == 0)
        return std::nullopt;
    return Bytes(qint64(info.f_bavail * info.f_frsize));
}

QString sha256Of(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QString sha256OfFile(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? QString::fromLatin1(hash.result().toHex())
                                                                 : QString();
}

Bytes diskUsage(const QString& path)
{
    constexpr qint64 blockSize = 512;
    Bytes used;
    for (QDirIterator entry(path, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
         !path.isEmpty() && entry.hasNext();) {
        if (struct stat info = {}; ::lstat(QFile::encodeName(entry.next()).constData(), &info) == 0)
            used += Bytes(info.st_blocks * blockSize);
    }
    return used;
}

Result<> removeTree(const QString& path)
{
    if (QFileInfo(path).isSymLink() || QFileInfo(path).isFile())
        return QFile::remove(path) ? Result<>() : fail(Tr::tr("Could not remove %1.").arg(path));
    if (path.isEmpty() || !QFileInfo::exists(path))
        return {};
    const auto folders = QDir::Dirs | QDir::Hidden | QDir::NoSymLinks | QDir::NoDotDot;
    for (QDirIterator entry(path, folders, QDirIterator::Subdirectories); entry.hasNext();)
        QFile::setPermissions(entry.next(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return QDir(path).removeRecursively() ? Result<>() : fail(Tr::tr("Could not remove %1.").arg(path));
}

bool moveOver(const QString& from, const QString& to)
{
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

} // namespace tfw
