#include "tests/support/Testing.h"

#include <QDirIterator>

namespace tfw::test {

class TestPortability : public QObject
{
    Q_OBJECT

    static QStringList portableFiles()
    {
        QStringList files{sourcePath("CMakeLists.txt")};
        for (const QString& folder : QStringList{"app", "cmake", "core", "widgets", "wizard"}) {
            QDirIterator walk(sourcePath(folder), {"*.cpp", "*.h", "*.cmake", "CMakeLists.txt"}, QDir::Files,
                              QDirIterator::Subdirectories);
            while (walk.hasNext())
                files.append(walk.next());
        }
        files.removeIf([](const QString& file) { return file.startsWith(sourcePath("core/system") + '/'); });
        return files;
    }

private slots:
    void onlyCoreSystemNamesAnOperatingSystem_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("user");
        QTest::newRow("the kernel's files") << "\"/(?:proc|sys)\\b"
                                            << "linux/LinuxSystem.cpp";
        QTest::newRow("Linux's headers")
            << "<(?:linux/\\w+|sched|malloc|sys/(?:epoll|eventfd|inotify|prctl|signalfd|syscall|sysinfo|vfs))\\.h>"
            << "linux/ThisProcess.cpp";
        QTest::newRow("Linux's calls")
            << "::(?:accept4|dup3|fallocate|memfd_create|pipe2|posix_fadvise|posix_fallocate|renameat2|syscall)\\("
            << "linux/ThisProcess.cpp";
        QTest::newRow("libelf") << "libelf|<g?elf\\.h>"
                                << "linux/ElfFile.cpp";
        QTest::newRow("D-Bus") << "DBus"
                               << "linux/bus/Bus.cpp";
        QTest::newRow("Apple's headers") << "<(?:libproc|mach/\\w+|sys/event|sys/sysctl)\\.h>"
                                         << "darwin/DarwinSystem.cpp";
        QTest::newRow("one system's part") << "\"core/system/(?:linux|darwin)/"
                                           << "darwin/DarwinSystem.cpp";
    }

    void onlyCoreSystemNamesAnOperatingSystem()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, user);
        const auto namedIn = [&](const QString& file) { return capture(textOf(file), '(' + pattern + ')'); };
        QVERIFY2(!namedIn(sourcePath("core/system/" + user)).isEmpty(), "The pattern misses its example.");
        const QStringList files = portableFiles();
        QVERIFY(files.contains(sourcePath("core/base/Files.cpp")));
        for (const QString& file : files)
            QVERIFY2(namedIn(file).isEmpty(), qPrintable(file + " names " + namedIn(file)));
    }
};

const bool addedPortability = addTest<TestPortability>();

} // namespace tfw::test

#include "TestPortability.moc"
