#include "editor/completion_popup.h"
#include "features/navigation/focus_order.h"
#include "look/elided_label.h"
#include "support/suite.h"
#include "ui/writer.h"
#include "workbench/command_registry.h"
#include "workbench/edit_preview.h"

#include <QAccessible>
#include <QApplication>
#include <QKeySequenceEdit>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

void compose(const QString& preEdit, const QString& committed = {}) {
    QInputMethodEvent event(preEdit, {});
    event.setCommitString(committed);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

QStringList unnamedIn(const QWidget& window) {
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isPart = widget->focusProxy() || widget->parentWidget()->inherits("QAbstractSpinBox") ||
                            widget->parentWidget()->inherits("QComboBoxPrivateContainer") ||
                            widget->parentWidget()->inherits("QWebEngineView") ||
                            widget->inherits("QLabel") || widget->inherits("QTabBar");
        if (widget->focusPolicy() & Qt::TabFocus && !isPart &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
            widget->accessibleName().isEmpty())
            unnamed.append(widget->parentWidget()->metaObject()->className() + u" > "_s +
                           widget->metaObject()->className());
    }
    return unnamed;
}

} // namespace

class FinishTest : public QObject {
    Q_OBJECT
private slots:
    void composingInASnippetFieldLeavesNoPreEditText() {
        Writer writer;
        writer.openAndLoad("docs/api/pkg.clip.rst");
        DocumentEditor& editor = writer.editor(Chinese);
        writer.press("Ctrl+End Alt+2");

        const QString filled = editor.textCursor().selectedText();
        const QString before = editor.source().text();
        compose("z");
        const int steps = editor.document()->availableUndoSteps();
        for (const char* preEdit : {"zhang", "zhang liang"})
            compose(preEdit);
        QVERIFY(!editor.source().text().contains("zhang"));
        QCOMPARE(editor.document()->availableUndoSteps(), steps);
        const QRect candidates = editor.inputMethodQuery(Qt::ImCursorRectangle).toRect();
        QCOMPARE(editor.mapToGlobal(candidates.topLeft()),
                 editor.viewport()->mapToGlobal(editor.cursorRect().topLeft()));
        compose({}, "张量");
        QCOMPARE(editor.source().text(),
                 QString(before).replace(before.lastIndexOf(filled), filled.size(), "张量"));
        const int position = editor.textCursor().position();
        writer.press("Tab");
        QCOMPARE_GT(editor.textCursor().position(), position);
        QVERIFY(editor.source().text().contains("张量") && !editor.source().text().contains("张量    "));
    }

    void everySearchBoxTakesAnInputMethod() {
        Writer writer;
        writer.openAndLoad("docs/only_cn.rst");
        writer.press("Ctrl+F");
        compose("zhong");
        QVERIFY(!writer.editor(Chinese).textCursor().hasSelection());
        compose({}, "中文");
        QCOMPARE(writer.editor(Chinese).textCursor().selectedText(), "中文");
        writer.press("Ctrl+P");
        compose("zhi");
        writer.type("指南\n");
        QCOMPARE(writer.window.tabs().current()->page().key(), "docs/guide_cn.md");
        writer.inNextDialog([&](QWidget&) {
            compose("du");
            writer.type("独页\n");
        });
        writer.press("Ctrl+Shift+P");
        QCOMPARE(writer.window.tabs().current()->page().key(), "docs/only_cn.rst");
    }

    void noKeyIsUsedTwiceOrTakenByAnInputMethod() {
        const Writer writer;
        // Those of fcitx5 and IBus, as they are installed.
        QStringList taken{"Ctrl+Space", "Shift+Space", "Meta+Space", "Ctrl+Shift+F", "Ctrl+Shift+U",
                          "Ctrl+.",     "Ctrl+;",      "Ctrl+Alt+P", "Ctrl+Alt+H",   "Ctrl+Shift+E"};
        for (const QAction* title : writer.window.menuBar()->actions()) {
            for (const QAction* action : title->menu()->actions()) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!taken.contains(keys.toString()), qPrintable(keys.toString()));
                    taken.append(keys.toString());
                }
            }
        }
        QCOMPARE_GT(taken.size(), 70);
    }

    void theKeyboardReachesEveryPanelAndBar() {
        Writer writer("//- a.rst\nFine.\n\nNot *closed.\n");
        writer.openAndLoad("a.rst");
        DocumentEditor* editor = writer.window.activeEditor();
        QVERIFY(waitUntil([&] { return !editor->rangesOf(DocumentEditor::Layer::Problems).isEmpty(); }));
        writer.press("F4");
        QVERIFY(waitUntil([&] { return editor->textCursor().blockNumber() == 2; }));
        writer.type("x");
        writer.folder.write("a.rst", "Theirs.");
        QVERIFY(waitUntil([&] { return editor->source().buffer().disk() == Buffer::Disk::Changed; }));
        writer.press("Ctrl+Alt+2");
        QStringList visited;
        for (writer.press("Shift+F6"); !editor->hasFocus() && visited.size() < 10; writer.press("Shift+F6")) {
            const QWidget* part = QApplication::focusWidget();
            while (!part->property(panelProperty).toBool() && !part->inherits("KMessageWidget"))
                part = part->parentWidget();
            visited.append(part->inherits("KMessageWidget") ? "bar" : part->objectName());
        }
        visited.sort();
        QCOMPARE(visited.join(' '), "bar pages rail status translation");
    }

    void themeWrappingAndLayoutComeBack() {
        Writer writer;
        writer.open("docs/guide_cn.md");
        writer.press("Alt+Z Ctrl+2");
        writer.chooseFromMenu("Dark Theme");
        writer.press("Shift+Esc");
        QVERIFY(writer.window.close());
        MainWindow again;
        again.show();
        again.openPath(writer.folder.path());
        QCOMPARE(again.activeEditor()->source().id().path, "docs/guide_cn.md");
        QCOMPARE(again.activeEditor()->lineWrapMode(), QPlainTextEdit::NoWrap);
        QVERIFY(!again.tabs().view().preview(Chinese).isVisible());
        QVERIFY(!again.pages().isVisible());
        QCOMPARE_LT(QApplication::palette().window().color().lightness(), 128);
    }

    void aLineThatDoesNotFitEndsInAnEllipsis() {
        ElidedLabel label(Qt::ElideRight);
        label.setText("clip(" + QString("value, ").repeated(40) + ")\nInherited");
        label.resize(200, 40);
        QVERIFY(label.shownText().startsWith("clip(value") && label.shownText().endsWith("…\nInherited"));
        label.resize(4000, 40);
        QCOMPARE(label.shownText(), label.text());
    }

    void aKeyIsNamedWithoutItsMenuLetter() {
        Writer writer;
        writer.window.commands().action("file.save")->setText("保存(&S)");
        QStringList names;
        writer.inNextDialog([&](QWidget& dialog) {
            for (const auto* field : dialog.findChildren<QKeySequenceEdit*>())
                names.append(field->accessibleName());
            dialog.close();
        });
        writer.chooseFromMenu("Preferences…");
        QVERIFY(names.contains("保存"));
    }

    void renamingOffersOnlyTitlesThatAreThere() {
        Writer writer("//- a_cn.md\n# 标题\n//- a_en.md\nNo title.\n");
        writer.openAndLoad("a_cn.md");
        QStringList offered;
        writer.inNextDialog([&](QWidget& dialog) {
            for (const auto* field : dialog.findChildren<QLineEdit*>()) {
                if (field->isVisible())
                    offered.append(field->text());
            }
            dialog.close();
        });
        writer.press("Shift+F2");
        QCOMPARE(offered, QStringList({"a", "标题"}));
    }

    void aChangeOfWhiteSpaceIsListedAsSuch() {
        const WorkspaceEdit edit{{"a.rst", u"One.\n   \nTwo.\n\nThree. \n"_s, u"One.\n\nTwo.\n\nThree.\n"_s}};
        const EditPreview preview(nullptr, edit, "Fix", {});
        const QTreeWidgetItem* file = preview.findChild<QTreeWidget*>()->topLevelItem(0);
        QCOMPARE(file->childCount(), 2);
        QCOMPARE(file->child(0)->text(0), "2: White space");
        QCOMPARE(file->child(1)->text(0), "5: Three.");
    }

    void everyControlHasANameAndFitsASmallScreen_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"Export…", "Project Settings…", "Preferences…", "New Page…",
                                    "Rename Page…", "Go to Anything…", "Trust This Project…"})
            QTest::newRow(command) << QString(command);
    }

    void everyControlHasANameAndFitsASmallScreen() {
        QFETCH(QString, command);
        Writer writer;
        writer.openAndLoad("docs/guide_cn.md");
        QStringList unnamed{"the dialog did not open"};
        QSize least = writer.window.minimumSizeHint();
        writer.inNextDialog([&](QWidget& dialog) {
            unnamed = unnamedIn(writer.window);
            least = least.expandedTo(dialog.minimumSizeHint());
            dialog.close();
        });
        writer.chooseFromMenu(command);
        QVERIFY(waitUntil([&] { return !unnamed.contains("the dialog did not open"); }));
        QCOMPARE(unnamed.join(", "), "");
        QVERIFY2(least.width() <= 1366 && least.height() <= 700, QTest::toString(least));
    }
};

DIGLOT_SUITE(FinishTest)
#include "finish_test.moc"
