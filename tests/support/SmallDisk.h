#pragma once

#include "core/base/Command.h"
#include "tests/support/Testing.h"

namespace tfw::test {

/// A tmpfs, which only root can mount.
class SmallDisk
{
public:
    explicit SmallDisk(Bytes size)
        : m_isMounted(
            outputOf({"/bin/mount", {"-t", "tmpfs", "-o", "size=" + QString::number(size.count()), "tmpfs", path}})
                .has_value())
    {
    }
    ~SmallDisk() { std::ignore = run({"/bin/umount", {"--lazy", path}}); }
    Q_DISABLE_COPY_MOVE(SmallDisk)

    bool isMounted() const { return m_isMounted; }
    void fill() const { std::ignore = run({"/bin/dd", {"if=/dev/zero", "bs=4k", "of=" + path + "/filler"}}); }
    void makeRoom() const { QFile::remove(path + "/filler"); }

    const QString path = newFolder();

private:
    bool m_isMounted;
};

} // namespace tfw::test
