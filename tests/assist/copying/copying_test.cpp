#include "assist/copying/counterpart_text.h"
#include "project/workspace_edit.h"
#include "resolve/documents.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

#include <source_location>

using namespace diglot;

namespace {

// The files come before "⟹", with a ¦ in each block to copy across. After it comes the other document's new
// text, or "refused:" and some words of the reason.
void check(const QString& example, std::source_location caller = std::source_location::current()) {
    const QString files = example.section("\n⟹\n", 0, 0);
    const QString expected = example.section("\n⟹\n", 1).trimmed();
    const test::Folder folder(QString(files).remove(u'¦'));
    Project project = Project::open(folder.path()).scanned();
    QString after;
    for (Index at = files.indexOf(u'¦'); at >= 0; at = files.indexOf(u'¦', at + 1)) {
        python::Library library = project.library();
        const PageReading page = PageReading::of(project, library, project.pages.all.first());
        const QList<AlignedPart> parts = alignPage(project, page);
        const QString line = files.mid(at + 1).section('\n', 0, 0).remove(u'¦');
        const QList<const Reading*> documents = page.documents();
        const Reading* source = *std::ranges::find_if(documents, [&](const Reading* each) {
            return each->id.path.startsWith(files.left(at).section("//- ", -1).section('\n', 0, 0));
        });
        const BlockAt block = blockAt(parts, source->id, source->text.indexOf(line));
        if (block.part->linkOf(block.language, block.block))
            continue;
        const auto changes = insertedCounterpart(project, page, block);
        if (!changes) {
            after = "refused: " + changes.failure().cause;
            break;
        }
        const FileChange change = workspaceEditOf(project, *changes)->first();
        project.files.setUnsaved({{change.path, *change.after}});
        after = change.after->trimmed();
    }
    if (expected.startsWith("refused:") ? !after.startsWith("refused:") || !after.contains(expected.mid(9))
                                        : after != expected)
        QTest::qFail(qPrintable("gave\n" + after + "\nand not\n" + expected), caller.file_name(),
                     int(caller.line()));
}

} // namespace

class CopyingTest : public QObject {
    Q_OBJECT
private slots:
    void anImageStillLeadsToItsFile() {
        const QString pages =
            "//- en/a.md\nUse `E27`.\n\n¦![](bulb.png)\n//- zh/a.md\n请用 `E27`。\n//- en/bulb.png\n";
        check(pages + "\n⟹\n请用 `E27`。\n\n![](../en/bulb.png)");
        check(pages + "//- zh/bulb.png\n\n⟹\n请用 `E27`。\n\n![](bulb.png)");
        check(
            "//- en/a.rst\nUse ``E27``.\n\n¦.. image:: bulb.png\n//- zh/a.rst\n请用 ``E27``。\n//- en/bulb.png\n\n⟹\n"
            "请用 ``E27``。\n\n.. image:: ../en/bulb.png");
    }

    void aHeadingKeepsItsLevelAndAListItsSpacing() {
        check(R"(//- a_en.md
## Bulbs

Use `E27`.

#### ¦Changing one

¦Switch off first.

* ¦Let it cool.
* ¦Turn it left.
//- a_cn.md
## 灯泡

请用 `E27`。
⟹
## 灯泡

请用 `E27`。

#### 【待翻译】 Changing one

【待翻译】 Switch off first.

* 【待翻译】 Let it cool.
* 【待翻译】 Turn it left.)");
        check(R"(//- a_en.rst
Lamp ``L1``
===========

Use ``E27``.

¦The *cord*
----------

.. _shade:

Shade ``S2``
------------
//- a_cn.rst
###########
台灯 ``L1``
###########

请用 ``E27``。

.. _shade:

灯罩 ``S2``
>>>>>>>>>>>
⟹
###########
台灯 ``L1``
###########

请用 ``E27``。

【待翻译】 The *cord*
>>>>>>>>>>>>>>>>>>>>>

.. _shade:

灯罩 ``S2``
>>>>>>>>>>>)");
    }

    void anItemJoinsItsList() {
        check(R"(//- a_en.rst
1. Take ``A1``.
2. ¦Wait for a while::

      sleep 5

3. Take ``B2``.
//- a_cn.rst
(a) 取 ``A1``。
(b) 取 ``B2``。
⟹
(a) 取 ``A1``。

(b) 【待翻译】 Wait for a while::

       sleep 5
(c) 取 ``B2``。)");
        check(R"(//- a_en.md
Parts of `L1`:

> - ¦A foot
> - Pole `P2`
>   - Screw `M4`
>   - ¦Some glue
//- a_cn.md
`L1` 的零件：

> * 灯杆 `P2`
>     + 螺丝 `M4`
⟹
`L1` 的零件：

> * 【待翻译】 A foot
> * 灯杆 `P2`
>     + 螺丝 `M4`
>     + 【待翻译】 Some glue)");
    }

    void aRowGoesInAsARow_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("target");
        const QMap<QString, QString> sources{
            {"pipes", "a_en.md\n| `id` | W |\n|-|-|\n| `a1` | 40 |\n| ¦`b2` | 1500 |\n| `c3` | 60 |"},
            {"grid",
             "a_en.rst\n+--------+------+\n| ``id`` | W    |\n+========+======+\n| ``a1`` | 40   |\n+--------+------+\n"
             "| ¦``b2`` | 1500 |\n+--------+------+\n| ``c3`` | 60   |\n+--------+------+"},
            {"list",
             "a_en.rst\n.. list-table::\n\n   * - ``id``\n     - W\n   * - ``a1``\n     - 40\n   * - ¦``b2``\n     - 1500\n   * - ``c3``\n     - 60"},
            {"csv",
             "a_en.rst\n.. csv-table::\n\n   ``id``, W\n   ``a1``, 40\n   ¦``b2``, \"1500\"\n   ``c3``, 60"}};
        const QMap<QString, QString> targets{
            {"pipes",
             "a_cn.md\n|`id`|瓦|\n|-|-|\n|`a1`|40|\n|`c3`|60|\n⟹\n|`id`|瓦|\n|-|-|\n|`a1`|40|\n| `b2` | 1500 |\n|`c3`|60|"},
            {"grid",
             "a_cn.rst\n+--------+----+\n| ``id`` | 瓦 |\n+========+====+\n| ``a1`` | 40 |\n+--------+----+\n| ``c3`` | 60 |\n+--------+----+\n⟹\n"
             "+--------+------+\n| ``id`` | 瓦   |\n+========+======+\n| ``a1`` | 40   |\n+--------+------+\n| ``b2`` | 1500 |\n"
             "+--------+------+\n| ``c3`` | 60   |\n+--------+------+"},
            {"simple",
             "a_cn.rst\n======  ==\n``id``  瓦\n======  ==\n``a1``  40\n``c3``  60\n======  ==\n⟹\n"
             "======  ==\n``id``  瓦\n======  ==\n``a1``  40\n``b2``  1500\n``c3``  60\n======  =="},
            {"list",
             "a_cn.rst\n.. list-table::\n\n  * - ``id``\n    - 瓦\n\n  * - ``a1``\n    - 40\n\n  * - ``c3``\n    - 60\n⟹\n"
             ".. list-table::\n\n  * - ``id``\n    - 瓦\n\n  * - ``a1``\n    - 40\n\n  * - ``b2``\n    - 1500\n\n  * - ``c3``\n    - 60"},
            {"csv",
             "a_cn.rst\n.. csv-table::\n  :delim: ;\n\n  ``id``; 瓦\n  ``a1``; 40\n  ``c3``; 60\n⟹\n"
             ".. csv-table::\n  :delim: ;\n\n  ``id``; 瓦\n  ``a1``; 40\n  \"``b2``\"; \"1500\"\n  ``c3``; 60"}};
        for (const auto& [from, source] : sources.asKeyValueRange()) {
            for (const auto& [to, target] : targets.asKeyValueRange())
                QTest::newRow(qPrintable(from + " to " + to)) << source << target;
        }
    }
    void aRowGoesInAsARow() {
        QFETCH(QString, source);
        QFETCH(QString, target);
        check("//- " + source + "\n//- " + target);
    }

    void aRowKeepsTheSpansAroundIt() {
        check(R"(//- a_en.rst
+--------+--------+
| ``id``          |
+--------+--------+
| ¦Too    | - dim  |
| far to | - cold |
| see    |        |
+--------+--------+
//- a_cn.rst
.. table:: 型号

   +----+---+
   | ``id`` |
   +----+---+
⟹
.. table:: 型号

   +----------------+--------+
   | ``id``                  |
   +----------------+--------+
   | 【待翻译】 Too | - dim  |
   | far to         | - cold |
   | see            |        |
   +----------------+--------+)");
    }

    void aRowThatWouldLoseACellIsRefused() {
        check(
            "//- a_en.md\n| `id` | 1 | 2 |\n|-|-|-|\n| `a1` | 40 | 5 |\n| ¦`b2` | 60 | 7 |\n//- a_cn.md\n| `id` | 1 |\n|-|-|\n| `a1` | 40 |\n⟹\nrefused: 3 cells");
    }

    void aNoteComesWholeOrTakesTheTextIn() {
        check(R"(//- a_en.rst
Use ``E27``.

.. warning::
   :class: hot

   ¦It gets hot.

   .. code-block:: sh

      lamp --off
//- a_cn.rst
请用 ``E27``。
⟹
请用 ``E27``。

.. warning::
   :class: hot

   【待翻译】 It gets hot.

   .. code-block:: sh

      lamp --off)");
        check(
            "//- a_en.rst\n.. note:: Use ``E27``.\n\n   ¦.. image:: bulb.png\n\nEnd ``Z9``.\n//- a_cn.rst\n.. note:: 请用\n  ``E27``。\n\n完 ``Z9``。\n⟹\n"
            ".. note:: 请用\n  ``E27``。\n\n  .. image:: bulb.png\n\n完 ``Z9``。");
    }

    void aCopyRunsIntoNoParagraph() {
        check(
            "//- a_en.md\n```\nlamp --on\n```\n\n¦![](on.png)\n\nUse `E27`.\n//- a_cn.md\n```\nlamp --on\n```\n请用 `E27`。\n⟹\n"
            "```\nlamp --on\n```\n\n![](on.png)\n\n请用 `E27`。");
    }

    void theOtherMarkupIsWritten() {
        check(R"(//- a_cn.md
请用 `E27`。

- ¦先看[说明](https://example.org/a)和`lamp_`，**不要**碰 a*b。

  ```sh
  lamp --off
  ```
//- a_en.rst
Use ``E27``.
⟹
Use ``E27``.

- TODO(translate): 先看 `说明 <https://example.org/a>`__ 和 ``lamp_``，**不要** 碰 a\*b。

  .. code-block:: sh

      lamp --off)");
        check(
            "//- a_en.rst\nUse ``E27``.\n\n.. tip:: ¦Keep :math:`x_1` low.\n//- a_cn.md\n请用 `E27`。\n⟹\n请用 `E27`。\n\n> [!TIP]\n> 【待翻译】 Keep $x_1$ low.");
        check(
            "//- a_en.rst\nUse ``E27``.\n\n¦See |logo| here.\n//- a_cn.md\n请用 `E27`。\n⟹\nrefused: |logo|");
    }

    void anExceptionTakesTheFormOfItsNewList() {
        check(R"(//- docs/dim_cn.rst
.. py:function:: lamp.dim()

    调暗。

    异常：
        - **TypeError** - 类型不对。
//- diglot.toml
dialect = "mindspore"
//- lamp/__init__.py
def dim():
    """Dim it.

    Raises:
        TypeError: A wrong type.
        ¦OSError: No power.
    """
⟹
.. py:function:: lamp.dim()

    调暗。

    异常：
        - **TypeError** - 类型不对。
        - **OSError** - 【待翻译】 No power。)");
    }
};

DIGLOT_SUITE(CopyingTest)
#include "copying_test.moc"
