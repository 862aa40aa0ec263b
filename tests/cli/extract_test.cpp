#include "containers/catalogues/catalogue.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/translated_site.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

namespace {

const char* const everyKindOfMessage = R"kinds(
//- conf.py
import sys, os
sys.path.insert(0, os.path.dirname(__file__))
extensions = ['myst_parser', 'sphinx.ext.autodoc', 'sphinx.ext.napoleon', 'sphinx.ext.autosummary']
myst_enable_extensions = ['colon_fence', 'deflist', 'fieldlist']
gettext_compact = 'all'
autosummary_generate = False
//- index.rst
The *kettle*
============

.. toctree::
   :caption: Contents

   Notes for all <notes>

Two  spaces and a
wrapped line::

    code

- An item
  that goes on.

term : classifier
   Its definition.

:Field: Its body.

| A line
|   and another.

.. admonition:: Mind this

   Be careful [#hot]_.

.. [#hot] It is hot.

.. rubric:: A rubric

.. figure:: a.png
   :alt: A kettle

   Its caption.

.. code-block:: sh
   :caption: A command

   boil

+--------+------+
| A long | Cell |
| head   |      |
+========+======+
| 1      |      |
+--------+------+

.. |name| replace:: Not extracted

.. A comment.

.. math:: a + b

.. math::

   c
   + d

.. include:: part.txt

.. autosummary::

   pkg.boil

.. autofunction:: pkg.boil

.. autoclass:: pkg.Kettle
   :members:
   :show-inheritance:
//- part.txt
Included text.
//- notes.md
# Notes #

A paragraph@
   with an indented line.

> Quoted
> twice.

1. First
   item
   - nested
     item

| Head | `a\|b` |
|------|--------|
| ![Its alt](a.png) | |

Underlined
----------

With a note[^a].

:::{note}
In a note, with a space at a line's end@
and more.
:::

[^a]: The footnote.

Term
: Defined.

<div>Raw</div>
//- pkg/__init__.py
def boil(litres, heat=100):
    """Boil some water. Then wait.

    Args:
        litres (float): How much
            of it.
        heat: How hot.

    Returns:
        :class:`bool`: Whether it boiled.
            It may take a while.

    Raises:
        ValueError: If it is empty.

    Examples:
        >>> boil(1)
    """


class Kettle:
    """A kettle."""

    def pour(self, cup):
        """Pour it.

        :param cup: Where to.
        :type cup: Cup
        :return: What is left.
        :rtype: float
        :example: Just pour.
        """
)kinds";

QStringList idsIn(const QByteArray& bytes) {
    QStringList ids = Catalogue::scan("a.po", QString::fromUtf8(bytes))->numbers.keys();
    ids.sort();
    return ids;
}

void edit(const Folder& folder, const QString& path, const QByteArray& before, const QByteArray& after) {
    folder.write(path, folder.read(path).replace(before, after));
}

QJsonObject statusOf(const Folder& folder, const QString& original) {
    const QJsonArray pages =
        QJsonDocument::fromJson(cli({"status", folder.path(), "--format", "json"}).output.toUtf8())["pages"]
            .toArray();
    const auto found =
        std::ranges::find_if(pages, [&original](const QJsonValue& page) { return page["en"] == original; });
    return found == pages.end() ? QJsonObject() : found->toObject();
}

} // namespace

class ExtractTest : public QObject {
    Q_OBJECT
private slots:
    void findsTheMessagesThatSphinxFinds() {
        const Folder folder(QString(everyKindOfMessage).replace('@', ' '));
        QCOMPARE(cli({"extract", folder.path()}).status, 2);
        QCOMPARE(cli({"extract", folder.path(), "--language", "zh_CN"}).status, 0);
        QCOMPARE(test::run(test::python(),
                           {"-B", "-m", "sphinx", "-q", "-b", "gettext", folder.path(), folder.path(".pot")})
                     .status,
                 0);
        const QString ours = "locales/zh_CN/LC_MESSAGES/all.po";
        QCOMPARE(idsIn(folder.read(ours)).join('\n'), idsIn(folder.read(".pot/all.pot")).join('\n'));
        QCOMPARE(test::run("msgfmt", {"--check", "-o", "/dev/null", folder.path(ours)}).status, 0);
        QCOMPARE(cli({"extract", folder.path(), "--check"}).status, 0);
        edit(folder, ours, "msgid \"Included text.\"\nmsgstr \"\"",
             "msgid \"Included text.\"\nmsgstr \"包含的文字。\"");
        test::run(test::python(), {"-B", "-m", "sphinx", "-q", "-b", "text", "-D", "language=zh_CN",
                                   folder.path(), folder.path(".text")});
        QVERIFY(folder.read(".text/index.txt").contains("包含的文字。"));
    }

    void withNothingToDoItChangesNoByte() {
        const Folder folder(test::translatedSite);
        const QByteArray before = folder.read(test::guideCatalogue);
        edit(folder, "guide/use.md", "# Using", "\n\n# Using");
        QCOMPARE(cli({"extract", folder.path(), "--check"}).status, 1);
        QVERIFY(!folder.has("locales/zh_CN/LC_MESSAGES/index.po"));
        QCOMPARE(cli({"extract", folder.path()}).status, 0);
        QCOMPARE(idsIn(folder.read("locales/zh_CN/LC_MESSAGES/index.po")), (QStringList{"Guides", "Kettle"}));
        QCOMPARE(folder.read(test::guideCatalogue), before);
        QCOMPARE(folder.read("locales/fr/LC_MESSAGES/guide.po"), "msgid \"Gone\"\nmsgstr \"Parti\"\n");
        QCOMPARE(cli({"extract", folder.path(), "--check"}).status, 0);
    }

    void changedMessagesBecomeFuzzyAndLostOnesObsolete() {
        const Folder folder(test::translatedSite);
        edit(folder, "guide/install.rst", "with cold", "with fresh cold");
        edit(folder, "guide/use.md", "See {ref}`installing`.", "Old words.\n\nSomething new.");
        const auto outcome = cli({"extract", folder.path()});
        QVERIFY2(outcome.errors.contains("guide.po: 2 new, 1 fuzzy, 1 obsolete"), qPrintable(outcome.errors));
        const QString text = folder.read(test::guideCatalogue);
        QVERIFY2(
            text.contains(
                "\"安装\"\n\n#: ../../guide/install.rst:6\n#, fuzzy\n#| msgid \"Fill the kettle with cold water first::\"\n"
                "msgid \"Fill the kettle with fresh cold water first::\"\nmsgstr \"先加入冷水::\"\n\n#: ../../guide/install.rst:11"),
            qPrintable(text));
        QVERIFY2(
            text.endsWith(
                "msgid \"Old words.\"\nmsgstr \"旧话。\"\n\n#: ../../guide/use.md:5\nmsgid \"Something new.\"\nmsgstr \"\"\n\n"
                "#~ msgid \"See {ref}`installing`.\"\n#~ msgstr \"参见 {ref}`installing`。\"\n"),
            qPrintable(text));
        QCOMPARE(test::run("msgfmt", {"-o", "/dev/null", folder.path(test::guideCatalogue)}).status, 0);
    }

    void whatItCannotDeriveIsNeverObsolete() {
        const Folder folder(test::translatedSite);
        const QByteArray kept =
            "#: ../../guide/use.md:9\nmsgid \"From an extension.\"\nmsgstr \"来自扩展。\"\n\n"
            "#: of other.Base.method:1\nmsgid \"Inherited.\"\nmsgstr \"继承。\"\n\n"
            "#: ../../_templates/layout.html:3\nmsgid \"In a template.\"\nmsgstr \"模板。\"\n\n";
        edit(folder, test::guideCatalogue, "#~ msgid",
             kept + "#: ../../guide/gone.rst:1\nmsgid \"Gone.\"\nmsgstr \"没了。\"\n\n#~ msgid");
        edit(folder, "guide/use.md", "See below.", "See below.\n\n```{gallery}\n```");
        QCOMPARE(cli({"extract", folder.path()}).status, 0);
        QVERIFY(folder.read(test::guideCatalogue).contains(kept));
        QVERIFY(folder.read(test::guideCatalogue).contains("#~ msgid \"Gone.\""));
    }

    void theMessagesOfPagesThatTheBuildWritesStay() {
        const Folder folder(test::translatedSite +
                            "//- pkg/__init__.py\ndef boil():\n    'Boil.\\n\\nWait.'\n"
                            "//- guide/api.rst\n.. autosummary::\n   :toctree: made\n\n   pkg.boil\n");
        const QByteArray kept = "#: ../../guide/made/pkg.boil.rst:2\nmsgid \"pkg.boil\"\nmsgstr \"烧水\"\n\n"
                                "#: of pkg.boil:3\nmsgid \"Wait.\"\nmsgstr \"等待。\"\n\n";
        edit(folder, test::guideCatalogue, "#~ msgid", kept + "#~ msgid");
        QCOMPARE(cli({"extract", folder.path()}).status, 0);
        QVERIFY(folder.read(test::guideCatalogue).contains(kept));
    }

    void aBrokenCatalogueIsNamedAndLeftAlone() {
        for (const QByteArray& damage : {"没有引号\n"_ba, "<<<<<<< HEAD\n"_ba, "\xFF\n"_ba}) {
            const Folder folder(test::translatedSite);
            edit(folder, test::guideCatalogue, "msgstr \"安装\"\n", "msgstr \"安装\"\n" + damage);
            edit(folder, "guide/use.md", "See below.", "Something new.");
            const QByteArray before = folder.read(test::guideCatalogue);
            const auto outcome = cli({"extract", folder.path()});
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.contains(QRegularExpression("guide.po:[79]: ")),
                     qPrintable(outcome.errors));
            QCOMPARE(folder.read(test::guideCatalogue), before);
        }
    }

    void everyCommandTakesTheAddressOfATranslation() {
        const Folder folder(test::translatedSite);
        const QString address = folder.path(test::installTranslation);
        QCOMPARE(statusOf(folder, "guide/install.rst")["zh"], test::installTranslation);
        QCOMPARE(statusOf(folder, "guide/install.rst")["translation"], "stale");
        QCOMPARE(statusOf(folder, "guide/use.md")["translation"], "current");
        QCOMPARE(statusOf(folder, "index.rst")["translation"], "missing");
        QVERIFY(cli({"render", address}).output.contains("先加入冷水"));
        QVERIFY(cli({"align", address}).output.contains("先加入冷水"));
        QVERIFY(cli({"check", address}).output.contains("stale-translation"));
        QCOMPARE(cli({"check", folder.path(test::guideCatalogue + u"::guide/use"_s)}).status, 0);
        for (const char* command : {"render", "check", "align"})
            QCOMPARE(cli({command, address + "ed"}).status, 2);
    }

    void anApprovalCoversItsOwnPageOfTheCatalogue() {
        const Folder folder(test::translatedSite);
        QCOMPARE(cli({"review", "approve", folder.path(test::installTranslation), "--as", "Reviewer"}).status,
                 0);
        edit(folder, test::guideCatalogue, "使用", "用法");
        QCOMPARE(statusOf(folder, "guide/install.rst")["review"], "approved");
        QCOMPARE(statusOf(folder, "guide/use.md")["review"], "draft");
        QCOMPARE(cli({"export", folder.path(), "--out", folder.path(".site")}).status, 0);
        QVERIFY(folder.read(".site/zh/guide/install.html").contains("先加入冷水"));
        QVERIFY(folder.read(".site/en/guide/install.html").contains("Fill the kettle"));
        edit(folder, test::guideCatalogue, "fuzzy, ", "");
        QCOMPARE(statusOf(folder, "guide/install.rst")["review"], "outdated");
    }
};

DIGLOT_SUITE(ExtractTest)
#include "extract_test.moc"
