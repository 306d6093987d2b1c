#include "tests/support/Testing.h"

#include "core/base/Language.h"

#include <QDir>
#include <QProcess>

namespace tfw::test {
namespace {

QMap<QString, QObject* (*)()>& registry()
{
    static QMap<QString, QObject* (*)()> tests;
    return tests;
}

bool isClassSkipped = false;

} // namespace

QByteArray complaintUnlessHas(const QString& text, const QString& part)
{
    return text.contains(part) ? QByteArray() : ("no \"" + part + "\" in: " + text.right(3000)).toUtf8();
}

bool addTest(const QString& name, QObject* (*make)())
{
    registry().insert(name.section("::", -1), make);
    return true;
}

int runNamedTest(QStringList arguments)
{
    const auto make = registry().value(arguments.value(1));
    if (!make) {
        qWarning("Name one of: %s", qPrintable(registry().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    installTranslations();
    const std::unique_ptr<QObject> test(make());
    const int failures = QTest::qExec(test.get(), arguments);
    return failures > 0 ? 1 : isClassSkipped ? 77 : 0;
}

void markClassSkipped()
{
    isClassSkipped = true;
}

ScratchHome::ScratchHome()
{
    QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) | QFile::ReadOther | QFile::ExeOther);
    qputenv("HOME", QFile::encodeName(realPath(m_folder.path())));
    for (const char* name :
         {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "VIRTUAL_ENV", "CONDA_PREFIX",
          "PYENV_ROOT", "PIP_FIND_LINKS", "DBUS_SESSION_BUS_ADDRESS", "LC_ALL", "LANGUAGE"})
        qunsetenv(name);
    qputenv("PATH", "/usr/bin:/bin");
    qputenv("LANG", "C.UTF-8");
    qputenv("PIP_NO_INDEX", "1");
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_folder.filePath("no-bus")));
    qputenv("QTEST_FUNCTION_TIMEOUT", "1800000");
}

ScratchHome::~ScratchHome()
{
    QProcess::execute("chmod", {"-R", "u+w", m_folder.path()}); // Bazel leaves read-only folders
}

QString newFolder()
{
    static int count = 0;
    QString path = QDir::homePath() + "/case/" + QString::number(++count);
    QDir().mkpath(path);
    return path;
}

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(TFWIZARD_SOURCE_DIR "/" + relative);
}

QString put(const QString& path, const QString& text)
{
    if (const auto written = writeFile(path, text.toUtf8()); !written)
        qFatal("%s", qPrintable(written.error().message));
    return path;
}

QString putScript(const QString& path, const QString& body)
{
    put(path, "#!/bin/sh\n" + body + '\n');
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeOther);
    return path;
}

void must(const Result<>& result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
}

} // namespace tfw::test
