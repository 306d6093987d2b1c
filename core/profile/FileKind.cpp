#include "core/profile/FileKind.h"

#include <QFileInfo>

namespace tfw {

FileKind kindOfFile(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return FileKind::Folder;
    if (!info.isFile() || !info.isReadable())
        return FileKind::Unreadable;
    if (info.suffix() == "json" || info.suffix() == "tfwizard")
        return FileKind::Profile;
    if (info.suffix() == "whl")
        return FileKind::Wheel;
    return info.fileName().contains("bazelrc") ? FileKind::RcFile : FileKind::Log;
}

} // namespace tfw
