// What a page shows under the settings of its conf.py.
#include "render/shown_page.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

namespace {

/// `files` follows the text of `conf.py`, and its first file is shown. `absent` must not be in the HTML.
void row(const char* name, const QString& conf, const QString& files, const QString& present,
         const QString& absent = "problematic") {
    QTest::newRow(name) << conf << files << present << absent;
}

void addPythonRows() {
    const QString page = "//- a.rst\n|x|\n";
    row("an f-string", "v = '2'\nrst_epilog: str = f'.. |x| replace:: v{v}{{}}'", page, "v2{}");
    row("format", "rst_epilog = '.. |x| replace:: {} {b}'.format('a', b=3)", page, "a 3");
    row("a sibling", "from base import *\nrst_epilog += 'b'",
        page + "//- base.py\nrst_epilog = '.. |x| replace:: a'\n", "ab");
    const QString shared =
        page + "//- shared/base.py\nfrom conf import *\nrst_epilog = '.. |x| replace:: found'\n";
    row("os.path",
        "sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), 'shared'))\nfrom base import *",
        shared, "found");
    row("pathlib",
        "here = Path(__file__).resolve().parent\nsys.path.append(str(here / 'shared'))\ntry:\n    from base import rst_epilog\nexcept ImportError:\n    pass",
        shared, "found");
    row("a key that is set later", "extlinks = {}\nextlinks['bug'] = ('https://example.org/%s', None)",
        "//- a.rst\n:bug:`7`\n", "https://example.org/7");
}

void addSphinxRows() {
    row("a figure for the language", "language = 'zh_CN'",
        "//- a.rst\n.. image:: b.*\n//- b.svg\n//- b.zh_CN.png\n", "b.zh_CN.png");
    row("in a folder for it",
        "language = 'zh_CN'\nfigure_language_filename = '{path}{language}/{basename}{ext}'",
        "//- a.rst\n.. image:: i/b.png\n//- i/b.png\n//- i/zh_CN/b.png\n", "i/zh_CN/b.png");
    const QString session = "//- a.rst\n>>> lit  # doctest: +SKIP\n<BLANKLINE>\n";
    row("a directive by its Chinese name", "language = 'zh_CN'", "//- a.rst\n.. 注解:: 烫。\n",
        "admonition note");
    row("doctest flags", "", session, "lit", "SKIP");
    row("blank lines", "", session, "lit", "BLANKLINE");
    row("flags that are kept", "trim_doctest_flags = False", session, "SKIP");
    row("joined lines", "", "//- a.rst\n台灯，\n**很亮**\n的\nlamp\n", "台灯，<strong>很亮</strong>的\nlamp");
    row("code keeps its lines", "", "//- a.md\n```\n台\n灯\n```\n", "台\n灯");
    row("a title as a label", "extensions = ['sphinx.ext.autosectionlabel']",
        "//- a.rst\n:ref:`the wires`\n//- b.rst\nThe Wires\n=========\n", "b.rst#the-wires");
    row("examples from the docstring", "",
        "//- a_cn.rst\n.. py:function:: lamp.dim()\n\n    调暗。\n//- diglot.toml\ndialect = 'mindspore'\n"
        "//- lamp/__init__.py\ndef dim():\n    '''Dim.\n\n    Examples:\n        >>> darker\n    '''\n",
        "darker");
}

void addEspressifRows() {
    const QString conf = "from esp_docs.conf_docs import *\ngithub_repo = 'lamps/lamp'";
    row("a placeholder of the page", conf,
        "//- a.rst\n{IDF_TARGET_PIN: default=\"4\", esp32=\"5\"}\n\nPin {IDF_TARGET_PIN}.\n", "Pin 4.",
        "default");
    row("a file for each chip", conf,
        "//- a.rst\n.. include:: {IDF_TARGET_PATH_NAME}.inc\n//- esp32c3.inc\nSmall.\n", "Small.",
        "could not");
    row("a link to an example", conf, "//- a.rst\n:example:`blink`\n",
        "https://github.com/lamps/lamp/tree/HEAD/examples/blink");
}

void addMystRows() {
    const auto with = [](const QString& extension) {
        return "extensions = ['myst_parser']\nmyst_substitutions = {'lamp': '**L1**'}\nmyst_enable_extensions = []\n"
               "myst_enable_extensions.append('" +
               extension + "')";
    };
    row("a comment", with(""), "//- a.md\nShown.\n% Hidden.\n+++\n", "Shown.", "Hidden");
    row("a label above a paragraph", with(""), "//- a.md\n(here)=\nText.\n", "id=\"here\"", "(here)");
    row("deflist", with("deflist"), "//- a.md\nBulb\n: It shines.\n", "<dt>Bulb</dt><dd><p>It shines.");
    row("without deflist", with(""), "//- a.md\nBulb\n: It shines.\n", ": It shines.", "<dt>");
    row("fieldlist", with("fieldlist"), "//- a.md\nText.\n\n:Power: 40 W\n:Base: *E27*\n", "<em>E27</em>",
        ":Power:");
    row("amsmath", with("amsmath"), "//- a.md\n\\begin{align}\na_1 &= b_1 \\\\\n\\end{align}\n",
        "a_1 &amp;= b_1 \\\\");
    row("a formula's label", with("dollarmath"), "//- a.md\n$$\na\n$$ (law)\n", "id=\"law\"", "(law)");
    row("substitution", with("substitution"), "//- a.md\nUse {{ lamp }} or {{ other }}.\n",
        "<strong>L1</strong></span> or {{ other }}");
    row("attrs_inline", with("attrs_inline"), "//- a.md\n![](b.svg){w=20px} [red]{.hot}\n//- b.svg\n",
        "width:20px", "{.hot}");
    row("attrs_block", with("attrs_block"), "//- a.md\n{.hot}\nText.\n", "<p class=\"hot\">", "{.hot}");
    row("a plain division", with("colon_fence"), "//- a.md\n:::box\n*Text*\n:::\n",
        "<div class=\"box\"><p><em>");
    row("replacements", with("replacements"), "//- a.md\n(c) 1--2 `--x`\n", "© 1–2 <code>--x");
}

} // namespace

class ConfiguredTest : public QObject {
    Q_OBJECT
private slots:
    void shows_data() {
        for (const char* name : {"conf", "files", "present", "absent"})
            QTest::addColumn<QString>(name);
        addPythonRows();
        addSphinxRows();
        addEspressifRows();
        addMystRows();
    }
    void shows() {
        QFETCH(const QString, conf);
        QFETCH(const QString, files);
        QFETCH(const QString, present);
        QFETCH(const QString, absent);
        const test::Folder folder("//- conf.py\n" + conf + u'\n' + files);
        const Project project = Project::open(folder.path()).scanned();
        const QString path = files.section(u'\n', 0, 0).mid(4);
        const QString html = test::htmlOf(project, path, *project.files.text(path));
        QVERIFY2(html.contains(present) && !html.contains(absent), qPrintable(html));
    }

    void aChosenChipFillsThePlaceholders() {
        const test::Folder folder("//- conf.py\nfrom esp_docs.conf_docs import *\n");
        Project project = Project::open(folder.path()).scanned();
        const QString text =
            "{IDF_TARGET_PIN: default=\"4\", esp32s3=\"5\"}\n\n{IDF_TARGET_NAME}: {IDF_TARGET_PIN}\n";
        QCOMPARE(test::wordsIn(test::htmlOf(project, "a.rst", text)), "{IDF_TARGET_NAME}: 4");
        project.sites.chosenTags = {"esp32s3"};
        QCOMPARE(test::wordsIn(test::htmlOf(project, "a.rst", text)), "ESP32-S3: 5");
    }
};

DIGLOT_SUITE(ConfiguredTest)
#include "configured_test.moc"
