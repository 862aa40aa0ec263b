// The rows of the benchmark that need the real window. Each mode prints one JSON object.

#include "benchmarks/measurements.h"
#include "look/appearance.h"
#include "preview/preview_profile.h"
#include "support/suite.h"
#include "workspace/application.h"

#include <QApplication>

using namespace diglot;

int main(int argc, char** argv) {
    const test::PrivateHome home;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    prepareWebEngine();
    const QApplication application(argc, argv);
    const QString mode = QApplication::arguments().value(1);
    const QStringList arguments = QApplication::arguments().mid(2);
    if (mode == "start-empty") {
        bench::startEmpty();
        return 0;
    }
    setUpApplication();
    setUpAppearance();
    if (mode == "latency")
        bench::latency(arguments.value(0), arguments.value(1));
    else if (mode == "hold")
        bench::hold(arguments.value(0), arguments.value(1).toInt());
    else if (mode == "holds")
        bench::holds(arguments.value(0), arguments.value(1), arguments.value(2));
    else if (mode == "start")
        bench::start(arguments.value(0));
    else if (mode == "memory")
        bench::memory(arguments.value(0));
    else
        qFatal("The modes are: latency FILE PLACE, hold FILE LINE, holds FILE WORDS BRANCH, "
               "start FILE, start-empty, memory PROJECT.");
    return 0;
}
