// diglot-pdf: prints a book that `export` has laid out. It needs no display.
#include "preview/preview_profile.h"
#include "text/tr.h"
#include "workspace/usage.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPageLayout>
#include <QWebEnginePage>
#include <QWebEngineProfile>
#include <QWebEngineSettings>

#include <cstdio>

using namespace diglot;

static Usage usage() {
    return {.synopsis = "diglot-pdf BOOK.html BOOK.pdf",
            .summary = Tr::tr("Print a book that Diglot has laid out."),
            .options = {versionOption()},
            .notes = {Tr::tr("It is started by an export to PDF, and needs no display.")},
            .fewestArguments = 2,
            .mostArguments = 2};
}

namespace {

/// Prints what the book's script logs, which tells the export how far it is.
class BookPage : public QWebEnginePage {
public:
    using QWebEnginePage::QWebEnginePage;

protected:
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString& message, int,
                                  const QString&) override {
        if (level == InfoMessageLevel) {
            std::puts(qUtf8Printable(message.simplified()));
            std::fflush(stdout);
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    QCommandLineParser parser;
    if (const auto status = readCommandLine(argc, argv, usage, parser))
        return *status;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    prepareWebEngine();
    const QGuiApplication application(argc, argv);
    const QStringList arguments = parser.positionalArguments();
    const auto fail = [](const char* cause) {
        std::fprintf(stderr, "%s\n", cause);
        QGuiApplication::exit(2);
    };
    QWebEngineProfile profile;
    BookPage page(&profile);
    page.settings()->setAttribute(QWebEngineSettings::LocalContentCanAccessRemoteUrls, false);
    page.settings()->setAttribute(QWebEngineSettings::DnsPrefetchEnabled, false);
    QObject::connect(&page, &QWebEnginePage::loadFinished, &page, [&](bool isLoaded) {
        if (!isLoaded)
            fail("The book cannot be loaded.");
    });
    // The book's script gives the size of its sheets in the address once they are laid out.
    QObject::connect(&page, &QWebEnginePage::urlChanged, &page, [&](const QUrl& url) {
        if (url.fragment() == u"failed")
            fail("The book cannot be laid out.");
        else if (url.hasFragment())
            page.printToPdf(arguments[1],
                            {QPageSize(QPageSize::A4),
                             url.fragment() == u"landscape" ? QPageLayout::Landscape : QPageLayout::Portrait,
                             {}});
    });
    QObject::connect(&page, &QWebEnginePage::pdfPrintingFinished, &page, [&](const QString&, bool isWritten) {
        isWritten ? QGuiApplication::quit() : fail("The PDF cannot be written.");
    });
    QObject::connect(&page, &QWebEnginePage::renderProcessTerminated, &page,
                     [&] { fail("The renderer ended before the book was printed."); });
    page.load(QUrl::fromLocalFile(QFileInfo(arguments[0]).absoluteFilePath()));
    return QGuiApplication::exec();
}
