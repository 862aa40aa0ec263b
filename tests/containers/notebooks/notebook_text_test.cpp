#include "containers/containers.h"
#include "containers/notebooks/notebook_file.h"
#include "containers/notebooks/notebooks.h"
#include "markup/notebook/cell_borders.h"
#include "support/process.h"
#include "support/sample_notebook.h"
#include "support/suite.h"
#include "text/limits.h"
#include "text/line_index.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using namespace diglot::test;

namespace {

const DocumentId kettle("kettle.ipynb");

struct OpenNotebook {
    explicit OpenNotebook(const QString& text) : file(text), cells(std::move(*openContained(kettle, text))) {}

    Range find(const QString& words) const {
        const Index at = cells->text().indexOf(words);
        return {at, at + words.size()};
    }
    /// Returns the edit that takes it back.
    Edit make(const Edit& edit) {
        const Edit reverse{{edit.range.begin, edit.range.begin + edit.text.size()},
                           edit.range.of(cells->text()).toString()};
        cells->replace(edit).applyTo(file);
        return reverse;
    }
    Edit replace(const QString& words, const QString& others) { return make({find(words), others}); }
    void append(const QString& words) { make({{cells->text().size(), cells->text().size()}, words}); }
    QJsonArray json() const { return QJsonDocument::fromJson(file.toUtf8())["cells"].toArray(); }
    QString ids() const {
        QStringList all;
        for (const auto& cell : json())
            all.append(cell.toObject()["id"].toString());
        return all.join(u' ');
    }

    QString file;
    std::unique_ptr<ContainedText> cells;
};

/// What the real nbformat says against any of the files.
QString complaintsAbout(const QStringList& files) {
    const Outcome outcome =
        run(python(),
            {"-W", "error", "-c",
             "import json, sys, nbformat\n"
             "for text in json.load(sys.stdin.buffer): nbformat.validate(json.loads(text))"},
            QJsonDocument(QJsonArray::fromStringList(files)).toJson());
    return outcome.status == 0 ? QString() : "nbformat failed: " + outcome.errors;
}

QStringList notebooksInManyStyles() {
    const QJsonDocument document = QJsonDocument::fromJson(kettleNotebook.toUtf8());
    return {
        kettleNotebook,
        kettleNotebook.trimmed(),
        QString::fromUtf8(document.toJson(QJsonDocument::Compact)),
        QString::fromUtf8(document.toJson()).replace("    ", "\t"),
        notebookOf({}),
        notebookOf(
            markdownCell(R"(\u58F6 a\/b\r\nc\rd\n%% code\n\ud83d\ude00)") + "  ,\n" + codeCell("x") + ',' +
            codeCell("x", "{`output_type`: `stream`, `name`: `stdout`, `text`: `1`}") + ", " +
            R"({`source`: [`a`, `b\nc`, ``], `cell_type`: `raw`, `metadata`: {`format`: `text/x-rst`}},)" +
            R"({`source`: [``], `cell_type`: `markdown`, `metadata`: {}})")};
}

Edit randomEdit(const QString& text, QRandomGenerator& random) {
    static const QStringList pieces{"",
                                    "",
                                    "a",
                                    "壶",
                                    "\"\\",
                                    "\n",
                                    "\t😀",
                                    "%",
                                    "\n%% code\n",
                                    "\n%% markdown\nx",
                                    "%% raw\n",
                                    "\n%% rst",
                                    "\n\\%% code",
                                    " attachment:image.png ",
                                    "\n%% code\nx"};
    const auto place = [&] {
        const Index at = random.bounded(text.size() + 1);
        const bool splitsPair = at < text.size() && text[at].isLowSurrogate();
        return splitsPair || random.bounded(2) == 0 ? lineAt(text, at).end : at;
    };
    const Index first = place();
    const Index second = random.bounded(3) == 0 ? place() : first;
    return {{std::min(first, second), std::max(first, second)}, pieces[random.bounded(pieces.size())]};
}

} // namespace

class NotebookTextTest : public QObject {
    Q_OBJECT
private slots:
    void theTextIsTheCellsBetweenBorders() {
        QCOMPARE(OpenNotebook(kettleNotebook).cells->text(),
                 "%% markdown\n# Kettle\n\n![A dot](attachment:image.png)\n%% code\nboil(\"water\")\n"
                 "%% markdown\nThen pour it.\n%% code\npour()");
    }

    void anEditChangesOnlyItsWords_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("list") << "[\n  `a\\n`,\n  `old`\n ]" << "[\n  `a\\n`,\n  `新\\n`,\n  `</\\`é`\n ]";
        QTest::newRow("string") << "`a\\nold`" << "`a\\n新\\n</\\`é`";
        QTest::newRow("escaped") << "[`\\u58F6\\u003c\\/\\n`,`old`]"
                                 << "[`\\u58F6\\u003c\\/\\n`,`\\u65B0\\n`,`\\u003c\\/\\`\\u00E9`]";
        QTest::newRow("returns") << "[`a\\r\\n`, `old`]" << "[`a\\r\\n`, `新\\r\\n`, `</\\`é`]";
    }
    void anEditChangesOnlyItsWords() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const auto fileWith = [](const QString& source) {
            return notebookOf("{`cell_type`: `markdown`, `metadata`: {}, `source`: " + source + '}');
        };
        OpenNotebook notebook(fileWith(before));
        notebook.replace("old", "新\n</\"é");
        QCOMPARE(notebook.file, fileWith(after));
    }

    void aLineOfSourceThatLooksLikeABorderIsNone() {
        OpenNotebook notebook(notebookOf(markdownCell(R"(a\n%% code\n\\%% raw)")));
        QCOMPARE(notebook.cells->text(), "%% markdown\na\n\\%% code\n\\\\%% raw");
        notebook.replace("\\%% code", "\\%% rst");
        QCOMPARE(notebook.file, notebookOf(markdownCell(R"(a\n%% rst\n\\%% raw)")));
    }

    void aNewCellIsWrittenAsJupyterWould() {
        OpenNotebook notebook(kettleNotebook);
        notebook.append("\n%% code\nsip()\nsip()");
        const QString id = notebook.ids().section(u' ', -1);
        QCOMPARE(id.size(), 8);
        QCOMPARE(
            notebook.file,
            QString(kettleNotebook)
                .replace(
                    "  }\n ],\n \"metadata\"",
                    "  },\n  {\n   \"cell_type\": \"code\",\n   \"execution_count\": null,\n   \"id\": \"" +
                        id +
                        "\",\n   \"metadata\": {},\n   \"outputs\": [],\n   \"source\": [\n"
                        "    \"sip()\\n\",\n    \"sip()\"\n   ]\n  }\n ],\n \"metadata\""));
        OpenNotebook older(notebookOf(codeCell("a")));
        older.append("\n%% markdown\nb");
        QVERIFY(!older.file.contains("\"id\""));
        QCOMPARE(complaintsAbout({notebook.file, older.file, newNotebook(kettle.path, "# New")}), "");
    }

    void aCellThatIsCutAndPastedKeepsAllThatItHad() {
        OpenNotebook notebook(kettleNotebook);
        const QJsonValue boil = notebook.json()[1];
        notebook.replace("%% code\nboil(\"water\")\n", "");
        QVERIFY(!notebook.file.contains("100 degrees"));
        notebook.append("\n%% code\nboil(\"water\")");
        QCOMPARE(notebook.ids(), "title then pour boil");
        QCOMPARE(notebook.json()[3], boil);
        // The second cut leaves a text that there has been before.
        notebook.replace("water", "milk");
        notebook.replace("\n%% code\nboil(\"milk\")", "");
        notebook.make({{0, 0}, "%% code\nboil(\"milk\")\n"});
        QCOMPARE(notebook.ids(), "boil title then pour");
        notebook.append("\n%% code\nboil(\"milk\")");
        QCOMPARE(notebook.file.count("100 degrees"), 1);
        QCOMPARE(complaintsAbout({notebook.file}), "");
    }

    void ofTwoCellsWithTheSameCodeTheChosenOneGoes() {
        const auto printing = [](const QString& words) {
            return codeCell("roll()", "{`output_type`: `stream`, `name`: `stdout`, `text`: `" + words + "`}");
        };
        const QString cell = "%% code\nroll()\n";
        for (const auto& [at, kept] : {std::pair<Index, QString>{0, "two"}, {cell.size(), "one"}}) {
            OpenNotebook notebook(
                notebookOf(printing("one") + ", " + printing("two") + ", " + markdownCell("End")));
            notebook.make({{at, at + cell.size()}, {}});
            QCOMPARE(notebook.file, notebookOf(printing(kept) + ", " + markdownCell("End")));
        }
    }

    void cellsThatAreRewordedInOneStepKeepTheirOutputs() {
        OpenNotebook notebook(kettleNotebook);
        const QString text = notebook.cells->text();
        notebook.make({{0, text.size()}, QString(text).replace("pour", "tip").replace("boil", "heat")});
        QCOMPARE(notebook.file, QString(kettleNotebook)
                                    .replace("pour()", "tip()")
                                    .replace("pour it", "tip it")
                                    .replace("boil(", "heat("));
    }

    void aRemovedCellComesBackAfterTheFileWasOpenedAgain() {
        OpenNotebook first(kettleNotebook);
        const Edit undo = first.replace("%% code\nboil(\"water\")\n", "");
        OpenNotebook second(first.file);
        second.cells->succeed(*first.cells);
        second.make(undo);
        QCOMPARE(second.file, kettleNotebook);
    }

    void aCellOfAnotherTypeKeepsItsIdAndMetadata() {
        OpenNotebook notebook(kettleNotebook);
        notebook.replace("%% code", "%% rst");
        QCOMPARE(notebook.json()[1].toObject().keys().join(u' '), "cell_type id metadata source");
        QCOMPARE(notebook.json()[1].toObject()["metadata"].toObject().keys().join(u' '),
                 "raw_mimetype scrolled");
        QCOMPARE(complaintsAbout({notebook.file}), "");
        notebook.replace("%% rst", "%% markdown");
        notebook.replace("markdown\nboil", "code\nboil");
        QCOMPARE(notebook.file, kettleNotebook);
    }

    void anAttachmentFollowsItsLineToAnotherCell() {
        OpenNotebook notebook(kettleNotebook);
        const QString line = "![A dot](attachment:image.png)";
        notebook.replace(line, "");
        notebook.replace("Then", line + " Then");
        QCOMPARE(notebook.json()[2].toObject()["attachments"], notebook.json()[0].toObject()["attachments"]);
        QCOMPARE(complaintsAbout({notebook.file}), "");
        notebook.replace(line + ' ', "");
        notebook.replace("Kettle\n\n", "Kettle\n\n" + line);
        QCOMPARE(notebook.file, kettleNotebook);
    }

    void aSlipOnABorderIsRefused() {
        const OpenNotebook notebook(notebookOf(codeCell("a") + ", " + codeCell("%time b")));
        const Range border{notebook.find("a\n").end, notebook.find("\n%time").begin};
        for (const Edit& slip :
             {Edit{{0, 0}, "x"}, Edit{{border.begin - 1, border.begin}, {}},
              Edit{{border.end, border.end + 1}, {}}, Edit{{border.end, border.end}, "x"},
              Edit{{border.begin, border.begin}, "x"}, Edit{{border.end - 1, border.end}, {}}})
            QVERIFY(!notebook.cells->admits(slip));
        QVERIFY(notebook.cells->admits({{border.end, border.end}, "\n"}));
        QVERIFY(notebook.cells->admits({{border.begin, border.end + 1}, {}}));
        QVERIFY(notebook.cells->admits({{border.begin + 1, border.end + 2}, {}}));
    }

    void offsetsLeadToTheSameWordsInTheFile() {
        const OpenNotebook notebook(kettleNotebook);
        for (const QString& words : QStringList{"Kettle", "A dot", "water", "pour it", "pour()"}) {
            QCOMPARE(notebook.cells->fileOffset(notebook.find(words).begin), kettleNotebook.indexOf(words));
            QCOMPARE(notebook.cells->textOffset(kettleNotebook.indexOf(words)), notebook.find(words).begin);
        }
    }

    void randomEditsReadBackAreValidAndCanBeUndone() {
        QRandomGenerator random(17);
        QStringList saved;
        for (const QString& file : notebooksInManyStyles()) {
            for (int round = 0; round < 150; ++round) {
                OpenNotebook notebook(file);
                QList<std::pair<Edit, QString>> undos;
                for (int step = 0; step < 8; ++step) {
                    const Edit edit = randomEdit(notebook.cells->text(), random);
                    if (!notebook.cells->admits(edit))
                        continue;
                    const QString before = notebook.file;
                    undos.prepend({notebook.make(edit), before});
                    const auto again = containedText(kettle, notebook.file);
                    QVERIFY2(again, qPrintable(notebook.file));
                    QCOMPARE(*again, notebook.cells->text());
                    QCOMPARE(notebook.cells->rangeInFile().end, notebook.file.size());
                }
                saved.append(notebook.file);
                for (const auto& [undo, before] : std::as_const(undos)) {
                    QVERIFY(notebook.cells->admits(undo));
                    notebook.make(undo);
                    QCOMPARE(notebook.file, before);
                }
            }
        }
        QCOMPARE(complaintsAbout(saved), "");
    }

    void anEditOfOneSourceLeavesTheOutputsUnread() {
        OpenNotebook notebook(kettleNotebook);
        const auto outputs = [&notebook] {
            return &(*notebook::NotebookFile::of("cached.ipynb", notebook.file))->displayOf(3);
        };
        const auto* decoded = outputs();
        notebook.replace("water", "milk");
        QCOMPARE(outputs(), decoded);
        notebook.file.replace("one cup", "two cups");
        QCOMPARE(outputs()->outputs.first().text, "'two cups'");
    }

    void aBrokenFileHasItsLineAndCause_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto with = [](const char* old, const char* now) {
            return QString(kettleNotebook).replace(old, now);
        };
        QTest::newRow("empty") << "" << 1 << "ends before";
        QTest::newRow("cut off") << kettleNotebook.left(kettleNotebook.indexOf("Kettle")) << 13
                                 << "ends before";
        QTest::newRow("comma") << with("\"title\",", "\"title\"") << 11 << "comma";
        QTest::newRow("last comma") << with("pour it.\"", "pour it.\",") << 44 << "value";
        QTest::newRow("quote") << with("pour it.\"", "pour it.") << 43 << "not closed";
        QTest::newRow("escape") << with("# Kettle", "\\alpha") << 13 << "escape";
        QTest::newRow("conflict") << with("    \"Then", "<<<<<<< HEAD\n    \"Then") << 43 << "merge conflict";
        QTest::newRow("type") << with("\"code\"", "\"heading\"") << 18 << "cell_type";
        QTest::newRow("source") << with("\"pour()\"", "1") << 46 << "source";
        QTest::newRow("version") << "{\n\"nbformat\": 3, \"worksheets\": []}" << 2 << "version 4";
        QTest::newRow("other JSON") << "[]" << 1 << "no notebook";
        QTest::newRow("LFS") << "version https://git-lfs.github.com/spec/v1\n" << 1 << "git lfs pull";
        QTest::newRow("deep") << QString(1'000'000, u'[') << 1 << "nested";
        QTest::newRow("many") << notebookOf(QString(codeCell("a") + ',').repeated(maxNotebookCells) +
                                            codeCell("a"))
                              << 1 << "cells";
        QTest::newRow("long") << notebookOf(markdownCell(QString(maxTextBytes, u'a'))) << 1 << "16 MB";
    }
    void aBrokenFileHasItsLineAndCause() {
        QFETCH(QString, file);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const auto opened = openContained(kettle, file);
        QVERIFY(!opened);
        QCOMPARE(opened.failure().line, line);
        QVERIFY2(opened.failure().cause.contains(cause), qPrintable(opened.failure().cause));
    }
};

DIGLOT_SUITE(NotebookTextTest)
#include "notebook_text_test.moc"
