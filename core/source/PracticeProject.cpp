#include "core/source/PracticeProject.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace tfw {
namespace {

QMap<QString, QByteArray> embeddedFiles()
{
    const QString root = ":/practice";
    QMap<QString, QByteArray> files;
    for (QDirIterator entry(root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString path = entry.next();
        files.insert(path.mid(root.size()), readFile(path).value_or(QByteArray()));
    }
    return files;
}

} // namespace

Result<> unpackPracticeProject(const QString& folder)
{
    const auto files = embeddedFiles();
    for (const auto& [name, content] : files.asKeyValueRange()) {
        // The user's edits stay. A file that is empty and should not be is what a full disk left.
        if (const QFileInfo file(folder + name); file.exists() && (file.size() > 0 || content.isEmpty()))
            continue;
        if (auto written = writeFile(folder + name, content); !written)
            return written;
        if (name.endsWith(".sh"))
            QFile::setPermissions(folder + name, QFile::permissions(folder + name) | QFile::ExeOwner);
    }
    return {};
}

Result<QString> practiceFolder()
{
    QCryptographicHash revision(QCryptographicHash::Sha1);
    for (const QByteArray& content : embeddedFiles())
        revision.addData(content);
    const QString folder = locations::cache() + "/practice-" + QString::fromLatin1(revision.result().toHex().left(8));
    return unpackPracticeProject(folder).map([&] { return realPath(folder); });
}

} // namespace tfw
