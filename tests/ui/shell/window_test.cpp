#include "panels/problems_panel.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QLabel>
#include <QMimeData>
#include <QTest>
#include <QTreeWidget>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void writeBothLanguagesReviewAndExport() {
        Writer writer;
        const test::Folder site;
        const QByteArray page = writer.folder.read("docs/api/pkg.clip.rst");
        const QByteArray code = writer.folder.read("pkg/core.py");
        writer.open();
        writer.type("clip\n");
        QVERIFY(writer.window.windowTitle().startsWith("pkg.clip") &&
                writer.window.windowTitle().endsWith("Diglot"));

        writer.press("Ctrl+End Left");
        writer.type("不会越界。");
        QVERIFY(writer.previewShows(Chinese, "限制数值。不会越界。"));
        writer.type("\n\n参\tTensor\t输入\t\t下界\t\n\n返\tTensor\t结果\t\n\nEx\t\t");
        QVERIFY(writer.previewShows(Chinese, "low (float) - 下界。默认值： 0.5。"));

        writer.press("F6 Ctrl+End");
        writer.type(" Say \"\"\"hi\"\"\".");
        QVERIFY(writer.previewShows(English, "Limit a value. Say \"\"\"hi\"\"\"."));
        writer.type("\n\nAr\twrong\tThe input");
        writer.press("Shift+Backtab");
        writer.type("Tensor\t\t\tThe bound\t\n\nRet\tTensor\tthe result\t");
        writer.press("Alt+3 Tab");
        QVERIFY(writer.previewShows(English, "x (Tensor) – The input."));
        QVERIFY(writer.previewShows(English, ">>> clip(x)"));

        QVERIFY(writer.window.isWindowModified());
        writer.press("Ctrl+S");
        QVERIFY(!writer.window.isWindowModified());
        QCOMPARE(QString(writer.folder.read("docs/api/pkg.clip.rst")),
                 QString(page).replace("限制数值。", R"(限制数值。不会越界。

    参数：
        - **x** (Tensor) - 输入。
        - **low** (float) - 下界。默认值： ``0.5``。

    返回：
        Tensor，结果。

    样例：
        >>> clip(x))"));
        QCOMPARE(QString(writer.folder.read("pkg/core.py")),
                 QString(code).replace("Limit a value.", R"(Limit a value. Say ""\"hi""\".

    Args:
        x (Tensor): The input.
        low (float, optional): The bound. Default: ``0.5``.

    Returns:
        Tensor, the result.

    Examples:
        >>> clip(x))"));

        writer.press("Ctrl+Alt+3");
        writer.click("Approve");
        QVERIFY(writer.reviewBecomes("Approved"));
        writer.press("Ctrl+Alt+1");
        QString outcome;
        writer.inNextDialog([&](QWidget& dialog) {
            writer.type(site.path() + "\n");
            std::ignore = waitUntil(
                [&] { return !(outcome = dialog.findChild<QLabel*>("exportOutcome")->text()).isEmpty(); });
            dialog.close();
        });
        writer.press("Ctrl+E");
        QCOMPARE(outcome, "Pages exported: 1. Left out: 4.");
        QVERIFY(site.read("zh/docs/api/pkg.clip.html").contains("不会越界"));
        QVERIFY(site.read("en/docs/api/pkg.clip.html").contains("The bound."));

        writer.type("!");
        QVERIFY(writer.reviewBecomes("Outdated"));
        writer.press("Ctrl+Z");
        QVERIFY(writer.reviewBecomes("Approved"));
    }

    void theEnglishSideFollowsTheEntryAtTheCursor() {
        Writer writer;
        writer.open("pkg/core.py::Gate.on");
        QVERIFY(writer.previewShows(Chinese, "放置量子门"));
        QVERIFY(writer.editor(English).hasFocus());
        QCOMPARE(writer.editor(English).toPlainText(), "Place the gate.");
        writer.press("F6 Ctrl+Home");
        QVERIFY(writer.previewShows(English, "class pkg.Gate(name)A gate."));
    }

    void closingWithUnsavedWorkAsks() {
        Writer writer;
        writer.open("docs/guide_en.md");
        writer.type("x");
        writer.willAnswer(QMessageBox::Cancel);
        QVERIFY(!writer.window.close());
        QVERIFY(writer.lastQuestion.contains("docs/guide_en.md"));
        writer.willAnswer(QMessageBox::Discard);
        writer.press("Ctrl+W");
        QVERIFY(!writer.window.tabs().current());
        writer.open("docs/guide_en.md");
        writer.type("y");
        writer.willAnswer(QMessageBox::Save);
        QVERIFY(writer.window.close());
        QVERIFY(writer.folder.read("docs/guide_en.md").startsWith("y# Guide"));
    }

    void aFailedSaveSaysWhyAndKeepsTheText() {
        Writer writer("//- a.py\n# coding: ascii\n");
        writer.open("a.py");
        writer.press("Ctrl+End");
        writer.type("# 中");
        writer.willAnswer(QMessageBox::Ok);
        writer.press("Ctrl+S");
        QVERIFY(writer.lastQuestion.contains(
            "a.py:2: The file's encoding, ascii, cannot hold the character “中”."));
        QVERIFY(writer.window.isWindowModified());
        QCOMPARE(writer.folder.read("a.py"), "# coding: ascii\n");
    }

    void aChangeOnDiskReloadsOrAsks() {
        Writer writer;
        writer.open("docs/guide_en.md");
        writer.folder.write("docs/guide_en.md", "Theirs");
        QVERIFY(writer.previewShows(English, "Theirs"));
        writer.type("mine");
        writer.folder.write("docs/guide_en.md", "Theirs again");
        writer.click("Use the File on Disk");
        QVERIFY(writer.previewShows(English, "Theirs again"));
        writer.press("Ctrl+Z");
        QVERIFY(writer.previewShows(English, "mine"));
    }

    void theOtherLanguageCanBeCreated() {
        Writer writer;
        writer.open("docs/only_cn.rst");
        writer.click("Create the Other Language");
        writer.press("Ctrl+End");
        writer.type("Now English.");
        writer.press("Ctrl+S");
        QVERIFY(writer.folder.read("docs/only_en.rst").endsWith("只有中文。\nNow English."));
    }

    void theFilterFollowsTheStatesOfManyPages() {
        Writer writer("//- z_cn.md\n甲。\n//- z_en.md\nZ.\n");
        for (int number = 0; number < 150; ++number)
            writer.folder.write(u"p%1_cn.md"_s.arg(number), "只有中文。");
        writer.open("z_en.md");
        const auto* shown = writer.window.pages().findChild<QTreeView*>()->model();
        writer.press("Ctrl+P");
        writer.type("missing");
        QVERIFY(waitUntil([&] { return shown->rowCount() == 150; }));
        writer.press("Ctrl+A");
        writer.type("in-review");
        QCOMPARE(shown->rowCount(), 0);
        writer.chooseFromMenu("Submit for Review");
        QVERIFY(waitUntil([&] { return shown->rowCount() == 1; }));
    }

    void layoutsShowTheirParts() {
        Writer writer;
        writer.open("docs/guide_en.md");
        const auto visible = [&writer] {
            QString parts;
            for (const Language language : bothLanguages)
                parts += QString(writer.editor(language).isVisible() ? "E" : "-") +
                         (writer.preview(language).isVisible() ? "P" : "-");
            return parts;
        };
        for (const auto& [keys, parts] : {std::pair{"Ctrl+2", "E-E-"},
                                          {"Ctrl+3", "--EP"},
                                          {"F6", "EP--"},
                                          {"Ctrl+4", "-P-P"},
                                          {"Ctrl+1", "EPEP"}}) {
            writer.press(keys);
            QCOMPARE(visible(), parts);
        }
    }

    void anEnglishProjectGetsOneEditor() {
        Writer writer("//- a.md\nText.");
        writer.open("a.md");
        QVERIFY(writer.editor(English).hasFocus() && writer.preview(English).isVisible());
        QVERIFY(!writer.window.tabs().view().pane(Chinese).isVisible());
    }

    void problemsLeadToTheirLine() {
        Writer writer;
        writer.folder.write("docs/gbk.md", "\xD6\xD0");
        writer.open("docs/only_cn.rst");
        writer.press("Ctrl+End");
        writer.type("**粗");
        writer.press("Ctrl+Home");
        writer.press("Ctrl+Shift+M");
        auto* panel = writer.window.findChild<QTreeWidget*>("problemList");
        QVERIFY(waitUntil(
            [&] { return panel->topLevelItemCount() == 2 && writer.editor(Chinese).source().isAnalysed(); }));
        QCOMPARE(writer.window.problems().listed()[0].path, "docs/gbk.md");
        QCOMPARE(writer.window.problems().listed()[1].line, 5);
        QCOMPARE(writer.editor(Chinese).problemsOn(writer.editor(Chinese).document()->lastBlock()).size(), 1);
        QTest::mouseClick(panel->viewport(), Qt::LeftButton, {},
                          panel->visualItemRect(panel->topLevelItem(1)->child(0)).center());
        QVERIFY(waitUntil([&] { return writer.editor(Chinese).textCursor().blockNumber() == 4; }));
    }

    void settingsAreWrittenFromTheDialog() {
        Writer writer;
        writer.open();
        writer.inNextDialog([&](QWidget&) {
            writer.type("docs/api");
            writer.click("Save");
        });
        writer.chooseFromMenu("Project Settings…");
        QVERIFY(writer.folder.read("diglot.toml").contains("docs = [\"docs/api\"]"));
        QVERIFY(waitUntil([&] { return writer.window.workspace()->project().pages.all.size() == 2; }));
    }

    void projectsOpenByDropAndFromTheRecentList() {
        Writer writer;
        const test::Folder other("//- b.md\nDropped.");
        writer.open();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(other.path("b.md"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&writer.window, &enter);
        QApplication::sendEvent(&writer.window, &drop);
        QVERIFY(writer.previewShows(English, "Dropped."));
        writer.chooseFromMenu(writer.folder.path());
        QVERIFY(waitUntil(
            [&] { return writer.window.workspace()->project().files.root() == writer.folder.path(); }));
    }

    void theSampleOpensWritable() {
        Writer writer;
        writer.click("Open Sample Project");
        QVERIFY(writer.previewShows(Chinese, "ripple.moving_average([1, 2, 6, 4], window=2)"));
        QVERIFY(writer.previewShows(English, "Replace each value"));
        writer.type(" ");
        writer.press("Ctrl+S");
        QVERIFY(!writer.window.isWindowModified());
    }
};

DIGLOT_SUITE(WindowTest)
#include "window_test.moc"
