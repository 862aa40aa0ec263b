#include "project/settings/permissions.h"
#include "review/committing.h"
#include "support/process.h"
#include "support/stranger.h"
#include "support/suite.h"

#include <QTcpServer>
#include <QTest>

using namespace diglot;
using test::Folder;
using test::Stranger;

class StrangerTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        QVERIFY(server_.listen(QHostAddress::LocalHost));
        url_ = "http://127.0.0.1:" + QString::number(server_.serverPort());
    }

    void nothingOutsideIsReadRunOrAsked_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* command, const char* expected) {
            QTest::newRow(command) << command << expected;
        };
        row("check @", "../outside/a.csv: This lies outside the project");
        row("check @ --since HEAD --fix", "Errors: ");
        row("status @", "page_cn.rst");
        row("render @page_cn.rst", ".git/config: This is one of git's own files");
        row("render @page_en.md", "Arrived.");
        row("symbols @ --format json", "[");
        row("coverage @", "public objects: 0");
        row("review request-changes @page_cn.rst", "changes-requested");
        row("review show @page_cn.rst", "Documentation review");
        row("export @ --all --out @../out", "Arrived.");
        row("export @ --all --to source --out @../out", "Arrived.");
        row("export @ --all --to pdf --out @../out", "Arrived.");
    }
    void nothingOutsideIsReadRunOrAsked() {
        QFETCH(QString, command);
        QFETCH(QString, expected);
        const Folder folder;
        const Stranger stranger(folder, url_);
        const auto outcome =
            test::cli(command.split(' ').replaceInStrings("@", folder.path("project") + '/'));
        QString shown = outcome.output + outcome.errors;
        using Flag = QDirListing::IteratorFlag;
        for (const auto& entry : QDirListing(folder.path("out"), Flag::Recursive | Flag::FilesOnly)) {
            const QString name = QDir(folder.path()).relativeFilePath(entry.filePath());
            shown += name.endsWith(".pdf") ? test::run("pdftotext", {entry.filePath(), "-"}).output
                                           : folder.read(name);
            if (name.endsWith(".html"))
                QVERIFY2(!QString(folder.read(name)).contains(activeMarkup_), qPrintable(name));
        }
        QVERIFY2(outcome.status >= 0 && shown.contains(expected),
                 qPrintable(outcome.output + outcome.errors));
        QVERIFY(!shown.contains(Stranger::secret) && !shown.contains("ScriptRan"));
        QCOMPARE(stranger.openedOutside(), QStringList());
        QVERIFY(!stranger.hasRun());
        QVERIFY(!server_.waitForNewConnection(0));
    }

    void aCommitRunsNoProgramOfTheRepository() {
        const Folder folder;
        const Stranger stranger(folder, url_);
        const QString root = ProjectFiles(folder.path("project")).root();
        QVERIFY(commitFiles(root, {"page_en.md"}, "Change").failure().cause.contains("filter.own.clean"));
        folder.git({"-C", "project", "config", "--remove-section", "filter.own"});
        QVERIFY(commitFiles(root, {"page_en.md"}, "Change"));
        QVERIFY(!stranger.hasRun());
    }

    // The silence above would mean nothing if the traps could not spring.
    void theTrapsSpringOnceAllowed() {
        const Folder folder;
        const Stranger stranger(folder, url_);
        QVERIFY(test::cli({"render", folder.path("project/page_cn.rst"), "--source", folder.path("outside")})
                    .output.contains(Stranger::secret));
        QVERIFY(stranger.openedOutside().contains("a.rst"));
        const QString root = ProjectFiles(folder.path("project")).root();
        trustProject(root, test::python());
        (void)commitFiles(root, {"page_en.md"}, "Change");
        QVERIFY(stranger.hasRun());
    }

private:
    // Only an image may be on the web, where the browser of a site's reader fetches it.
    const QRegularExpression activeMarkup_{
        R"(<[^<>]*( on\w+=|="javascript:| src="file)|<(?!img )[^<>]* src=.http|<(script>|iframe|object|style>@))"};
    QTcpServer server_;
    QString url_;
};

DIGLOT_SUITE(StrangerTest)
#include "stranger_test.moc"
