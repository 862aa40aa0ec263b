#include "support/mishaps.h"
#include "support/stranger.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QMenu>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

/// Answers every request on the loopback interface with an image that is 30 pixels wide.
class ImageServer : public QTcpServer {
public:
    ImageServer() {
        if (!listen(QHostAddress::LocalHost))
            qFatal("cannot listen on the loopback interface");
        connect(this, &QTcpServer::newConnection, this, [this] {
            ++connections;
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                paths.insert(QString::fromUtf8(socket->readAll()).section(' ', 1, 1));
                socket->write("HTTP/1.0 200 OK\r\nContent-Type: image/svg+xml\r\n\r\n"
                              "<svg xmlns='http://www.w3.org/2000/svg' width='30' height='10'/>");
                socket->disconnectFromHost();
            });
        });
    }

    QString url() const { return "http://127.0.0.1:" + QString::number(serverPort()); }

    int connections = 0;
    QSet<QString> paths;
};

bool holds(const Writer& writer, Language language, const QString& script) {
    return waitUntil([&] { return writer.evaluate(language, script).toBool(); });
}

void toggleRemoteImages(const Writer& writer) {
    for (const QMenu* menu : writer.window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text() == u"Load Remote &Images")
                return action->trigger();
        }
    }
    QFAIL("No menu offers remote images.");
}

const QString imagesAreDone = "[...document.images].every(image => image.complete)";

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT
private slots:
    void openingAStrangersRepositoryReadsRunsAndAsksNothing() {
        ImageServer server;
        Writer writer(QString{});
        const test::Stranger stranger(writer.folder, server.url());
        writer.openAndLoad("project/page_cn.rst");
        for (const Language language : bothLanguages) {
            QVERIFY(writer.previewShows(language, "Arrived."));
            // Even markup that got past the sanitizer could not reach these.
            writer.evaluate(
                language,
                "for (const source of ['file/?path=linked.svg', 'file/?path=../outside/a.svg', 'remote/?url=" +
                    server.url() +
                    "/a.png'])"
                    "document.body.appendChild(new Image()).src = 'diglot://' + source");
            QVERIFY(holds(writer, language, "document.images.length >= 3 && " + imagesAreDone));
            QCOMPARE(writer.evaluate(language, "document.title"), "");
            QVERIFY(!writer.evaluate(language, "document.body.innerHTML")
                         .toString()
                         .contains(test::Stranger::secret));
        }
        QCOMPARE(writer.evaluate(Chinese, "document.images[0].naturalWidth"), 20);
        QCOMPARE(stranger.openedOutside(), QStringList());
        QVERIFY(!stranger.hasRun());
        QCOMPARE(server.connections, 0);
    }

    void remoteImagesLoadOnlyWhileAskedFor() {
        ImageServer server;
        Writer writer(
            QString(
                "//- one/a.md\nEnd ![](%1/a%20b.svg?c=d&e)\n\n<img src='%1/tag' width=60>\n//- two/a.md\nOther ![](%1/other)")
                .replace("%1/", server.url() + '/'));
        writer.open("one/a.md");
        QVERIFY(writer.previewShows(English, "End"));
        QCOMPARE(writer.evaluate(English, "document.images.length"), 0);
        QCOMPARE(server.connections, 0);
        toggleRemoteImages(writer);
        QVERIFY(holds(
            writer, English,
            "[...document.querySelectorAll('.loaded img')].map(image => image.width).join() === '30,60'"));
        QCOMPARE(server.paths, (QSet<QString>{"/a%20b.svg?c=d&e", "/tag"}));
        toggleRemoteImages(writer);
        QVERIFY(holds(writer, English, "!document.querySelector('img, .loaded')"));

        toggleRemoteImages(writer);
        writer.open("two/a.md");
        QVERIFY(writer.previewShows(English, "Other"));
        QCOMPARE(writer.evaluate(English, "document.images.length"), 0);
        QVERIFY(!server.paths.contains("/other"));
    }

    void aFailedSaveSaysWhyAndKeepsTheText_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("full disk") << "File too large";
        QTest::newRow("read-only") << "The file is read-only.";
        QTest::newRow("folder removed") << "Its folder was removed meanwhile.";
    }
    void aFailedSaveSaysWhyAndKeepsTheText() {
        QFETCH(QString, cause);
        const QByteArray mishap = QTest::currentDataTag();
        Writer writer("//- diglot.toml\n//- docs/a.md\nOld text.");
        const QString file = writer.folder.path("docs/a.md");
        writer.open("docs/a.md");
        writer.type("New. ");
        std::optional<test::FullDisk> full;
        std::optional<test::VanishingFolder> vanishing;
        if (mishap == "full disk")
            full.emplace(4);
        else if (mishap == "read-only")
            QFile::setPermissions(file, QFile::ReadOwner);
        else
            vanishing.emplace(file);
        writer.willAnswer(QMessageBox::Ok);
        writer.press("Ctrl+S");
        full.reset();
        QVERIFY2(writer.lastQuestion.contains("docs/a.md: ") && writer.lastQuestion.contains(cause),
                 qPrintable(writer.lastQuestion));
        QVERIFY(vanishing ? !writer.folder.has("docs") : writer.folder.read("docs/a.md") == "Old text.");
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
        writer.press("Ctrl+S");
        QCOMPARE(writer.folder.read("docs/a.md"), "New. Old text.");
    }
};

DIGLOT_SUITE(SafetyTest)
#include "safety_test.moc"
