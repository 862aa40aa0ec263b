#include "support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const diglot::test::PrivateHome home;
    const QCoreApplication application(argc, argv);
    return diglot::test::runSuite(QCoreApplication::arguments());
}
