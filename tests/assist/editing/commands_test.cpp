#include "assist/editing/cell_editing.h"
#include "assist/editing/image_insertion.h"
#include "assist/editing/inline_marks.h"
#include "assist/editing/line_editing.h"
#include "assist/editing/list_editing.h"
#include "assist/editing/rewrapping.h"
#include "assist/editing/table_editing.h"
#include "assist/editing/table_pasting.h"
#include "assist/editing/title_editing.h"
#include "markup/syntax/unfinished_markup.h"
#include "support/suite.h"

#include <QTest>

#include <source_location>

using namespace diglot;

namespace {

using Command = std::function<MaybeRewrite(const TextSite&)>;

// In the text before "⟹", ¦ is the cursor, or two of them the selection. After it comes the new text,
// "nothing", or "refused:" and some words of the reason.
void check(const char* address, const Command& command, const QString& example,
           std::source_location caller = std::source_location::current()) {
    QString before = example.section("\n⟹\n", 0, 0).mid(example.startsWith('\n') ? 1 : 0);
    const QString expected = example.section("\n⟹\n", 1);
    const Index begin = before.indexOf(u'¦');
    const Range selection{begin, std::max(begin, before.lastIndexOf(u'¦') - 1)};
    const MaybeRewrite rewrite = command({{address, before.remove(u'¦')}, selection});
    QString after = rewrite                     ? withEdits(before, rewrite->edits)
                    : rewrite.refusal.isEmpty() ? "nothing"
                                                : "refused: " + rewrite.refusal;
    if (rewrite && expected.contains(u'¦'))
        after.insert(rewrite->selection.begin, u'¦');
    if (!(expected.startsWith("refused:") && !rewrite && !rewrite.refusal.isEmpty() &&
          after.contains(expected.mid(9))) &&
        after != expected)
        QTest::qFail(qPrintable("gave\n" + after + "\nand not\n" + expected), caller.file_name(),
                     int(caller.line()));
}

template <typename Function, typename Argument>
Command with(Function function, Argument argument) {
    return [=](const TextSite& site) { return function(site, argument); };
}

const Command promote = with(shiftedSection, false), demote = with(shiftedSection, true);
const Command moveIn = with(shiftedItem, true), moveOut = with(shiftedItem, false);
const Command tab = with(editedTable, TableStep::NextCell), wrap = with(rewrappedParagraph, 24);
const Command bold = with(toggledMark, InlineMark::Bold);

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
private slots:
    void cellsComeGoAndMove() {
        using enum notebook::CellType;
        const auto add = [](bool below) {
            return [=](const TextSite& site) { return addedCell(site, Code, below); };
        };
        const auto inNotebook = [](const Command& command, const QString& example,
                                   std::source_location caller = std::source_location::current()) {
            check("a.ipynb", command, QString(example).replace('|', '\n').replace(" ⟹ ", "\n⟹\n"), caller);
        };
        inNotebook(add(true), "%% raw|a¦|b|%% raw|c ⟹ %% raw|a|b|%% code|¦|%% raw|c");
        inNotebook(add(false), "%% raw|a¦ ⟹ %% code|¦|%% raw|a");
        inNotebook(add(true), "¦ ⟹ %% code|¦");
        inNotebook(add(true), "{¦ ⟹ nothing");
        check("a.md", add(true), "%% raw\n¦\n⟹\nnothing");
        inNotebook(removedCells, "%% raw|a¦|%% code|b ⟹ %% code|¦b");
        inNotebook(removedCells, "%% raw|a|%% code|¦b|%% raw|c¦ ⟹ %% raw|a¦");
        inNotebook(with(movedCells, true), "%% raw|a¦|%% code|b ⟹ %% code|b|%% raw|a¦");
        inNotebook(with(movedCells, false), "%% raw|a¦|%% code|b ⟹ nothing");
        inNotebook(with(movedCells, false), "%% code|a|%% code|a¦ ⟹ refused: same text");
        inNotebook(with(retypedCells, Markdown), "%% code|a¦b ⟹ %% markdown|a¦b");
        inNotebook(splitCell, "%% code|a||¦b ⟹ %% code|a|%% code|¦b");
        inNotebook(joinedWithCellAbove, "%% code|a|%% code|b¦ ⟹ %% code|a||b¦");
        inNotebook(joinedWithCellAbove, "%% raw|a|%% code|b¦ ⟹ refused: another type");
        inNotebook(with(pastedCells, u"%% code\nc\n"_s), "%% raw|a¦b ⟹ %% raw|ab|%% code|c¦");
        inNotebook(with(pastedCells, u"\n%% code\nc"_s), "¦%% raw|a ⟹ %% code|c¦|%% raw|a");
        inNotebook(with(pastedCells, u"c"_s), "%% raw|a¦ ⟹ nothing");
        inNotebook(toggledComment, "%% code|a¦ ⟹ %% code|# a");
        inNotebook(bold, "%% code|¦a¦ ⟹ nothing");
        inNotebook(bold, "%% code|a|%% markdown|¦b¦ ⟹ %% code|a|%% markdown|**b**");
    }

    void sectionsMoveInAnyStyle() {
        check("a.rst", promote,
              "Lamp\n%%%%\n\nBulb\n<<<<\n\nWi¦re\n!!!!\n⟹\nLamp\n%%%%\n\nBulb\n<<<<\n\nWire\n<<<<");
        check(
            "a.rst", demote,
            "Lamp\n@@@@\n\nShade\n@@@@@\n\ntext¦\n\nSilk\n$$$$\n⟹\nLamp\n@@@@\n\nShade\n$$$$$\n\ntext¦\n\nSilk\n====");
        check("a.rst", promote, "====\n台灯\n====\n\n灯罩¦\n----\n⟹\n====\n台灯\n====\n\n====\n灯罩\n====");
        check(
            "a.rst", demote,
            "======\n Lamp\n======\n\nBase\n----\n\n======\n Cord¦\n======\n⟹\n======\n Lamp\n======\n\nBase\n----\n\nCord\n------");
        check(
            "a.rst", promote,
            "Lamp\n====\n\nBase\n----\n\n.. only:: tall\n\n   Po¦le\n   ----\n\n   text\n⟹\nLamp\n====\n\nBase\n----\n\n.. only:: tall\n\n   Pole\n   ====\n\n   text");
        check(
            "a.md", demote,
            "Lamp¦\n====\n\n## Base ##\n\nCord\n----\ntext\n⟹\nLamp\n----\n\n### Base ###\n\n### Cord\ntext");
        check("a.md", promote, "# A\n\n> ### B¦\n\n### C\n⟹\n# A\n\n> ## B\n\n### C");
    }

    void linesAreDeletedAndJoined() {
        check("a.md", deletedLines, "a\nb¦\nc\n⟹\na\n¦c");
        check("a.md", deletedLines, "a\n¦b\nc¦\n⟹\na¦");
        check("a.md", joinedLines, "- a¦ lamp \n  is lit\nnext\n⟹\n- a lamp¦ is lit\nnext");
        check("a.md", joinedLines, "¦台灯，\n  亮了\n3¦ 次\n⟹\n台灯，亮了 3 次");
        check("a.md", joinedLines, "last¦\n⟹\nnothing");
    }

    void anAddressPastedOverWordsLinksThem() {
        const Command paste = with(pastedLink, QString("https://example.org/a\n"));
        check("a.md", paste, "See ¦the guide¦.\n⟹\nSee [the guide](https://example.org/a)¦.");
        check("a.rst", paste, "参见¦指南¦一节\n⟹\n参见 `指南 <https://example.org/a>`_¦ 一节");
        check("a.md", paste, "See ¦https://example.org/b¦.\n⟹\nnothing");
        check("a.md", paste, "```\nget ¦URL¦\n```\n⟹\nnothing");
        check("a.md", with(pastedLink, QString("plain words")), "See ¦this¦.\n⟹\nnothing");
    }

    void aSectionThatCannotMoveSaysWhy() {
        check("a.rst", promote, "Lamp¦\n====\n⟹\nrefused: top level");
        check("a.md", demote, "##### A¦\n\n###### B\n⟹\nrefused: six levels");
        check("a.rst", demote, "Lamp\n====\n\nBase¦\n----\n\nCord\n----\n⟹\nrefused: under another");
        check("a.md", promote, "```\n## code¦\n```\n⟹\nnothing");
        const TextSite onlyChild{{"a.rst", "Lamp\n====\n\nBase\n>>>>\n\nFoot\n::::"}, {12, 12}};
        const MaybeRewrite restyled = demote(onlyChild);
        QCOMPARE(withEdits(onlyChild.text, restyled->edits), "Lamp\n====\n\nBase\n::::\n\nFoot\n----");
        QVERIFY(restyled->remark.contains("Add a title"));
    }

    void anUnderlineFollowsOnlyATitle() {
        const auto afterTyping = [](const QString& text, Index at) {
            const QString typed = QString(text).insert(at, u'灯');
            return withEdits(typed, adornmentsAfterTyping({{"a.rst", text}, {at, at}}, typed));
        };
        QCOMPARE(afterTyping("Lamp\n>>>>", 4), "Lamp灯\n>>>>>>");
        QCOMPARE(afterTyping(".. only:: a\n\n   Lamp\n   ----", 20), ".. only:: a\n\n   Lamp灯\n   ------");
        QCOMPARE(afterTyping("::\n\n   name\n   ----", 11), "::\n\n   name灯\n   ----");
    }

    void enterGoesOnOnlyWithWhatTheReaderFound() {
        check("a.rst", continuedBlock, "(a) one¦\n⟹\n(a) one\n(b) ¦");
        check("a.md", continuedBlock, "> 1. one\n> 1. two¦\n⟹\n> 1. one\n> 1. two\n> 1. ¦");
        check(
            "a.rst", continuedBlock,
            ".. list-table::\n\n   * - a\n     - b\n   * - c¦\n⟹\n.. list-table::\n\n   * - a\n     - b\n   * - c\n     - ¦");
        check("a.rst", continuedBlock, "- Run this::¦\n⟹\n- Run this::\n      ¦");
        check("a.md", continuedBlock, "- a\n  - ¦\n⟹\n- a\n\n  ¦");
        check("a.md", continuedBlock, "```yaml\n- name: a¦\n```\n⟹\nnothing");
        check("a.rst", continuedBlock, ".. code-block:: cpp\n\n   std::¦\n⟹\nnothing");
        check("a.rst", continuedBlock, ".. image:: a.png¦\n⟹\nnothing");
        check("a.md", with(markerTypedOver, u'-'), "```diff\n- ¦\n```\n⟹\nnothing");
    }

    void itemsMoveAndListsCountOn() {
        check("a.md", moveIn, "1. a\n2. ¦b\n   - c\n3. d\n⟹\n1. a\n   1. ¦b\n      - c\n2. d");
        check("a.md", moveIn, "1. a\n   - x\n2. ¦b\n⟹\n1. a\n   - x\n   - ¦b");
        check("a.md", moveIn, "- a\n- ¦\n⟹\n- a\n  - ¦");
        check("a.md", moveIn, "> - a\n> - ¦b\n>   more\n⟹\n> - a\n>   - b\n>     more");
        check("a.md", moveOut, "1. a\n   - b¦\n   - c\n2. d\n⟹\n1. a\n2. b¦\n   - c\n3. d");
        check("a.rst", moveOut, "- a\n\n  - b¦\n  - c\n\n- d\n⟹\n- a\n\n- b\n\n  - c\n\n- d");
        check("a.rst", moveIn, "8. a\n9. ¦b\n10. c\n    more\n⟹\n8. a\n\n   1. b\n\n9. c\n   more");
        check("a.rst", moveIn, "-  a\n   more\n-  ¦b\n⟹\n-  a\n   more\n\n   -  b");
        check("a.rst", moveIn, "::\n\n   - a\n   - ¦b\n⟹\nnothing");
    }

    void wrappingKeepsWhatIsRead() {
        check(
            "a.rst", wrap,
            ".. note:: ¦Keep the ``lamp  switch`` dry at all times.\n⟹\n.. note:: Keep the\n    ``lamp  switch`` dry\n    at all times.");
        check("a.rst", wrap,
              ":param x: ¦one two three four\n  five\n⟹\n:param x: one two three\n  four five");
        check("a.md", wrap,
              "> [!NOTE]\n> ¦one two three four five six\n⟹\n> [!NOTE]\n> one two three four\n> five six");
        check("a.md", wrap,
              "¦- see [the long\n  guide](a.md) for more\n⟹\n- see\n  [the long guide](a.md)\n  for more");
        check("a.md", wrap, "!!! note¦\n    One two three.\n⟹\nrefused: line ends");
        check("a.md", wrap, "one¦  \ntwo\n⟹\nrefused: line ends");
        check("a.rst", wrap,
              ".. shiny-box::\n\n   One two¦ three four five six seven.\n⟹\nrefused: does not know");
        check("a.rst", wrap, "::\n\n   one¦ two three four five six seven\n⟹\nnothing");
    }

    void marksFitTheirPlace() {
        check("a.rst", bold, "The ¦lamp¦\n========\n⟹\nThe **¦lamp**\n============");
        check(
            "a.rst", bold,
            "+----+---+\n| ¦ab¦ | c |\n+----+---+\n| d      |\n+--------+\n⟹\n+--------+---+\n| **¦ab** | c |\n+--------+---+\n| d          |\n+------------+");
        check("a.md", bold, "a __b¦c__ d\n⟹\na bc d");
        check("a.rst", bold, "a ``b ¦c¦ d`` e\n⟹\nrefused: not prose");
        check("a.md", bold, "¦one\n\ntwo¦\n⟹\nrefused: would not be read");
        check("a.md", bold, "```\n¦x¦\n```\n⟹\nrefused: not prose");
    }

    void tablesAreThoseOfTheTree() {
        check("a.md", tab, "```\n| a¦ | b |\n|-|-|\n```\n⟹\nnothing");
        check("a.rst", tab, "::\n\n   +---+\n   | a¦ |\n   +---+\n⟹\nnothing");
        check(
            "a.md", tab,
            "Text\n> a¦ | b\n> -|-\n> $x|y$ |\n⟹\nText\n> | a     | ¦b   |\n> | ----- | --- |\n> | $x|y$ |     |");
        check(
            "a.rst", tab,
            "+---------+---+\n| ``a|b`` | c¦中 |\n+---------+---+\n| d       | e |\n+---------+---+\n⟹\n"
            "+---------+-----+\n| ``a|b`` | c中 |\n+---------+-----+\n| ¦d       | e   |\n+---------+-----+");
        check("a.rst", tab,
              "======  ===\n¦a  b\n\nc       d\n======  ===\n⟹\n====  ===\na  b  ¦\n\nc     d\n====  ===");
        check(
            "a.rst", with(editedTable, TableStep::AddRow),
            "=== =====\n¦a   b\n=== =====\nc     one\n      two\n=== =====\n⟹\n===  ===\na    b\n===  ===\n¦..\nc    one\n     two\n===  ===");
        check("a.rst", tab, "+---+---+\n| a¦ | b |\n+---+---+\n| c     |\n+-------+\n⟹\nrefused: spans");
        check("a.md", tab, "| a¦ |\n|-|\n| b | lost |\n⟹\nrefused: number of cells");
        check("a.rst", with(editedTable, TableStep::RemoveRow),
              "===  ===\na    b\nc¦    d\n     e\n===  ===\n⟹\n===  ===\na    b\n===  ===");
        check("a.rst", with(editedTable, TableStep::RemoveColumn),
              "===  ===  ===\na¦    b    c\nd         e\n===  ===  ===\n⟹\nrefused: would also change");
    }

    void whatIsPastedCutsNothingInTwo() {
        const Command cells = with(pastedTable, u"a\tb\nc\td"_s);
        check("a.md", cells, "One.\n¦\nTwo.\n⟹\nOne.\n\n| a   | b   |\n| --- | --- |\n| c   | d   |\n\nTwo.");
        check("a.md", cells, "```\n¦\n```\n⟹\nnothing");
        const Command image = with(insertedImage, u"p.png"_s);
        check("a.rst", image, "La¦mp\n====\n\nText.\n⟹\nLamp\n====\n\n.. image:: p.png\n\nText.");
        check("a.rst", image, "- one¦\n  two\n- three\n⟹\n- one\n  two\n\n  .. image:: p.png\n\n- three");
        check("a.md", image, "```\nx¦\n```\n\nText.\n⟹\n```\nx\n```\n\n![](p.png)\n\nText.");
    }

    void nothingIsCompletedInCode() {
        const auto typing = [](const QString& address, const QString& text) {
            const auto markup = UnfinishedMarkup::before({address, text}, text.size());
            return markup ? QString(markup->owner + '/' + markup->typed) : "nothing";
        };
        QCOMPARE(typing("a.rst", "See :ref:`la"), "ref/la");
        QCOMPARE(typing("a.rst", ".. code-block:: c\n   :caption: A\n   :lin"), "code-block/lin");
        QCOMPARE(typing("a.md", "```{figure} a.png\n:al"), "figure/al");
        QCOMPARE(typing("a.rst", ".. code-block:: rst\n\n   See :ref:`la"), "nothing");
        QCOMPARE(typing("a.md", "```python\nrows[0](fi"), "nothing");
        QCOMPARE(typing("a.rst", "::\n\n   .. image:: a.png\n      :al"), "nothing");
    }
};

DIGLOT_SUITE(CommandsTest)
#include "commands_test.moc"
