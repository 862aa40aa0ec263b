#include "shell/system_browser.h"

#include "page/prompts.h"
#include "storage/process.h"
#include "text/tr.h"

#include <QApplication>
#include <QDesktopServices>
#include <QProcess>

namespace diglot {

void SystemBrowser::takeOverLinks() {
    auto* browser = new SystemBrowser(qApp);
    for (const char* scheme : {"file", "ftp", "http", "https", "mailto"}) {
        QDesktopServices::setUrlHandler(scheme, browser, "open");
        connect(qApp, &QApplication::aboutToQuit, [scheme] { QDesktopServices::unsetUrlHandler(scheme); });
    }
}

void SystemBrowser::open(const QUrl& url) {
    const QProcessEnvironment environment = environmentForOthers();
    for (const QString& program : QStringList{"xdg-open"} +
                                      environment.value("BROWSER").split(u':', Qt::SkipEmptyParts) +
                                      QStringList{"x-www-browser", "firefox", "chromium"}) {
        QProcess process;
        process.setProgram(program);
        process.setArguments({url.toString(QUrl::FullyEncoded)});
        process.setProcessEnvironment(environment);
        if (process.startDetached())
            return;
    }
    showFailure(QApplication::activeWindow(), Tr::tr("No browser was found. Install xdg-utils."),
                {{}, url.toDisplayString()});
}

} // namespace diglot
