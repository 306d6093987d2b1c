#include "tests/support/Testing.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const tfw::test::ScratchHome home;
    qputenv("QT_QPA_PLATFORM", "xcb");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    return tfw::test::runNamedTest(QApplication::arguments());
}
