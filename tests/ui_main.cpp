#include "look/appearance.h"
#include "preview/preview_profile.h"
#include "support/suite.h"
#include "ui/typist.h"
#include "workspace/application.h"

#include <QApplication>

int main(int argc, char** argv) {
    const diglot::test::PrivateHome home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_IM_MODULE");
    // Without a session bus, no test can reach the keychain of the person who runs it.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qunsetenv("DIGLOT_API_KEY");
    diglot::prepareWebEngine();
    const QApplication application(argc, argv);
    diglot::setUpApplication();
    diglot::setUpAppearance();
    if (QApplication::arguments().value(1) == "--type")
        return diglot::test::typeUntilKilled(QApplication::arguments().mid(2));
    if (QApplication::arguments().value(1) == "--open-and-quit")
        return diglot::test::openAndQuit(QApplication::arguments().value(2));
    return diglot::test::runSuite(QApplication::arguments());
}
