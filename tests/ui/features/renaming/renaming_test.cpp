#include "assist/renaming/renaming.h"
#include "support/suite.h"
#include "ui/writer.h"

#include <QTest>

using namespace diglot;
using enum Language;
using test::waitUntil;
using test::Writer;

namespace {

const char* const guides = R"(
//- diglot.toml
//- index_cn.rst
.. toctree::

   安装 <guide/setup_cn>
   guide/setup_more_cn

setup_cn 只是一个词，见 :doc:`guide/setup_cn`。

+--------------------------+-----+
| `装 <guide/setup_cn>`_   | 表  |
+--------------------------+-----+
//- index_en.md
[setup_en](guide/setup_en.md#setup_en), <a href="./guide/setup_en.html">raw</a>, [ref][r] and [no](setup_en.md).

[r]: guide/setup_en.md
//- guide/setup_cn.rst
安装
====

内容。
//- guide/setup_more_cn.rst
.. include:: setup_cn.rst
)";

const char* const entries = R"(
//- diglot.toml
//- pkg/__init__.py
def clip(x):
    """Like :func:`pkg.clip_all`, unlike :func:`~.clip`."""

def clip_all(x):
    """
    Calls :func:`pkg.clip`.

    Args:
        x (Tensor): The input tensor.
    """

class Gate:
    def on(self, x):
        """
        Place it.

        Args:
            x (Tensor): The input
                tensor.
        """
//- zh/clip_cn.rst
.. _cn_api_pkg_clip:

clip
----

.. py:function:: pkg.clip(x, clip=None)

clip 这个词不变。

- **x** (Tensor) - 输入的张量，类型为 float32。

COPY-FROM: pkg.clip
//- zh/clip_all_cn.rst
.. py:function:: pkg.clip_all(x)

    见 :ref:`clip <cn_api_pkg_clip>` 和 other.pkg.clip。

    参数：
        - **x** (Tensor) - 输入的张量，类型为 float32。
//- zh/Gate_cn.rst
.. py:class:: pkg.Gate

    .. py:method:: on(x)

        参数：
            - **q** (Tensor) - 输入的张量，类型为 float32。
            - **x** (Tensor) - 输入的张量，类型为 int8。
//- zh/index_cn.rst
.. currentmodule:: pkg

.. autosummary::

   clip
   clip_all

.. toctree::

   clip_cn
   clip_all_cn
)";

void selectText(DocumentEditor& editor, const QString& text) {
    const Index at = editor.source().text().indexOf(text);
    editor.select({at, at + text.size()});
}

} // namespace

class RenamingTest : public QObject {
    Q_OBJECT
private slots:
    void aPageIsRenamedInBothLanguages() {
        Writer writer(guides);
        writer.folder.write("guide/setup_en.md", "\xEF\xBB\xBF# Set up\r\n\r\nText.");
        writer.openAndLoad("guide/setup_cn.rst");
        writer.window.review().actionFor(ReviewAction::Submit)->trigger();
        QVERIFY(writer.reviewBecomes("In review"));
        writer.inNextDialog([&](QWidget&) { writer.type("installation\t安装指南\tInstall\n"); });
        writer.willAcceptDiff();
        writer.press("Shift+F2");
        QVERIFY(!writer.folder.has("guide/setup_cn.rst") && !writer.folder.has("guide/setup_en.md"));
        QCOMPARE(writer.folder.read("guide/installation_cn.rst").trimmed(), "安装指南\n========\n\n内容。");
        QCOMPARE(writer.folder.read("guide/installation_en.md"), "\xEF\xBB\xBF# Install\r\n\r\nText.");
        QCOMPARE(QString(writer.folder.read("index_cn.rst").trimmed()), R"(.. toctree::

   安装 <guide/installation_cn>
   guide/setup_more_cn

setup_cn 只是一个词，见 :doc:`guide/installation_cn`。

+-------------------------------+-----+
| `装 <guide/installation_cn>`_ | 表  |
+-------------------------------+-----+)");
        QCOMPARE(
            QString(writer.folder.read("index_en.md").trimmed()),
            "[setup_en](guide/installation_en.md#setup_en), <a href=\"./guide/installation_en.html\">raw</a>, "
            "[ref][r] and [no](setup_en.md).\n\n[r]: guide/installation_en.md");
        QCOMPARE(writer.folder.read("guide/setup_more_cn.rst").trimmed(), ".. include:: installation_cn.rst");
        QVERIFY(writer.previewShows(English, "Install"));
        QCOMPARE(writer.window.tabs().places().size(), 2);
        QVERIFY(writer.reviewBecomes("In review"));
    }

    void aRenamingThatFailsIsTakenBack() {
        const test::Folder folder(guides);
        const Project project = Project::open(folder.path()).scanned();
        const Page page = project.pageFor("guide/setup_cn.rst");
        QVERIFY(renamedPage(project, page, "setup_more", {}).failure().cause.contains("exists already"));
        const auto renaming = renamedPage(project, page, "taken", {});
        const QByteArray index = folder.read("index_cn.rst");
        folder.write("guide/taken_cn.rst", "Meanwhile.");
        QVERIFY(renaming->size() > 1 && !writeWorkspaceEdit(project.files, *renaming));
        QCOMPARE(folder.read("index_cn.rst"), index);
        QCOMPARE(folder.read("guide/taken_cn.rst"), "Meanwhile.");
    }

    void anEntryIsRenamedWithItsFileTitleAndLabel() {
        Writer writer(entries);
        writer.openAndLoad("zh/clip_cn.rst");
        QVERIFY(writer.previewShows(English, "unlike"));
        const QString code = writer.folder.read("pkg/__init__.py");
        const QString index = writer.folder.read("zh/index_cn.rst");
        writer.inNextDialog([&](QWidget&) { writer.type("clamp\n"); });
        writer.willAcceptDiff();
        writer.press("Ctrl+Shift+R");
        QCOMPARE(QString(writer.folder.read("zh/clamp_cn.rst").trimmed()), R"(.. _cn_api_pkg_clamp:

clamp
-----

.. py:function:: pkg.clamp(x, clip=None)

clip 这个词不变。

- **x** (Tensor) - 输入的张量，类型为 float32。

COPY-FROM: pkg.clamp)");
        QVERIFY(writer.folder.read("zh/clip_all_cn.rst")
                    .contains(":ref:`clamp <cn_api_pkg_clamp>` 和 other.pkg.clip。"));
        QCOMPARE(QString(writer.folder.read("zh/index_cn.rst")),
                 QString(index).replace(" clip\n", " clamp\n").replace("clip_cn", "clamp_cn"));
        QCOMPARE(QString(writer.folder.read("pkg/__init__.py")), QString(code).replace(".clip`", ".clamp`"));
    }

    void aChangeIsRepeatedInSimilarEntriesAsOneStep() {
        Writer writer(entries);
        writer.openAndLoad("zh/clip_cn.rst");
        selectText(writer.editor(Chinese), "float32");
        writer.type("float16");
        writer.inNextDialog([&](QWidget& dialog) {
            // The entry that has another type is not among them.
            QCOMPARE(dialog.findChild<QTreeWidget*>()->topLevelItemCount(), 2);
            writer.press("Down Space Ctrl+Return");
        });
        writer.willAcceptDiff();
        writer.press("Ctrl+Alt+A");
        QVERIFY(writer.lastQuestion.contains("\n+        - **x** (Tensor) - 输入的张量，类型为 float16。"));
        QVERIFY(
            writer.lastQuestion.contains("\n+            - **q** (Tensor) - 输入的张量，类型为 float16。"));
        QCOMPARE(writer.window.workspace()->modifiedBuffers().size(), 3);
        writer.press("Ctrl+Z");
        QCOMPARE(writer.window.workspace()->modifiedBuffers().size(), 1);
    }

    void anAddedParameterIsRepeatedAfterASave() {
        Writer writer(entries);
        writer.folder.git({"init"});
        writer.folder.commitAll();
        writer.openAndLoad("pkg/__init__.py::clip_all");
        selectText(writer.editor(English), "The input tensor.");
        writer.press("End Shift+Return");
        writer.type("name (str): A name.");
        writer.press("Ctrl+S");
        writer.inNextDialog([&](QWidget&) { writer.press("Ctrl+Return"); });
        writer.willAcceptDiff();
        writer.press("Ctrl+Alt+A Ctrl+S");
        const QByteArray code = writer.folder.read("pkg/__init__.py");
        QVERIFY2(
            code.contains("            x (Tensor): The input tensor.\n            name (str): A name.\n"),
            code);
        QCOMPARE(code.count("A name."), 2);
    }

    void anApiPageIsMadeWithoutItsCode() {
        Writer writer(entries);
        writer.openAndLoad("zh/clip_cn.rst");
        writer.inNextDialog([&](QWidget&) { writer.type("pkg.cut(x, axis=0)\n"); });
        writer.press("Ctrl+N Ctrl+S");
        const QByteArray page = writer.folder.read("zh/cut_cn.rst");
        QVERIFY2(page.contains(".. py:function:: pkg.cut(x, axis=0)") && page.contains("- **axis**"), page);
        QVERIFY(writer.folder.read("zh/index_cn.rst").contains("   cut_cn\n"));
    }
};

DIGLOT_SUITE(RenamingTest)
#include "renaming_test.moc"
