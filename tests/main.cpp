#include "tests/support/Testing.h"

int main(int argc, char** argv)
{
    const tfw::test::ScratchHome home;
    const QCoreApplication application(argc, argv);
    return tfw::test::runNamedTest(QCoreApplication::arguments());
}
