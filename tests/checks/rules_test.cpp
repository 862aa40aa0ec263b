#include "checks/fixing.h"
#include "checks/link_checker.h"
#include "checks/survey.h"
#include "publish/checked_pages.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QDirListing>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

Checker checkerOf(const Folder& folder) {
    Project project = Project::open(folder.path()).scanned();
    project.habits = surveyHabits(project);
    return {project, CheckSetup::of(project)};
}

Index countOf(const Folder& folder, const QString& rule) {
    const Checker checker = checkerOf(folder);
    return std::ranges::count(checker.check(pagesToCheck(checker.project, {})), rule,
                              [](const LocatedProblem& located) { return located.problem.rule; });
}

void addRules() {
    QTest::addColumn<QString>("name");
    for (const Rule& rule : allRules()) {
        // These two need a history and a server, and have tests of their own.
        if (rule.name != "stale-translation"_L1 && rule.name != "external-link"_L1)
            QTest::newRow(rule.name) << QString(rule.name);
    }
}

void rewriteFiles(const Folder& folder, const std::function<QByteArray(QByteArray)>& rewrite) {
    using Flag = QDirListing::IteratorFlag;
    for (const auto& entry : QDirListing(folder.path(), Flag::Recursive | Flag::FilesOnly)) {
        const QString name = QDir(folder.path()).relativeFilePath(entry.filePath());
        folder.write(name, rewrite(folder.read(name)));
    }
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT
private slots:
    void eachRuleFiresOnItsExampleAndIsSilentOnceThatIsRight_data() { addRules(); }
    void eachRuleFiresOnItsExampleAndIsSilentOnceThatIsRight() {
        QFETCH(QString, name);
        const RuleExample example = ruleNamed(name)->example;
        QVERIFY(QString(example.files).contains(QString(example.wrong)));
        const Folder wrong(example.files);
        const Index found = countOf(wrong, name);
        QVERIFY(found > 0);
        rewriteFiles(wrong, [](QByteArray bytes) { return "\xEF\xBB\xBF" + bytes.replace("\n", "\r\n"); });
        QCOMPARE(countOf(wrong, name), found);
        QCOMPARE(countOf(Folder(QString(example.files).replace(example.wrong, example.right)), name), 0);
    }

    void fixesConvergeInOneRun_data() { addRules(); }
    void fixesConvergeInOneRun() {
        QFETCH(QString, name);
        const Folder folder(ruleNamed(name)->example.files);
        const Checker checker = checkerOf(folder);
        const auto changes = fixAll(checker, pagesToCheck(checker.project, {}));
        QVERIFY(changes);
        for (const FileChange& change : *changes)
            QVERIFY(writeFileChange(checker.project.files, change));
        const Checker again = checkerOf(folder);
        QCOMPARE(fixAll(again, pagesToCheck(again.project, {}))->size(), 0);
    }

    void linksAreAskedForOnlyOnRequest() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        int requests = 0;
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            ++requests;
            connect(socket, &QTcpSocket::readyRead, [socket] {
                const QByteArray status = socket->readAll().contains("/gone") ? "404 Not Found" : "200 OK";
                socket->write("HTTP/1.1 " + status +
                              "\r\nConnection: close\r\nContent-Type: text/html\r\n\r\n"
                              "<title>标题 &amp; more</title>");
                socket->disconnectFromHost();
            });
        });
        const Folder folder(u"//- a.md\n<http://127.0.0.1:%1/here>\n\n<http://127.0.0.1:%1/gone>\n"_s.arg(
            server.serverPort()));
        const Checker checker = checkerOf(folder);
        QCOMPARE(countOf(folder, "external-link"), 0);
        QCoreApplication::processEvents();
        QCOMPARE(requests, 0);

        auto problems = checkExternalLinks(checker.project, checker.project.pages);
        sortByGravity(problems);
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0].line, 3);
        QCOMPARE(problems[0].problem.severity, Severity::Warning);
        QVERIFY2(problems[0].problem.message.contains("404"), qPrintable(problems[0].problem.message));
        QCOMPARE(problems[1].problem.severity, Severity::Info);
        QVERIFY2(problems[1].problem.message.contains("标题 & more"),
                 qPrintable(problems[1].problem.message));
    }
};

DIGLOT_SUITE(RulesTest)
#include "rules_test.moc"
