#include "widgets/syntax/Spans.h"

#include <QCoreApplication>
#include <QStringList>

#include <iostream>
#include <iterator>

/// tfwizard-highlight LANGUAGE light|dark: reads text, and prints a line of numbers for each span.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        std::cerr << "This is a helper that tfwizard starts by itself.\n";
        return 2;
    }
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    for (const tfw::Span& span : tfw::highlight(QString::fromStdString(text), arguments[1], arguments[2] == "dark"))
        std::cout << span.line << ' ' << span.column << ' ' << span.length << ' ' << span.colour << ' ' << span.isBold
                  << '\n';
    return 0;
}
