// All that `check` reports on small projects that are written in ways other than the sample's.
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace diglot;
using namespace Qt::StringLiterals;

namespace {

/// `expected` is every warning and error, as `path:line rule`. `said` is a part of a message or a notice.
void row(const char* name, const QString& expected, const QString& files, const QString& said = {}) {
    QTest::newRow(name) << expected << files << said;
}

const QString outdated = "def dim(level):\n    '''Dim.\n\n    Args:\n        watts (int): Power.\n    '''\n";

void addPublishingRows() {
    row("a docstring that nothing publishes", "", "//- README.md\n# Lamp\n//- lamp/__init__.py\n" + outdated);
    row("a script beside pages", "", "//- README.md\n# Lamp\n//- run.py\n'''\n- a\n  - b\n- c\n'''\n");
    row("autodoc publishes one of two", "lamp/__init__.py:5 parameter-names",
        "//- api.rst\n.. autofunction:: lamp.dim\n//- lamp/__init__.py\n" + outdated +
            QString(outdated).replace("dim", "fade"));
    row("a module is published whole", "lamp/__init__.py:5 parameter-names",
        "//- api.rst\n.. automodule:: lamp\n   :members:\n//- lamp/__init__.py\n" + outdated);
    row("the settings name the package", "lamp/__init__.py:5 parameter-names",
        "//- diglot.toml\npackages = ['lamp']\n//- README.md\n# Lamp\n//- lamp/__init__.py\n" + outdated);
}

void addParameterRows() {
    row("an outdated list is one finding", "lamp/__init__.py:5 parameter-names",
        "//- lamp/__init__.py\ndef dim(level, speed):\n    '''Dim.\n\n    Args:\n        watts (int): Power.\n"
        "        volts (int): Tension.\n    '''\n",
        "“watts”, “volts” are in the docstring, but not in the code. “level”, “speed” are in the code");
    row("a base documents its own", "",
        "//- lamp/__init__.py\nclass Base:\n    '''Base.\n\n    Args:\n        watts (int): Power.\n    '''\n"
        "    def __init__(self, watts): pass\nclass Lamp(Base):\n    '''Lamp.\n\n    Args:\n        hue (int): Hue.\n"
        "    '''\n    def __init__(self, watts, hue): pass\n");
    row("a base out of sight brings fields", "",
        "//- lamp/__init__.py\nfrom other import Base\n@dataclass\nclass Lamp(Base):\n    '''Lamp.\n\n    Args:\n"
        "        watts (int): Power.\n        hue (int): Hue.\n    '''\n    hue: int = 0\n");
    row("fields with no blank line above them", "lamp/__init__.py:4 indentation",
        "//- lamp/__init__.py\ndef dim(a, b):\n    '''Dim.\n    :param a: How\n        dark.\n    :param b: How long.\n    '''\n");
    row("keywords have no order", "",
        "//- lamp/__init__.py\ndef dim(*, a, b):\n    '''Dim.\n\n    Args:\n        b (int): B.\n        a (int): A.\n    '''\n");
    row("each section has its own order", "",
        "//- lamp/__init__.py\ndef dim(a, b, c):\n    '''Dim.\n\n    Parameters\n    ----------\n    a : int\n        A.\n"
        "    c : int\n        C.\n\n    Other Parameters\n    ----------------\n    b : int\n        B.\n    '''\n");
    row("a required parameter has no default", "lamp/__init__.py:5 parameter-default",
        "//- lamp/__init__.py\ndef dim(level):\n    '''Dim.\n\n    Args:\n        level (int): How dark. Default: 3.\n    '''\n");
}

void addConfigurationRows() {
    const QString slip = "//- index.rst\n.. warnings::\n\n   Hot.\n";
    row("a slip", "index.rst:1 unknown-name", "//- conf.py\nextensions = ['sphinx.ext.todo']\n" + slip);
    row("an unknown extension may define it", "", "//- conf.py\nextensions = ['lamps.boxes']\n" + slip,
        "warnings");
    row("so may settings out of sight", "", "//- conf.py\nfrom house_style import *\n" + slip, "house_style");
    row("a name in constant use", "", slip + "//- a.rst\n.. warnings:: A\n//- b.rst\n.. warnings:: B\n");
    const QString watt = "//- index.rst\nIt takes |power|.\n";
    row("an undefined substitution", "index.rst:1 substitution", "//- conf.py\n" + watt);
    row("a computed prolog", "", "//- conf.py\nrst_prolog = make()\n" + watt, "rst_prolog");
    row("the settings give it", "index.rst:1 substitution",
        "//- diglot.toml\n[site]\nrst_prolog = '.. |x| replace:: y'\n//- conf.py\nrst_prolog = make()\n" +
            watt);
    const QString remote = "//- conf.py\nextensions = ['sphinx.ext.intersphinx']\n"
                           "intersphinx_mapping = {'py': ('https://example.org', None)}\n";
    row("a label of another project", "", remote + "//- index.rst\nSee :ref:`bltin-types`.\n", "objects.inv");
    row("a slip for one of this project", "index.rst:6 broken-reference",
        remote + "//- index.rst\n.. _wiring:\n\nWires\n=====\n\nSee :ref:`wirign`.\n");
    row("titles as labels", "index.rst:6 broken-reference",
        "//- conf.py\nextensions = ['sphinx.ext.autosectionlabel']\nautosectionlabel_prefix_document = True\n"
        "//- index.rst\nWires\n=====\n\nSee :ref:`index:wires`.\n\nSee :ref:`Wires`.\n");
    row("placeholders", "", "//- index.rst\n.. image:: {MODEL}.png\n\n.. include:: {MODEL}.inc\n", "{MODEL}");
    row("generated files", "index.rst:5 image",
        "//- diglot.toml\ngenerated = ['*.inc']\n//- .gitignore\nplots/\n"
        "//- index.rst\n.. include:: a.inc\n\n.. image:: plots/a.png\n\n.. image:: b.png\n");
}

void addPathRows() {
    row("a slash starts at the source folder", "",
        "//- docs/conf.py\n//- docs/index.rst\n.. toctree::\n\n   en/a\n//- docs/en/a.rst\n:doc:`/index` :doc:`../../index`\n");
    row("one conf.py serves two source folders", "",
        "//- docs/conf.py\nexclude_patterns = ['old.rst']\n//- docs/en/old.rst\n|x|\n"
        "//- docs/en/index.rst\n:doc:`/index`\n//- docs/zh_CN/index.rst\n:doc:`/index` 首页\n");
    row("an included file is a part of the page", "parts/b.inc:3 broken-reference",
        "//- conf.py\n//- index.rst\n.. include:: parts/a.inc\n//- parts/a.inc\n.. include:: parts/b.inc\n\n"
        ".. toctree::\n\n   wires\n//- parts/b.inc\n.. image:: lamp.svg\n\n:ref:`gone`\n//- lamp.svg\n//- wires.rst\nWires\n=====\n");
    const QString listing = "//- index.rst\n.. toctree::\n\n   zoo\n   papers/a\n   gone\n";
    row("a script of the build writes pages", "index.rst:5 reference",
        listing +
            "//- conf.py\nrun(['./stat.py'])\n//- stat.py\nopen('zoo.md', 'w')\nPath('papers').mkdir()\n");
    row("the image of a docstring whose page is generated", "",
        "//- diglot.toml\npackages = ['lamp']\n//- README.md\n# Lamp\n//- lamp/__init__.py\ndef dim():\n    'Dim.\\n\\n.. image:: _static/a.png'\n");
    row("an image beside the other language's page only", "en/a.md:1 image",
        "//- en/a.md\n![](bulb.png)\n//- zh/a.md\n![](bulb.png)\n//- zh/bulb.png\n");
    row("a link that a template leaves open", "a.md:1 broken-link",
        "//- a.md\n[log](LOG-LINK) [terms](LICENSE)\n");
    row("a bare word may be another project's label", "a.md:1 broken-link",
        "//- conf.py\nextensions = ['myst_parser', 'sphinx.ext.intersphinx']\n"
        "intersphinx_mapping = {'x': ('https://example.org', None)}\n//- a.md\n[a](hooks) [c](api/dist) [d](torch.optim) [b](gone.md)\n");
    row("an included page is judged where it is included", "",
        "//- NEWS.rst\n:doc:`index`\n//- docs/conf.py\n//- docs/index.rst\n.. include:: ../NEWS.rst\n");
    row("a page that includes its counterpart", "zh/a.rst:1 untranslated",
        "//- en/a.rst\nLamp\n====\n\nThis is how the lamp is lit.\n\n.. image:: ../a.svg\n//- a.svg\n"
        "//- zh/a.rst\n.. include:: ../en/a.rst\n");
}

void addParityRows() {
    const auto pair = [](const QString& chinese, const QString& english) {
        return "//- a_cn.rst\n台灯\n====\n\n" + chinese + "\n//- a_en.rst\nLamp\n====\n\n" + english + u'\n';
    };
    row("a name", "a_cn.rst:4 parity-names",
        pair("调用 ``lamp_on()`` 开灯。", "Call ``lamp_turn_on()`` to light it."));
    row("a name with its module", "",
        pair("调用 ``on`` 和 ``fade`` 开灯。", "Call ``on`` and ``lamp.fade`` for light."));
    row("a unit", "a_cn.rst:4 parity-units", pair("电流为 20 mA。", "The current is 20 A."));
    row("a rate", "a_cn.rst:4 parity-units", pair("每小时闪 5 次。", "It blinks 5 times per day."));
    row("the same time in other units", "", pair("等待 60 秒。", "Wait for 1 minute."));
    const QString table = "==== ====\nL1   %1\nL2   40\n==== ====";
    row("a cell", "a_cn.rst:5 parity-cells", pair(table.arg("25"), table.arg("35")));
    row("a translated cell", "", pair(table.arg("是"), table.arg("Yes")));
    row("a quoted message", "",
        pair("“The bulb is too hot to be lit”\n\n请稍候再试。",
             "“The bulb is too hot to be lit”\n\nTry it later."));
    row("a sentence left in English", "a_cn.rst:4 untranslated",
        pair("The bulb is too hot to be lit.\n\n请稍候再试。",
             "The bulb is too hot to be lit.\n\nTry it later."));
    row("a page that is only begun", "a_cn.rst:1 untranslated",
        pair("待续。", QString("Part\n----\n\nText.\n\n").repeated(8)));
    row("a page that autodoc fills is not just begun", "",
        pair(QString("部分\n----\n\n正文。\n\n").repeated(8),
             "All of it.\n\n.. automodule:: lamp\n   :members:") +
            "//- lamp/__init__.py\n");
    row("the closest names are compared", "a_cn.rst:4 parity-names",
        pair("调用 ``LampCell`` 开灯。", "Call ``DimLampCell`` or ``LampCall`` for light."),
        "LampCall in English");
    row("an argument in either notation", "", pair(".. math:: R_\\theta = 1", ".. math:: R(\\theta) = 1"));
    row("a formula in words", "",
        pair(".. math:: 功率 = 电压 \\times 电流", ".. math:: Power = Volts \\times Amps"));
    row("its signs still count", "a_cn.rst:4 parity-formulas",
        pair(".. math:: 功率 = 电压 + 电流", ".. math:: Power = Volts \\times Amps"));
}

void addMarkupRows() {
    for (const char* touching : {"这是*重点*内容。", "请看|lamp|的说明。", "见脚注[1]_的说明。",
                                 "见 `手册 <https://example.org>`_的说明。", "型号（a-*）和（b-*）都行。"})
        row(touching, "a.rst:1 inline-markup", u"//- a.rst\n%1\n\n.. |lamp| replace:: L1\n"_s.arg(touching));
    row("bars and stars as signs", "", "//- a.rst\n取|x|的值，面积=长度*宽度*倍数。\n");
    row("a package's page", "", "//- lamp_cn.rst\nlamp\n====\n\n.. py:class:: lamp.Bulb\n\n    灯泡。\n");
    const QString page = "//- a_cn.md\n电灯泡。\n//- glossary.csv\n";
    row("usual headers of a glossary", "a_cn.md:1 term-banned",
        page + "编号,英文名称,中文译名,禁用词\n1,bulb,灯泡,电灯泡\n");
    row("other headers", "", page + "甲,乙\nbulb,灯泡\n", "must name the columns");
}

} // namespace

class UnseenProjectsTest : public QObject {
    Q_OBJECT
private slots:
    void reports_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("said");
        addPublishingRows();
        addParameterRows();
        addConfigurationRows();
        addPathRows();
        addParityRows();
        addMarkupRows();
    }
    void pagesAreFoundThroughALinkedFolder() {
        const test::Folder folder(
            "//- en/api/a.rst\nA\n=\n//- zh/conf.py\n//- zh/index.rst\n.. toctree::\n\n   api/a\n   api/b\n");
        QVERIFY(QFile::link("../en/api", folder.path() + "/zh/api"));
        const QString output = test::cli({"check", folder.path()}).output;
        QVERIFY2(output.contains("api/b") && !output.contains("“api/a”"), qPrintable(output));
    }
    void reports() {
        QFETCH(const QString, files);
        QFETCH(const QString, said);
        const test::Folder folder(files);
        const test::Outcome outcome = test::cli({"check", folder.path(), "--format", "json"});
        const QJsonDocument problems = QJsonDocument::fromJson(outcome.output.toUtf8());
        QVERIFY2(problems.isArray(), qPrintable(outcome.errors));
        QStringList found;
        for (const QJsonValue problem : problems.array()) {
            if (problem["severity"] != "info")
                found.append(u"%1:%2 %3"_s.arg(problem["path"].toString(),
                                               QString::number(problem["line"].toInt()),
                                               problem["rule"].toString()));
        }
        QTEST(found.join(", "), "expected");
        QVERIFY2((outcome.output + outcome.errors).contains(said),
                 qPrintable(outcome.output + outcome.errors));
    }
};

DIGLOT_SUITE(UnseenProjectsTest)
#include "unseen_projects_test.moc"
