#include "support/suite.h"
#include "ui/writer.h"

#include <QApplication>
#include <QStatusBar>
#include <QTabBar>
#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const char* const manual = R"(
//- diglot.toml
//- index_en.rst
.. toctree::

   lamp_en

:ref:`dim`

:ref:`it <dim>`
//- lamp_en.rst
.. _dim:

Lamp ``L1``
===========

Bulbs ``E27``
-------------

+--------+----+
| ``a1`` | 40 |
+--------+----+
| ``b2`` | 60 |
+--------+----+

See :ref:`dim`.
//- lamp_cn.rst
台灯 ``L1``
===========

灯泡 ``E27``
------------

+--------+----+
| ``a1`` | 40 |
+--------+----+

见 :ref:`dim`。
)";

void goTo(DocumentEditor& editor, const QString& text) {
    const Index at = editor.source().text().indexOf(text);
    editor.select({at, at});
}

void renameLabel(Writer& writer) {
    goTo(writer.editor(English), "dim:");
    writer.inNextDialog([&writer](QWidget&) { writer.type("fade\n"); });
    writer.willAcceptDiff();
    writer.press("F2");
}

} // namespace

class UndoingTest : public QObject {
    Q_OBJECT
private slots:
    void typingAndCommandsAreUndoneInTheirOrder() {
        Writer writer(manual);
        writer.openAndLoad("lamp_en.rst");
        QStringList states;
        const auto state = [&] {
            return writer.editor(Chinese).source().text() + writer.editor(English).source().text();
        };
        states.append(state());
        renameLabel(writer);
        states.append(state());
        goTo(writer.editor(English), "``b2``");
        writer.press("Shift+F7");
        QVERIFY(
            waitUntil([&] { return writer.editor(Chinese).source().text().contains("| ``b2`` | 60 |"); }));
        states.append(state());
        goTo(writer.editor(English), "Bulbs");
        writer.press("Ctrl+[");
        states.append(state());
        QCOMPARE(states.removeDuplicates(), 0);
        for (Index at = states.size() - 2; at >= 0; --at) {
            writer.press("Ctrl+Z");
            QCOMPARE(state(), states[at]);
        }
        QVERIFY(writer.window.workspace()->modifiedBuffers().isEmpty());
        for (const QString& later : states.sliced(1)) {
            writer.press("Ctrl+Y");
            QCOMPARE(state(), later);
        }
    }

    void aRenamedPageComesBackWithItsTyping() {
        Writer writer(manual);
        writer.folder.commitAll();
        writer.openAndLoad("lamp_en.rst");
        writer.press("Ctrl+End Return");
        writer.press("Ctrl+S");
        writer.inNextDialog([&](QWidget&) { writer.type("light\t灯\tLight\n"); });
        writer.willAcceptDiff();
        writer.press("Shift+F2");
        QCOMPARE(writer.window.activeEditor()->source().id().path, "light_en.rst");
        QVERIFY(writer.folder.read("index_en.rst").contains("light_en") && !writer.folder.has("lamp_cn.rst"));
        writer.press("Ctrl+Z");
        QCOMPARE(writer.window.activeEditor()->source().id().path, "lamp_en.rst");
        QCOMPARE(writer.folder.git({"status", "--porcelain"}), " M lamp_en.rst\n");
        writer.press("Ctrl+Z Ctrl+S");
        QCOMPARE(writer.folder.git({"status", "--porcelain"}), "");
        QVERIFY(writer.previewShows(Chinese, "台灯"));
    }

    void aNewPageGoesWithItsTab() {
        Writer writer(manual);
        writer.folder.commitAll();
        writer.openAndLoad("lamp_en.rst");
        writer.inNextDialog([&](QWidget&) { writer.type("cord\t电线\tCord\n"); });
        writer.press("Ctrl+N");
        QVERIFY(writer.folder.has("cord_cn.rst"));
        writer.press("Ctrl+Z");
        QCOMPARE(writer.window.tabs().findChild<QTabBar*>()->count(), 1);
        QCOMPARE(writer.folder.git({"status", "--porcelain"}), "");
        QVERIFY(writer.window.workspace()->modifiedBuffers().isEmpty());
    }

    void aStepThatAnotherFileHoldsUpIsUndoneHereOnlyIfAsked() {
        Writer writer(manual);
        writer.openAndLoad("lamp_en.rst");
        renameLabel(writer);
        writer.press("F6 Ctrl+End");
        writer.type("x");
        writer.press("F6");
        writer.inNextDialog([&](QWidget&) { writer.press("Esc"); });
        writer.press("Ctrl+Z");
        QVERIFY(writer.editor(English).source().text().contains("_fade:"));
        writer.inNextDialog([&](QWidget&) { writer.press("Ctrl+Return"); });
        writer.press("Ctrl+Z");
        QVERIFY(writer.editor(English).source().text().contains("_dim:"));
        QVERIFY(writer.editor(Chinese).source().text().endsWith("`fade`。\nx"));
    }

    void aFileOrOneChangeIsUnticked() {
        Writer writer(manual);
        writer.openAndLoad("lamp_en.rst");
        goTo(writer.editor(English), "dim:");
        writer.inNextDialog([&](QWidget&) {
            writer.inNextDialog([&](QWidget& preview) {
                QCOMPARE(preview.findChild<QTreeWidget*>()->topLevelItemCount(), 3);
                writer.press("Home Down Down Space Down Space Ctrl+Return");
            });
            writer.type("fade\n");
        });
        writer.press("F2 Ctrl+S");
        QVERIFY(writer.folder.read("index_en.rst").endsWith(":ref:`fade`\n\n:ref:`it <dim>`\n"));
        QVERIFY(writer.folder.read("lamp_cn.rst").contains("`dim`"));
        QVERIFY(writer.folder.read("lamp_en.rst").contains("_fade:"));
    }

    void aRefusalGivesItsReason() {
        Writer writer(manual);
        writer.open("lamp_en.rst");
        goTo(writer.editor(English), "Lamp");
        writer.press("Ctrl+[");
        QCOMPARE(writer.window.statusBar()->currentMessage(), "This section is at the top level already.");
        QVERIFY(writer.window.workspace()->modifiedBuffers().isEmpty());
    }
};

DIGLOT_SUITE(UndoingTest)
#include "undoing_test.moc"
