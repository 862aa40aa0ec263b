#include "assist/renaming/name_uses.h"
#include "assist/renaming/renaming.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

namespace {

using Renamer = std::function<Result<WorkspaceEdit>(const Project&)>;

// In `files`, «old|new» stands for what the renaming changes.
QString before(QString files) {
    return files.replace(QRegularExpression("«([^|»]*)\\|[^»]*»"), "\\1");
}

void check(const QString& files, const Renamer& rename) {
    const test::Folder folder(before(files));
    const test::Folder expected(QString(files).replace(QRegularExpression("«[^|»]*\\|([^»]*)»"), "\\1"));
    const Project project = Project::open(folder.path()).scanned();
    const auto edit = rename(project);
    QVERIFY2(edit, edit ? "" : qPrintable(edit.failure().message()));
    QVERIFY(writeWorkspaceEdit(project.files, *edit));
    for (const auto& file : QDirListing(expected.path(), QDirListing::IteratorFlag::Recursive |
                                                             QDirListing::IteratorFlag::FilesOnly)) {
        const QString name = QDir(expected.path()).relativeFilePath(file.filePath());
        QCOMPARE(QString(folder.read(name)), QString(expected.read(name)));
    }
}

Renamer label(const QString& from, const QString& to) {
    return [=](const Project& project) { return renamedLabel(project, from, to); };
}

} // namespace

class RenamesTest : public QObject {
    Q_OBJECT
private slots:
    void aLabelIsRenamedOnlyWhereItIsOne() {
        check(R"(//- a_en.rst
.. _«dim|dimming»:

See :ref:`«dim|dimming»`, :ref:`dim it
<«Dim|dimming»>` and «dim|dimming»_, but not ``dim_``, ``:ref:`dim``` or :ref:`dim-more`.

.. code-block:: rst

   .. _dim:
   dim_ = :ref:`dim`

.. plot::

   dim_ = 1

>>> dim_

.. :ref:`dim` in a comment

.. only:: tall

   :numref:`«dim|dimming»`

.. include:: part.inc
//- part.inc
A fragment with :ref:`«dim|dimming»`.
//- b_en.rst
dim
===

This page's own dim_ is its title.
//- c_en.md
({ref}`«dim|dimming»`) [a](#«dim|dimming») [b](«dim|dimming») [c](a_en.rst#«dim|dimming») [d](https://example.org/#dim) `[e](#dim)`

```
(dim)=
```
//- d_en.md
# Dim

[This heading](#dim)
)",
              label("dim", "dimming"));
    }

    void anElementsNameIsALabel() {
        check(
            "//- a_en.rst\n.. figure:: plan.png\n   :alt: plan\n   :name: «plan|floor plan»\n\n   The plan.\n\n"
            ":numref:`«plan|floor plan»`, «plan|`floor plan`»_\n",
            label("plan", "floor plan"));
    }

    void titlesAndTablesMakeRoom() {
        check(R"(//- a_cn.rst
.. _«dim|dimming»:

见 :ref:`«dim|dimming»`
=============«|====»

+------------«|----»+----+
| :ref:`«dim|dimming»` | 甲 |
|            «|    »+----+
|            «|    »| 乙 |
+------------«|----»+----+
| 横跨两列        «|    »|
+------------«|----»-----+

==========«|====»  ====================
:ref:`«dim|dimming»`  甲
乙          «|    »:ref:`«dim|dimming»`
==========«|====»  ====================

+--------------------+
| :ref:`«dim|dimming»`     «    |»|
+--------------------+
)",
              label("dim", "dimming"));
    }

    void aNameThatWouldBeReadOtherwiseIsRefused() {
        const test::Folder folder("//- a_en.md\n(dim)=\n\n# Dim\n\n| a |\n|---|\n| {ref}`dim` |\n");
        const Project project = Project::open(folder.path()).scanned();
        const auto edit = renamedLabel(project, "dim", "a)b");
        QVERIFY(!edit);
        QCOMPARE(edit.failure().path, "a_en.md");
    }

    void theCursorFindsALabelButNotItsLookalike() {
        const QString text = ".. _Dim:\n\nSee :ref:`it <dim>`, dim_.\n\n::\n\n   :ref:`dim`\n";
        const test::Folder folder("//- a_en.rst\n" + text);
        const Project project = Project::open(folder.path()).scanned();
        const ParsedDocument document = parseInProject(project, "a_en.rst", text);
        QCOMPARE(labelAt(project, document, 0), "Dim");
        QCOMPARE(labelAt(project, document, text.indexOf("it <")), "dim");
        QCOMPARE(labelAt(project, document, text.indexOf("dim_")), "dim");
        QCOMPARE(labelAt(project, document, text.lastIndexOf("dim")), "");
    }

    void aPagesNameInCodeIsNoLink() {
        check(R"(//- «old|new»_en.md
# Old
//- index_en.md
[«old|new»_en.md](«old|new»_en.md), not `old_en.md`.

```sh
cat old_en.md
```

```{include} «old|new»_en.md
```
)",
              [](const Project& project) {
                  return renamedPage(project, project.pageFor("old_en.md"), "new", {});
              });
    }

    void anEntrysNameInAnAddressStays() {
        check(R"(//- a_cn.rst
.. py:function:: lamp.«dim|fade»()

    见 :func:`lamp.«dim|fade»` 和 https://example.org/lamp.dim 。

    >>> lamp.«dim|fade»()
)",
              [](const Project& project) {
                  const Page page = project.pageFor("a_cn.rst");
                  return renamedEntry(project, page, page.entries.first(), "fade");
              });
    }
};

DIGLOT_SUITE(RenamesTest)
#include "renames_test.moc"
