#include "core/record/Lock.h"

#include "core/base/Native.h"

#include <QFileInfo>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>

namespace tfw {
namespace {

/// A file system that cannot lock at all stands in nobody's way.
bool isRefused(const Descriptor& file, int mode)
{
    return ::flock(file.number(), mode | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

} // namespace

std::optional<Descriptor> takeLock(const QString& path)
{
    // NFS locks only what is open for writing.
    Descriptor file = QFileInfo(path).isDir()
                          ? Descriptor(toNative(path))
                          : Descriptor(::open(toNative(path).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    for (int tries = 0; tries < 30; ++tries) {
        if (!isRefused(file, LOCK_EX))
            return file;
        QThread::msleep(50);
    }
    return std::nullopt;
}

bool isLocked(const QString& path)
{
    return isRefused(Descriptor(toNative(path)), LOCK_SH);
}

} // namespace tfw
