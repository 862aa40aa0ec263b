#include "checks/link_checker.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace diglot;

class WebLinksTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        QVERIFY(server_.listen(QHostAddress::LocalHost));
        connect(&server_, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                socket->write(
                    "HTTP/1.1 " + headOf(socket->readAll()) +
                    "\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n<h1 id='wires'>Wires</h1>");
                socket->disconnectFromHost();
            });
        });
    }

    void answers_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("said");
        QTest::newRow("a redirect") << "moved#wires" << "answered 200";
        QTest::newRow("busy at first") << "busy" << "answered 200";
        QTest::newRow("gone") << "gone" << "! answered 404";
        QTest::newRow("a missing anchor") << "page#cords" << "! has no heading or anchor “cords”.";
        QTest::newRow("a route") << "page#/cords" << "answered 200";
    }
    void answers() {
        QFETCH(const QString, path);
        const test::Folder folder(
            u"//- a.md\n<http://127.0.0.1:%1/%2>\n"_s.arg(QString::number(server_.serverPort()), path));
        const Project project = Project::open(folder.path()).scanned();
        const QList<LocatedProblem> found = checkExternalLinks(project, project.pages.all);
        QCOMPARE(found.size(), 1);
        const Problem& problem = found.first().problem;
        QTEST(QString((problem.severity == Severity::Warning ? "! " : "") + problem.message.section(u' ', 1)),
              "said");
    }

private:
    QByteArray headOf(const QByteArray& request) {
        if (!request.startsWith("GET "))
            return "405 Only GET";
        if (request.startsWith("GET /moved"))
            return "301 Moved\r\nLocation: /page";
        if (request.startsWith("GET /busy") && !std::exchange(wasBusy_, true))
            return "429 Busy\r\nRetry-After: 0";
        return request.startsWith("GET /gone") ? "404 Gone" : "200 OK";
    }

    QTcpServer server_;
    bool wasBusy_ = false;
};

DIGLOT_SUITE(WebLinksTest)
#include "web_links_test.moc"
