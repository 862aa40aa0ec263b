#include "assist/copying/counterpart_text.h"
#include "assist/new_page.h"
#include "resolve/documents.h"
#include "resolve/notebook_pictures.h"
#include "review/review.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/sample_notebook.h"
#include "support/suite.h"

#include <QDirListing>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace diglot;
using namespace diglot::test;

namespace {

const QString chineseKettle = QString(kettleNotebook)
                                  .replace("# Kettle", "# 水壶")
                                  .replace("A dot", "圆点")
                                  .replace("water", "水")
                                  .replace("Then pour it.", "然后倒水。");

struct KettleProject : Folder {
    explicit KettleProject(const QString& english = kettleNotebook, const QString& chinese = chineseKettle) {
        write("a_en.ipynb", english.toUtf8());
        write("a_cn.ipynb", chinese.toUtf8());
    }
};

QString problemsIn(const Folder& folder) {
    const Outcome outcome = cli({"check", folder.path(), "--format", "json"});
    QStringList found;
    for (const auto& each : QJsonDocument::fromJson(outcome.output.toUtf8()).array()) {
        const QJsonObject problem = each.toObject();
        found.append(u"%1:%2 %3"_s.arg(problem["path"].toString(), QString::number(problem["line"].toInt()),
                                       problem["rule"].toString()));
    }
    return outcome.output.startsWith(u'[') ? found.join(u'\n') : outcome.errors;
}

/// The Chinese document after each English block that it lacks was copied into it.
QString afterCopying(const Folder& folder) {
    Project project = Project::open(folder.path()).scanned();
    const Page page = project.pages.all.first();
    for (Index number = 0;; ++number) {
        python::Library library = project.library();
        const PageReading reading = PageReading::of(project, library, page);
        const AlignedPart part = alignPage(project, reading).first();
        if (number == part.blocks.english.size())
            return reading.files.chinese.text;
        if (part.linkOf(Language::English, number))
            continue;
        const auto changes = insertedCounterpart(project, reading, {&part, Language::English, number});
        const auto edit = changes ? workspaceEditOf(project, *changes) : changes.failure();
        if (!edit)
            return edit.failure().cause;
        project.files.setUnsaved({{edit->first().path, *edit->first().after}});
    }
}

} // namespace

class NotebooksTest : public QObject {
    Q_OBJECT
private slots:
    void aFaithfulPairHasNoProblemHoweverItIsSaved() {
        QCOMPARE(problemsIn(KettleProject()), "");
        QCOMPARE(problemsIn(KettleProject(kettleNotebook.trimmed(),
                                          u'\uFEFF' + QString(chineseKettle).replace("\n", "\r\n"))),
                 "");
    }

    void codeIsComparedWithoutItsCommentsAndStrings() {
        const auto problemsWith = [](const QString& english, const QString& chinese) {
            return problemsIn(KettleProject(notebookOf(markdownCell("# Kettle") + ',' + codeCell(english)),
                                            notebookOf(markdownCell("# 水壶") + ',' + codeCell(chinese))));
        };
        QCOMPARE(problemsWith("say('hot', 1)  # Loud\\nsay(f'Cold {x}')",
                              "# 大声\\nsay('烫', 1)\\nsay(f'cold {x}')"),
                 "");
        QCOMPARE(problemsWith("say('hot', 1)", "say('烫', 2)"), "a_cn.ipynb:1 parity-code");
    }

    void aFormulaMayStandInAnotherFormInTheOtherLanguage() {
        const QString formula = "\\\\begin{equation}a^2\\\\end{equation}";
        const QString english =
            markdownCell("# Area\\nThe sum reads\\n$$\\nb + c\\n$$\\nwhere $b$ is the base.") + ',' +
            codeCell("%%latex\\n" + formula);
        const QString chinese =
            markdownCell("# 面积\\n总和为：\\n\\n$$b + c$$\\n\\n其中 $b$ 是底。\\n" + formula);
        const QString problems = problemsIn(KettleProject(notebookOf(english), notebookOf(chinese)));
        QVERIFY2(!problems.contains("parity-formulas") && !problems.contains("parity-code"),
                 qPrintable(problems));
    }

    void aProblemHasItsLineInTheFileAndItsFixChangesOnlyThat() {
        const KettleProject folder(kettleNotebook, QString(chineseKettle).replace("然后倒水", "然后,倒水"));
        QCOMPARE(problemsIn(folder), "a_cn.ipynb:43 punctuation-width");
        cli({"check", folder.path(), "--fix"});
        QCOMPARE(folder.read("a_cn.ipynb"),
                 QString(chineseKettle).replace("然后倒水", "然后，倒水").toUtf8());
    }

    void aMissingAttachmentIsReported() {
        const auto broken = [](QString notebook) {
            return notebook.replace("attachment:image", "attachment:dot");
        };
        QCOMPARE(problemsIn(KettleProject(broken(kettleNotebook), broken(chineseKettle))),
                 "a_cn.ipynb:15 image\na_en.ipynb:15 image");
    }

    void aBrokenNotebookIsReportedAndNeverRewritten() {
        const QString broken = QString(chineseKettle).replace("然后倒水。\"", "然后,倒水。");
        const KettleProject folder(kettleNotebook, broken);
        const Outcome outcome = cli({"check", folder.path(), "--fix"});
        QVERIFY2(outcome.errors.contains("a_cn.ipynb:43: A string is not closed"),
                 qPrintable(outcome.output + outcome.errors));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(folder.read("a_cn.ipynb"), broken.toUtf8());
    }

    void anApprovalIsOfWhatTheReaderSees_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("outdates");
        QTest::newRow("count") << "\"execution_count\": 2" << "\"execution_count\": 7" << false;
        QTest::newRow("id") << "\"id\": \"boil\"" << "\"id\": \"other\"" << false;
        QTest::newRow("metadata") << "\"scrolled\": true" << "\"ExecuteTime\": {}" << false;
        QTest::newRow("layout") << "\n " << "\n\t" << false;
        QTest::newRow("chunks")
            << "\"100 degrees\\n\""
            << "\"100\"]}, {\"name\": \"stdout\", \"output_type\": \"stream\", \"text\": [\" degrees\\n\""
            << false;
        QTest::newRow("unshown form") << "Figure at 0x1" << "Figure at 0x2" << false;
        QTest::newRow("generated id") << "p12" << "p34" << false;
        QTest::newRow("date") << "Monday" << "Friday" << false;
        QTest::newRow("drawing") << "M0 0" << "M0 1" << true;
        QTest::newRow("output") << "100 degrees" << "90 degrees" << true;
        QTest::newRow("attachment") << "mP8z8Dw" << "mP8z8Dx" << true;
        QTest::newRow("hiding") << "\"scrolled\": true" << "\"tags\": [\"remove-input\"]" << true;
        QTest::newRow("words") << "Then pour" << "Now pour" << true;
    }
    void anApprovalIsOfWhatTheReaderSees() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(bool, outdates);
        QString english =
            QString(kettleNotebook)
                .replace("'one cup'", "<Figure at 0x1>")
                .replace(
                    "\"data\": {",
                    "\"data\": {\"image/svg+xml\": \"<svg><metadata>Monday</metadata><path id=\\\"p12\\\" d=\\\"M0 0\\\"/><g clip-path=\\\"url(#p12)\\\"/></svg>\",");
        const KettleProject folder(english);
        QCOMPARE(cli({"review", "approve", folder.path("a_en.ipynb"), "--as", "Lin"}).status, 0);
        QVERIFY(english.contains(before));
        folder.write("a_en.ipynb", english.replace(before, after).toUtf8());
        const QString status = cli({"status", folder.path(), "--format", "json"}).output;
        QVERIFY2(status.contains(outdates ? "\"review\": \"outdated\"" : "\"review\": \"approved\""),
                 qPrintable(status));
    }

    void anOutputCountsWithItsCellButNotWithItsNumber() {
        const QString printed = "{`output_type`: `stream`, `name`: `stdout`, `text`: `hot`}";
        const KettleProject folder(notebookOf(codeCell("a", printed) + ',' + codeCell("b")));
        QCOMPARE(cli({"review", "approve", folder.path("a_en.ipynb"), "--as", "Lin"}).status, 0);
        const auto changesWith = [&folder](const QString& cells) {
            folder.write("a_en.ipynb", notebookOf(cells).toUtf8());
            const Project project = Project::open(folder.path()).scanned();
            return PageStatus::of(project, project.pages.all.first()).changes.english;
        };
        QCOMPARE(changesWith(codeCell("a") + ',' + codeCell("b", printed)), QStringList{outputPlacesName});
        QCOMPARE(changesWith(markdownCell("New") + ',' + codeCell("a", printed) + ',' + codeCell("b")),
                 QStringList{ownTextName});
    }

    void gitHistoryTellsWhatIsBehind() {
        const KettleProject folder;
        folder.git({"init"});
        folder.commitAll();
        folder.write("a_en.ipynb", QString(kettleNotebook).replace("100 degrees", "99 degrees").toUtf8());
        folder.commitAll();
        QCOMPARE(problemsIn(folder), "");
        folder.write("a_en.ipynb",
                     QString(kettleNotebook).replace("pour it.", "pour it slowly into a warm cup.").toUtf8());
        folder.commitAll();
        QCOMPARE(problemsIn(folder), "a_cn.ipynb:43 stale-translation");
    }

    void anExportedSiteHasOutputsAndPictures() {
        const KettleProject folder;
        const Folder site;
        const Outcome outcome = cli({"export", folder.path(), "--all", "--out", site.path("out")});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!outcome.errors.contains("image"), qPrintable(outcome.errors));
        QString html;
        QStringList pictures;
        for (const auto& entry : QDirListing(site.path("out"), QDirListing::IteratorFlag::Recursive)) {
            if (entry.suffix() == u"html")
                html += QString::fromUtf8(site.read(entry.filePath().mid(site.path().size())));
            else if (entry.suffix() == u"png")
                pictures.append(entry.filePath().section("/out/", 1));
        }
        QCOMPARE(pictures.size(), 2);
        QVERIFY(html.contains("100 degrees") && html.contains(pictures.first()) && !html.contains("%% code"));
        QVERIFY(site.read("out/" + pictures.first()).startsWith("\x89PNG"));
    }

    void aBlockIsCopiedIntoACellLikeItsOwn() {
        const QString english = markdownCell("# Kettle K2\\n\\nIt is red.") + ',' + codeCell("fill(2)") +
                                ',' + markdownCell("Wait for 90 seconds.") + ',' + codeCell("pour(cups)") +
                                ',' + markdownCell("## Cleaning");
        const QString chinese = markdownCell("# 水壶 K2") + ',' + codeCell("pour(cups)");
        QCOMPARE(
            afterCopying(KettleProject(notebookOf(english), notebookOf(chinese))),
            "%% markdown\n# 水壶 K2\n\n【待翻译】 It is red.\n%% code\nfill(2)\n"
            "%% markdown\n【待翻译】 Wait for 90 seconds.\n%% code\npour(cups)\n%% markdown\n## 【待翻译】 Cleaning");
    }

    void aNotebookPairsWithMarkdownAndRst() {
        const Folder markdown("//- a_en.md\n# Kettle K2\n\n```python\nfill(2)\n```\n\nWait 90 s.\n");
        markdown.write("a_cn.ipynb", notebookOf(markdownCell("# 水壶 K2\\n\\n等待 90 s。")).toUtf8());
        QCOMPARE(afterCopying(markdown),
                 "%% markdown\n# 水壶 K2\n%% code\nfill(2)\n%% markdown\n\n等待 90 s。");
        const Folder rst("//- a_cn.rst\n水壶 K2\n=======\n");
        rst.write("a_en.ipynb", notebookOf(markdownCell("# Kettle K2") + ',' + codeCell("fill(2)")).toUtf8());
        QCOMPARE(afterCopying(rst), "水壶 K2\n=======\n\n.. code-block:: python\n\n    fill(2)\n");
    }

    void aNewPageBesideANotebookIsANotebook() {
        const KettleProject folder;
        const Project project = Project::open(folder.path()).scanned();
        NewPage page;
        page.name = "b";
        page.titles = {"茶杯", "Cup"};
        QVERIFY(writeWorkspaceEdit(project.files, *newPageBeside(project, project.pages.all.first(), page)));
        QVERIFY(documentText(project, "b_en.ipynb")->startsWith("%% markdown\n# Cup\n"));
    }
};

DIGLOT_SUITE(NotebooksTest)
#include "notebooks_test.moc"
