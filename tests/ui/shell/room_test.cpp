#include "look/tones.h"
#include "shell/side_bar.h"
#include "shell/work_area.h"
#include "support/process.h"
#include "support/suite.h"
#include "ui/writer.h"
#include "workbench/command_registry.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QWebEngineView>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

QString panelsShown(const Writer& writer) {
    QStringList names;
    for (const char* name :
         {"pages", "search", "changes", "problems", "coverage", "translation", "review", "comments"}) {
        if (writer.window.findChild<QWidget*>(name)->isVisible())
            names.append(name);
    }
    return names.join(' ');
}

QString rowsOf(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        rows.append(index.data().toString() +
                    (model.hasChildren(index) ? '(' + rowsOf(model, index) + ')' : QString()));
    }
    return rows.join(' ');
}

const QString manual =
    "//- diglot.toml\n//- conf.py\n//- index.rst\nHome\n====\n\n.. toctree::\n\n   use/z\n   use/a\n"
    "//- use/z.rst\nFirst\n=====\n//- use/a.rst\nSecond\n======\n//- misc/n.md\n# Note\n";

} // namespace

class RoomTest : public QObject {
    Q_OBJECT
private slots:
    void anEditorShowsEnoughLines_data() {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<QString>("page");
        QTest::addColumn<int>("lines");
        for (const char* page : {"docs/guide_cn.md", "docs/api/pkg.Gate.rst"}) {
            QTest::addRow("large, %s", page) << QSize(1920, 1080) << QString(page) << 26;
            QTest::addRow("small, %s", page) << QSize(1366, 768) << QString(page) << 16;
        }
    }
    void anEditorShowsEnoughLines() {
        QFETCH(const QSize, screen);
        QFETCH(const QString, page);
        QFETCH(const int, lines);
        // The desktop's panel and the window's title take this much.
        const QSize size = screen - QSize(0, 64);
        Writer writer;
        writer.window.resize(size);
        writer.openAndLoad(page);
        QVERIFY(writer.previewShows(Chinese, "量子门"));
        QVERIFY(waitUntil(
            [&] { return !writer.window.tabs().view().examiner().report().findings.parts.isEmpty(); }));
        QCoreApplication::processEvents();
        QCOMPARE(writer.window.size(), size);
        for (const Language language : bothLanguages) {
            const DocumentEditor& editor = writer.editor(language);
            const qreal lineHeight = editor.document()->firstBlock().layout()->lineAt(0).height();
            QVERIFY(writer.preview(language).height() > 200);
            QCOMPARE_GE(int((editor.viewport()->height() - editor.document()->documentMargin()) / lineHeight),
                        lines);
        }
    }

    void theRailOpensOnePanelAndAModeBringsItsOwn() {
        Writer writer;
        QCOMPARE(panelsShown(writer), "");
        writer.openAndLoad("docs/guide_cn.md");
        QCOMPARE(panelsShown(writer), "pages");
        writer.click("Search");
        QCOMPARE(panelsShown(writer), "search");
        writer.click("Search");
        QCOMPARE(panelsShown(writer), "");
        QVERIFY(writer.editor(Chinese).hasFocus());
        writer.press("Ctrl+Shift+M");
        QCOMPARE(panelsShown(writer), "problems");
        writer.press("Ctrl+Shift+M");
        writer.click("Translate");
        QCOMPARE(panelsShown(writer), "translation");
        QVERIFY(writer.editor(Chinese).isVisible() && !writer.preview(Chinese).isVisible());
        writer.press("Ctrl+Alt+3");
        QCOMPARE(panelsShown(writer), "review comments");
        QVERIFY(!writer.editor(Chinese).isVisible() && writer.preview(Chinese).isVisible());
        writer.press("Ctrl+2 Ctrl+Alt+1");
        QVERIFY(writer.editor(Chinese).isVisible() && writer.preview(Chinese).isVisible());
        writer.press("Ctrl+Alt+3");
        QVERIFY(writer.editor(Chinese).isVisible() && !writer.preview(Chinese).isVisible());
    }

    void closingThePanelKeepsTheTextInPlace() {
        Writer writer("//- a.md\n" + QString(QString("lamp ").repeated(200) + "\n\n").repeated(12) +
                      "Top.\n\nEnd.\n");
        writer.openAndLoad("a.md");
        DocumentEditor& editor = *writer.window.activeEditor();
        for (int page = 0; page < 12; ++page) {
            writer.press("PgDown");
            editor.viewport()->repaint();
        }
        const Index top = editor.source().text().indexOf("Top.");
        editor.scrollToOffset(top);
        const int width = editor.width();
        writer.press("Shift+Esc");
        QVERIFY(waitUntil([&] { return editor.width() > width; }));
        QCOMPARE(editor.topOffset(), top);
    }

    void thePreviewKeepsTheCursorsBlockInSightWhenTheLanguagesAreLevelled() {
        Writer writer(
            "//- a_cn.md\n# 台灯\n\n用 `E27`。\n\n## 灯泡\n\n见 `Z9`\n//- a_en.md\n# Lamp\n\nUse `E27`" +
            QString(" and a lamp").repeated(400) + ".\n\n## Bulb\n\nSee `Z9`\n");
        writer.openAndLoad("a_cn.md");
        writer.press("Ctrl+End Left");
        writer.type("灯");
        QVERIFY(writer.previewShows(Chinese, "Z9灯"));
        QVERIFY(waitUntil([&] {
            return writer
                .evaluate(Chinese, "(box => box.top + scrollY > 2 * innerHeight && box.top < innerHeight)"
                                   "([...document.querySelectorAll('p')].pop().getBoundingClientRect())")
                .toBool();
        }));
    }

    void countsInTheStatusBarOpenTheirPanels() {
        Writer writer("//- a.rst\nNot *closed.\n");
        writer.folder.commitAll();
        writer.openAndLoad("a.rst");
        writer.click("Problems: 1");
        QCOMPARE(panelsShown(writer), "problems");
        writer.click(writer.folder.git({"branch", "--show-current"}).trimmed());
        QCOMPARE(panelsShown(writer), "changes");
        writer.click("Draft");
        QCOMPARE(panelsShown(writer), "changes review comments");
    }

    void pagesAreListedInTheSitesOrderOrByFolder() {
        Writer writer(manual);
        writer.openAndLoad("use/a.rst");
        const QAbstractItemModel& model = *writer.window.pages().findChild<QTreeView*>()->model();
        const auto choices = writer.window.pages().findChildren<QComboBox*>();
        QCOMPARE(rowsOf(model), "Home(First Second) misc(Note)");
        QTest::keyClick(choices[1], Qt::Key_Down);
        QCOMPARE(rowsOf(model), "misc(Note) use(Second First) Home");
        QTest::keyClick(choices[0], Qt::Key_End);
        QCOMPARE(rowsOf(model), "");
        writer.chooseFromMenu("Submit for Review");
        QVERIFY2(waitUntil([&] { return rowsOf(model) == "use(Second)"; }), qPrintable(rowsOf(model)));
    }

    void aFirstOpeningSaysWhatWasFoundAndOffersRemedies() {
        Writer writer("//- 手册/灯.md\n这是台灯。\n//- manual/lamp.md\nIt is a lamp.\n");
        writer.openAndLoad();
        QVERIFY(!writer.folder.has("diglot.toml"));
        writer.click("Edit the Settings");
        QVERIFY(waitUntil([&] { return writer.window.activeEditor() != nullptr; }));
        writer.press("Ctrl+End");
        writer.window.activeEditor()->insertPlainText(
            "\n[[pairs]]\nzh = '手册/灯.md'\nen = 'manual/lamp.md'\n");
        writer.press("Ctrl+S Ctrl+W");
        QVERIFY(waitUntil([&] {
            return std::ranges::any_of(writer.window.findChild<QWidget*>("overview")->findChildren<QLabel*>(),
                                       [](const QLabel* line) {
                                           return line->isVisible() &&
                                                  line->text().startsWith("Pages in both languages: 1.");
                                       });
        }));
    }

    void aRightClickOffersWhatAppliesThere() {
        Writer writer(
            "//- a.rst\n.. _top:\n\nLamp\n====\n\n== ==\na  b\nc  d\n== ==\n//- b.rst\nBulb\n====\n");
        writer.openAndLoad("b.rst");
        writer.openAndLoad("a.rst");
        DocumentEditor& editor = *writer.window.activeEditor();
        const auto menuOn = [&](const QString& text) {
            const Index at = editor.source().text().indexOf(text);
            return writer.menuAt(*editor.viewport(), editor.cursorRect(editor.cursorOver({at, at})).center());
        };
        QVERIFY(menuOn("op:").contains("Rename Label… F2") && !menuOn("op:").contains("Add Table Row"));
        QVERIFY(menuOn("amp").contains("Promote Section Ctrl+["));
        QVERIFY(menuOn("c  d").contains("Add Table Row") && !menuOn("c  d").contains("Copy Ctrl+C"));
        QApplication::activePopupWidget()->close();
        QVERIFY(writer.previewShows(English, "Lamp"));
        QTest::mouseClick(writer.preview(English).findChild<QWebEngineView*>()->focusProxy(), Qt::RightButton,
                          {}, {40, 40});
        QVERIFY(waitUntil([] { return QApplication::activePopupWidget() != nullptr; }));
        QVERIFY(QApplication::activePopupWidget()->actions().contains(
            writer.window.commands().action("review.comment")));
        auto* tree = writer.window.pages().findChild<QTreeView*>();
        QVERIFY(writer.menuAt(*tree->viewport(), tree->visualRect(tree->currentIndex()).center())
                    .contains("Rename Page… Shift+F2"));
        auto* tabs = writer.window.tabs().findChild<QTabBar*>();
        QVERIFY(writer.menuAt(*tabs, tabs->tabRect(0).center()).contains("Close Page Ctrl+W"));
        writer.chooseFromPopUp({}, "Close Other Pages");
        QCOMPARE(tabs->count(), 1);
        QCOMPARE(writer.window.tabs().currentName(), "b");
    }

    void everyModeAndPanelFitsASmallScreen() {
        Writer writer;
        writer.folder.commitAll();
        writer.openAndLoad("docs/api/pkg.Gate.rst");
        for (const Mode mode : {Mode::Write, Mode::Translate, Mode::Review}) {
            writer.window.workArea().setMode(mode);
            for (const auto& [name, action] : writer.window.sideBar().toggles()) {
                writer.window.showPanel(name);
                QCoreApplication::processEvents();
                const QSize least = writer.window.minimumSizeHint();
                QVERIFY2(least.width() <= 1366 && least.height() <= 700, QTest::toString(least));
            }
        }
    }

    void thePreviewHasTheWindowsColours() {
        QFile file(test::checkoutPath("resources/web/page.css"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList themes = QString(file.readAll()).split("prefers-color-scheme: dark");
        const QStringList names{"text",   "muted",   "paper",  "tint", "rule",
                                "accent", "caution", "danger", "good"};
        for (const bool isDark : {false, true}) {
            for (int tone = 0; tone < names.size(); ++tone)
                QVERIFY2(
                    themes[isDark].contains("--" + names[tone] + ": " + colourOf(Tone(tone), isDark).name()),
                    qPrintable(names[tone]));
        }
    }

    void aPageListThatTheFirstReleaseHadClosedStaysClosed() {
        Writer writer;
        QMainWindow former;
        auto* dock = new QDockWidget;
        dock->setObjectName("pages");
        former.addDockWidget(Qt::LeftDockWidgetArea, dock);
        dock->hide();
        QSettings().setValue("window/docks", former.saveState());
        writer.open("docs/guide_cn.md");
        QCOMPARE(panelsShown(writer), "");
    }

    void aNewCommandYieldsAKeyThatTheWriterHadChosen() {
        QSettings().setValue("keys/Ctrl%2BS", "Ctrl+G");
        const MainWindow window;
        QCOMPARE(window.commands().action("file.save")->shortcut().toString(), "Ctrl+G");
        QVERIFY(window.commands().action("go.line")->shortcut().isEmpty());
    }
};

DIGLOT_SUITE(RoomTest)
#include "room_test.moc"
