#include "checks/checked_folder.h"
#include "checks/fixing/fixing.h"
#include "checks/link_checker.h"
#include "support/suite.h"

#include <QDirListing>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace diglot;
using test::checkerOf;
using test::Folder;
using test::problemsIn;

namespace {

using Problems = QList<LocatedProblem>;

// Of each rule's own example. A rule in neither list has a fix that is only offered.
const QStringList rulesWithSafeFix =
    u"doubled-punctuation eaten-backslash end-punctuation inline-markup invisible-character latin-spacing "
    "punctuation-width raises-form returns-form tab-character title-underline trailing-whitespace"_s.split(
        u' ');
const QStringList rulesWithoutFix =
    u"alphabetical-order broken-link broken-reference catalogue-syntax copy-from directive-form duplicate-label entry-name "
    "docstring-section entry-summary example-drift formula-spelling image include indentation literal-block missing-member missing-object "
    "machine-draft message-markup nesting orphan-page parameter-duplicate parameter-form parameter-optional parameter-type-missing "
    "parity-cells parity-names parity-units "
    "signature-annotations parity-code parity-formulas parity-images parity-links parity-numbers reference "
    "substitution table target term-translation title title-level unknown-name untranslated"_s.split(u' ');

QString ruleOf(const LocatedProblem& located) {
    return located.problem.rule;
}

Index countOf(const Folder& folder, const QString& rule) {
    return std::ranges::count(problemsIn(folder), rule, ruleOf);
}

void addRules() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("files");
    for (const Rule& rule : allRules()) {
        // These need a history or a server, and have tests of their own.
        if (rule.name != "stale-translation"_L1 && rule.name != "external-link"_L1 &&
            rule.name != "meaning"_L1)
            QTest::newRow(rule.name) << QString(rule.name) << QString(rule.example.files);
    }
}

// The offered fixes that their rules' examples do not show.
void addFurtherFixes() {
    const auto row = [](const char* rule, const char* files) {
        QTest::addRow("%s, another fix", rule) << QString(rule) << QString(files);
    };
    row("parameter-form",
        "//- diglot.toml\n[habits]\nseparator-zh = 'dash'\n"
        "//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    限制数值。\n\n    参数：\n        - **x** (int)：输入。\n");
    row("parameter-optional",
        "//- clip_cn.rst\n.. py:function:: pkg.clip(x=0)\n\n    限制数值。\n\n    参数：\n        - **x** (int) - 输入。\n"
        "//- pkg/__init__.py\ndef clip(x=0):\n    \"\"\"\n    Limit.\n\n    Args:\n        x (int, optional): The value.\n    \"\"\"\n");
    row("parameter-type-missing",
        "//- diglot.toml\n[habits]\ntypes-zh = 'written'\n"
        "//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    限制数值。\n\n    参数：\n        - **x** - 输入。\n"
        "//- pkg/__init__.py\ndef clip(x: int):\n    \"\"\"\n    Limit.\n\n    Args:\n        x (int): The value.\n    \"\"\"\n");
    row("signature-annotations", "//- diglot.toml\n[habits]\nsignature-annotations = 'written'\n"
                                 "//- clip_cn.rst\n.. py:function:: pkg.clip(x: int)\n\n    限制数值。\n"
                                 "//- pkg/__init__.py\ndef clip(x: float):\n    \"\"\"Limit.\"\"\"\n");
    row("signature-syntax",
        "//- clip_cn.rst\n.. py:function:: pkg.clip(x，low)\n\n    限制数值。\n\n    参数：\n"
        "        - **x** (int) - 输入。\n        - **low** (int) - 下界。\n");
    row("continuation-indent",
        "//- maths.py\ndef clip(x):\n    \"\"\"\n    Limit.\n\n    Args:\n        x (int): The value, which\n        stays as it is.\n    \"\"\"\n");
    row("example-prompt", "//- page.rst\n>>> one = 1\n>>>one\n");
    row("inline-markup", "//- page_cn.rst\n运行``make``即可。\n");
    row("eaten-backslash",
        "//- maths.py\ndef half(x):\n    \"\"\"Give :math:`\\frac{x}{2}` of \\x41.\"\"\"\n");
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

    void eachFixChangesSomethingEndsItsProblemAndAddsNone_data() {
        addRules();
        addFurtherFixes();
    }
    void eachFixChangesSomethingEndsItsProblemAndAddsNone() {
        QFETCH(QString, name);
        QFETCH(QString, files);
        const bool isExample = files == ruleNamed(name)->example.files;
        const Folder original(files);
        const Problems before = problemsIn(original);
        const auto found = std::ranges::find(before, name, ruleOf);
        QVERIFY(found != before.end());
        QCOMPARE(found->problem.fixes.isEmpty(), isExample && rulesWithoutFix.contains(name));
        QCOMPARE(found->problem.fixes.value(0).isSafe, isExample && rulesWithSafeFix.contains(name));
        for (const Fix& fix : found->problem.fixes) {
            const Folder folder(files);
            const Project project = Project::open(folder.path()).scanned();
            const auto edit = editOfFix(project, found->problem, fix);
            QVERIFY2(edit, edit ? "" : qPrintable(edit.failure().message()));
            QVERIFY2(!edit->isEmpty(), qPrintable(fix.title));
            QVERIFY(writeWorkspaceEdit(project.files, *edit));
            const Problems after = problemsIn(folder);
            QVERIFY(std::ranges::count(after, name, ruleOf) < std::ranges::count(before, name, ruleOf));
            // Text that is copied across is marked as untranslated on purpose.
            QStringList added = test::addedProblems(before, after);
            added.removeIf([&fix](const QString& rule) { return rule == u"untranslated" && !fix.isSafe; });
            QCOMPARE(added, QStringList());
        }
    }

    void safeFixesAreMadeInOneRun_data() { addRules(); }
    void safeFixesAreMadeInOneRun() {
        QFETCH(QString, name);
        const Folder folder(ruleNamed(name)->example.files);
        const Problems before = problemsIn(folder);
        const WorkspaceEdit changes = test::fixFolder(folder);
        if (rulesWithSafeFix.contains(name))
            QVERIFY(!changes.isEmpty());
        QCOMPARE(countOf(folder, name) == 0, rulesWithSafeFix.contains(name));
        QCOMPARE(test::addedProblems(before, problemsIn(folder)), QStringList());
        QCOMPARE(test::fixFolder(folder).size(), 0);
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

        auto problems = checkExternalLinks(checker.project, checker.project.pages.all);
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
