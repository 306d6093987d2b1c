#include "app/gui/windows/HomeWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("tfwizard");
    QApplication::setApplicationVersion(TFWIZARD_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Builds TensorFlow from source. tfwizard-cli does the same without a window."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROFILE", QApplication::translate("main", "A profile to start the wizard with."),
                                 "[PROFILE]");
    parser.process(application);

    tfw::HomeWindow home;
    home.show();
    for (const QString& path : parser.positionalArguments())
        home.openProfile(path);
    return QApplication::exec();
}
