#include "panels/problems_panel.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QListWidget>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const char* const guides = R"(
//- a_cn.md
# 缓存

默认启用 `cache`。

最多保存 100 项。
//- a_en.md
# Cache

By default `cache` is on.

It holds up to 100 items.

Call `clear()` to empty it.
)";

[[nodiscard]] bool problemsShow(const Writer& writer, const QString& rule, Index count = 1) {
    const auto ruleOf = [](const LocatedProblem& each) { return each.problem.rule; };
    return waitUntil(
        [&] { return std::ranges::count(writer.window.problems().listed(), rule, ruleOf) == count; });
}

} // namespace

class TeamworkTest : public QObject {
    Q_OBJECT
private slots:
    void aLoneBlockIsInsertedForTranslation() {
        Writer writer(guides);
        writer.openAndLoad("a_en.md");
        QVERIFY(problemsShow(writer, "parity-blocks"));
        writer.press("Down Down Down Down F7");
        QVERIFY(waitUntil([&] { return writer.editor(Chinese).hasFocus(); }));
        QCOMPARE(writer.editor(Chinese).textCursor().block().text(), "最多保存 100 项。");
        writer.press("F7 Down Down Shift+F7");
        QVERIFY(writer.previewShows(Chinese, "【待翻译】"));
        QVERIFY(writer.editor(Chinese).toPlainText().trimmed().endsWith("Call `clear()` to empty it."));
        QVERIFY(problemsShow(writer, "untranslated"));
    }

    void anEditShowsWhatTheOtherLanguageLacks() {
        Writer writer(guides);
        writer.openAndLoad("a_en.md");
        writer.chooseFromMenu("Mark as in Step");
        QVERIFY(waitUntil([&] { return writer.folder.has(".diglot/reviews"); }));
        writer.press("Down Down End");
        writer.type(" Turn it off when memory is scarce.");
        QVERIFY(problemsShow(writer, "stale-translation"));
        writer.press("F7");
        writer.window.showPanel("translation");
        const auto* help = writer.window.findChild<QTextBrowser*>("translationHelp");
        QVERIFY(waitUntil([&] { return help->toPlainText().contains("memory is scarce"); }));
        writer.press("End");
        writer.type("内存不足时请关闭。");
        QVERIFY(problemsShow(writer, "stale-translation", 0));
    }

    void syncChangesBothLanguagesInOneStepOfUndo() {
        Writer writer;
        writer.folder.write("pkg/core.py",
                            "def clip(x, high):\n    \"\"\"\n    Limit.\n\n    Args:\n"
                            "        x (int): Input.\n        low (int): Bound.\n    \"\"\"\n");
        writer.openAndLoad("docs/api/pkg.clip.rst");
        const QString page = writer.editor(Chinese).toPlainText();
        writer.press("Ctrl+End Ctrl+Alt+S");
        QVERIFY(writer.previewShows(Chinese, "pkg.clip(x, high)"));
        QVERIFY(writer.editor(English).toPlainText().contains("high (int): Bound."));
        writer.press("Ctrl+Z");
        QCOMPARE(writer.editor(Chinese).toPlainText(), page);
        QVERIFY(writer.editor(English).toPlainText().contains("low (int): Bound."));
        QVERIFY(!writer.window.isWindowModified());
    }

    void fixAllAsksWithADiff() {
        Writer writer("//- a_cn.rst\n这是**重点**内容。\n");
        writer.openAndLoad("a_cn.rst");
        QVERIFY(problemsShow(writer, "inline-markup"));
        writer.willAcceptDiff();
        writer.chooseFromMenu("Fix All on This Page…");
        QVERIFY(writer.lastQuestion.contains("+这是 **重点** 内容。"));
        QVERIFY(problemsShow(writer, "inline-markup", 0));
        QVERIFY(writer.folder.read("a_cn.rst").contains("这是**"));
    }

    void aSuggestionIsAppliedWithOneClickAndStaysText() {
        Writer writer(guides);
        writer.openAndLoad("a_en.md");
        QVERIFY(problemsShow(writer, "parity-blocks"));
        writer.press("End Ctrl+Shift+Left");
        writer.inNextDialog([&](QWidget&) {
            writer.type("<script>\"x\"</script>");
            writer.press("Tab Space");
            writer.type("The cache");
            writer.press("Ctrl+Return");
        });
        writer.press("Ctrl+Alt+M");
        const auto* list = writer.window.findChild<QListWidget*>("commentList");
        QVERIFY(waitUntil(
            [&] { return list->count() > 0 && list->item(0)->text().contains("<script>\"x\"</script>"); }));
        writer.press("Ctrl+Alt+3 Ctrl+1");
        writer.click("Apply Suggestion");
        QVERIFY(writer.previewShows(English, "The cache"));
        QVERIFY(waitUntil([&] { return list->item(0)->text().contains("Resolved"); }));
    }

    void aDocstringGetsItsChinesePage() {
        Writer writer;
        writer.folder.write("pkg/core.py", writer.folder.read("pkg/core.py") +
                                               "\ndef scale(x):\n    \"\"\"Scale it.\"\"\"\n");
        writer.folder.write("docs/list_cn.rst",
                            "列表\n====\n\n.. toctree::\n\n   api/pkg.Gate\n   api/pkg.clip\n");
        writer.folder.write("docs/list_en.rst",
                            "List\n====\n\n.. autosummary::\n\n   pkg.Gate\n   pkg.clip\n");
        writer.openAndLoad("pkg/core.py::scale");
        writer.chooseFromMenu("New Chinese Page from This Docstring");
        QVERIFY(writer.previewShows(Chinese, "pkg.scale(x)"));
        QVERIFY(writer.folder.read("docs/api/pkg.scale.rst").contains("【待翻译】 Scale it."));
        writer.press("Ctrl+S");
        QVERIFY(writer.folder.read("docs/list_cn.rst").contains("\n   api/pkg.scale\n"));
        QVERIFY(writer.folder.read("docs/list_en.rst").contains("\n   pkg.scale\n"));
    }

    void anExampleConvertsBothWays() {
        Writer writer(
            "//- a.py\ndef f():\n    \"\"\"\n    Do.\n\n    Examples:\n        >>> f()\n        1\n    \"\"\"\n");
        writer.openAndLoad("a.py::f");
        const QString session = writer.editor(English).toPlainText();
        for (const bool isBlock : {true, false}) {
            writer.press("Ctrl+End");
            writer.chooseFromMenu("Convert Example");
            QVERIFY(waitUntil([&] {
                return writer.editor(English).toPlainText().contains(".. code-block:: python") == isBlock;
            }));
        }
        QCOMPARE(writer.editor(English).toPlainText(), session);
    }

    void aDocstringsEditReachesThePagesThatShowIt() {
        Writer writer;
        writer.folder.write("docs/api/pkg.clip.rst",
                            writer.folder.read("docs/api/pkg.clip.rst") + "\n.. autofunction:: pkg.clip\n");
        writer.openAndLoad("pkg/core.py::clip");
        writer.press("End");
        writer.type(" Unsaved.");
        QVERIFY(writer.previewShows(Chinese, "Limit a value. Unsaved."));
    }
};

DIGLOT_SUITE(TeamworkTest)
#include "teamwork_test.moc"
