#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace diglot;

namespace {

/// `expected` is all that the rule reports, as `path:line severity`. It is empty where the rule is silent.
void row(const char* name, const QString& rule, const QString& expected, const QString& files) {
    QTest::addRow("%s: %s", qPrintable(rule), name) << rule << expected << files;
}

} // namespace

class RuleCasesTest : public QObject {
    Q_OBJECT
private slots:
    void reports_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("files");
        row("the lists disagree where the code says None", "parameter-default", "f_cn.rst:4 warning",
            "//- f_cn.rst\n.. py:function:: pkg.f(n=None)\n\n    参数：\n        - **n** (int) - 个数。默认值： ``7``。\n"
            "//- pkg/__init__.py\ndef f(n=None):\n    '''\n    Args:\n        n (int): Count. Default: ``None``.\n    '''\n");
        row("a link may name an object", "broken-link", "",
            "//- page.md\nUse [clip](pkg.clip) or [Grid](other.shapes.Grid).\n"
            "//- pkg/__init__.py\ndef clip(x):\n    '''\n    Limit.\n    '''\n");
        row("a linked object is gone", "broken-link", "page.md:1 warning",
            "//- page.md\nUse [Clamp](pkg.Clamp).\n"
            "//- pkg/__init__.py\ndef clip(x):\n    '''\n    Limit.\n    '''\n");
        row("a role leads to another site", "broken-reference", "",
            "//- page.md\nSee {external+other:doc}`setup <start/setup>`.\n");
        row("an English label is made at build time", "broken-reference", "",
            "//- clip_cn.rst\n.. _cn_api_clip:\n\n裁剪\n====\n"
            "//- guide_en.rst\nSee the page :ref:`api_clip`.\n");
        row("a title may be a label", "broken-reference", "",
            "//- page.rst\nSetup\n=====\n\nSee :ref:`Setup`.\n");
        row("a title is no label by this conf.py", "broken-reference", "page.rst:4 warning",
            "//- conf.py\nextensions = []\n"
            "//- page.rst\nSetup\n=====\n\nSee :ref:`Setup`.\n");
        row("one note for a whole example", "example-prompt", "page.rst:2 info",
            "//- page.rst\n>>> def one():\n>>>     a = 1\n>>>     return a\n>>> one()\n");
        row("a block ends at the next statement", "example-prompt", "",
            "//- page.rst\n>>> def one():\n...     return 1\n>>> one()\n1\n");
        row("a line has no prompt", "example-prompt", "page.rst:2 warning",
            "//- page.rst\n>>> max(1,\n        2)\n");
        row("prose is no parameter", "parameter-names", "",
            "//- pkg/__init__.py\ndef clip(x):\n    '''\n    Limit.\n\n    Args:\n        x (int): The value, or the\n        object, which stays as it is.\n    '''\n");
        row("a section that Diglot does not know", "parameter-names", "",
            "//- pkg/__init__.py\ndef clip(x, low=0):\n    '''\n    Limit.\n\n    Args:\n        x (int): The value.\n\n    Kwargs:\n        low (int): The bound.\n    '''\n");
        row("a result does not stand for a parameter", "parameter-names", "clip_cn.rst:1 warning",
            "//- clip_cn.rst\n.. py:function:: pkg.clip(x, low)\n\n    限制数值。\n\n    参数：\n        - **x** (int) - 输入。\n\n    返回：\n        - **low** (int) - 下界。\n");
        row("a method with an unreadable heading", "parameter-names", "",
            "//- gate_cn.rst\nGate\n----\n\n.. py:class:: pkg.Gate()\n\n量子门。\n\non(qubit):\n::::::::::\n\n**参数**\n\n- **qubit** (int) - 比特。\n");
        row("stars where the project lists them", "parameter-names", "clip_cn.rst:5 info",
            "//- diglot.toml\n[habits]\nstarred-parameters = 'listed'\n"
            "//- clip_cn.rst\n.. py:function:: pkg.clip(x, **kwargs)\n\n    限制数值。\n\n    参数：\n        - **x** (int) - 输入。\n");
        row("a colon in a type", "parameter-form", "pkg/__init__.py:6 warning",
            "//- pkg/__init__.py\ndef clip(x):\n    '''\n    Limit.\n\n    Args:\n        x (dict[str:int]): The values.\n    '''\n");
        row("a colon in a type leaves the name known", "parameter-names", "",
            "//- pkg/__init__.py\ndef clip(x):\n    '''\n    Limit.\n\n    Args:\n        x (dict[str:int]): The values.\n    '''\n");
        row("a colon and no separator", "parameter-form", "pkg/__init__.py:6 warning",
            "//- pkg/__init__.py\ndef clip(x):\n    '''\n    Limit.\n\n    Args:\n        x (:the values)\n    '''\n");
        row("another separator", "parameter-form", "clip_cn.rst:6 info",
            "//- diglot.toml\n[habits]\nseparator-zh = 'dash'\n"
            "//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    限制数值。\n\n    参数：\n        - **x** (int)- 输入。\n");
        row("optional may mean None", "parameter-optional", "",
            "//- pkg/__init__.py\ndef clip(x: Optional[int]):\n    '''\n    Limit.\n\n    Args:\n        x (int, optional): The value.\n    '''\n");
        row("optional in one language", "parameter-optional", "clip_cn.rst:6 info",
            "//- clip_cn.rst\n.. py:function:: pkg.clip(x=0)\n\n    限制数值。\n\n    参数：\n        - **x** (int) - 输入。\n"
            "//- pkg/__init__.py\ndef clip(x=0):\n    '''\n    Limit.\n\n    Args:\n        x (int, optional): The value.\n    '''\n");
        row("backquotes in a default", "parameter-default", "",
            "//- clip_cn.rst\n.. py:function:: pkg.clip(mode='up')\n\n    限制数值。\n\n    参数：\n        - **mode** (str) - 方向。默认为 '`up`'。\n");
        row("a docstring of one line", "parameter-list-missing", "",
            "//- diglot.toml\n[habits]\nlists-en = 'written'\n"
            "//- pkg/__init__.py\ndef clip(x):\n    '''\n    Limit.\n    '''\n");
        row("a variant refers to its original", "parameter-list-missing", "",
            "//- diglot.toml\n[habits]\nlists-zh = 'written'\n"
            "//- clip_cn.rst\n.. py:function:: pkg.clip_(x)\n\n    限制数值。\n\n    详见 :ref:`clip`。\n");
        row("hooks of a base from elsewhere", "missing-member", "",
            "//- diglot.toml\n[habits]\nmembers-zh = 'described'\n"
            "//- gate_cn.rst\n.. py:class:: pkg.Gate()\n\n    量子门。\n"
            "//- pkg/__init__.py\nfrom other import Cell\nclass Gate(Cell):\n    def construct(self):\n        '''Run.'''\n");
        row("a toctree gives another extension", "reference", "",
            "//- index.rst\nHome\n====\n\n.. toctree::\n\n    one.rst\n"
            "//- one.md\n# One\n");
        row("and the page is still reached", "orphan-page", "",
            "//- index.rst\nHome\n====\n\n.. toctree::\n\n    one.rst\n    two\n"
            "//- one.md\n# One\n"
            "//- two.rst\nTwo\n===\n");
        row("a site with no index", "orphan-page", "",
            "//- docs/api.rst\nAPI\n===\n\n.. toctree::\n\n    one\n    two\n"
            "//- docs/one.rst\nOne\n===\n"
            "//- docs/two.rst\nTwo\n===\n");
        row("an image above the folder", "image", "", "//- page.rst\n.. image:: ../images/plot.png\n");
        row("an empty note is one mistake", "indentation", "", "//- page.rst\n.. note::\nTake care.\n");
        row("only the heading is missing", "parity-sections", "guide_en.md:5 info",
            "//- guide_cn.md\n# 指南\n\n正文。\n\n```\nrun(size=2)\n```\n"
            "//- guide_en.md\n# Guide\n\nText.\n\n## Example\n\n```\nrun(size=2)\n```\n");
        row("subsections go with their section", "parity-sections", "guide_en.md:5 warning",
            "//- guide_cn.md\n# 指南\n\n正文。\n"
            "//- guide_en.md\n# Guide\n\nText.\n\n## Limits\n\n### Size\n\n### Time\n");
        row("code that stands in HTML", "parity-code", "",
            "//- guide_cn.md\n# 指南\n\n<pre>run(size=2)</pre>\n"
            "//- guide_en.md\n# Guide\n\n```\nrun(size=2)\n```\n");
        row("numbers are only noted", "parity-numbers", "guide_cn.md:1 info",
            "//- guide_cn.md\n最多 64 个。\n"
            "//- guide_en.md\nThere are at most 32.\n");
        row("a page of names needs no translation", "untranslated", "",
            "//- api_cn.rst\npkg\n===\n\n.. contents:: pkg\n\n.. autosummary::\n\n    pkg.clip\n"
            "//- api_en.rst\npkg\n===\n\n.. contents:: pkg\n\n.. autosummary::\n\n    pkg.clip\n");
        row("a label with its value", "end-punctuation", "",
            "//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    限制数值。\n\n    返回类型：Tensor\n");
        row("a list of Latin names", "punctuation-width", "", "//- thanks_cn.md\n感谢各位。\n\nAda, 小明\n");
        row("a comma after code", "punctuation-width", "guide_cn.md:1 info",
            "//- guide_cn.md\n`int`, 个数。\n");
        row("an annotation is not the code's", "signature-annotations", "clip_cn.rst:1 info",
            "//- diglot.toml\n[habits]\nsignature-annotations = 'written'\n"
            "//- clip_cn.rst\n.. py:function:: pkg.clip(x: int)\n\n    限制数值。\n\n\n"
            "//- pkg/__init__.py\ndef clip(x: float):\n    '''\n    Limit.\n    '''\n");
        row("self in a signature", "signature-syntax", "gate_cn.rst:1 info",
            "//- gate_cn.rst\n.. py:class:: pkg.Gate(self, name)\n");
        row("a static method is not marked", "directive-form", "gate_cn.rst:5 info",
            "//- diglot.toml\n[habits]\nmethod-options = 'written'\n"
            "//- gate_cn.rst\n.. py:class:: pkg.Gate()\n\n    量子门。\n\n    .. py:method:: load()\n"
            "//- pkg/__init__.py\nclass Gate:\n    @staticmethod\n    def load():\n        pass\n");
        row("a page has no title", "entry-name", "clip_cn.rst:1 info",
            "//- diglot.toml\n[habits]\napi-titles = 'written'\n"
            "//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    限制数值。\n\n\n");
        row("an included page needs none", "entry-name", "",
            "//- diglot.toml\n[habits]\napi-titles = 'written'\n"
            "//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    限制数值。\n\n\n"
            "//- all_cn.rst\n.. include:: clip_cn.rst\n");
        row("parameters before the summary", "entry-summary", "clip_cn.rst:3 info",
            "//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    参数：\n        - **x** (int) - 输入。\n\n    限制数值。\n");
        row("a note on one line", "note-form", "pkg/__init__.py:5 info",
            "//- diglot.toml\n[habits]\nnotes-en = 'section'\n"
            "//- pkg/__init__.py\ndef clip():\n    '''\n    Limit.\n\n    Note: It copies.\n    '''\n");
        row("a title in the singular", "section-title", "pkg/__init__.py:5 info",
            "//- diglot.toml\n[habits]\ntitle-example = 'Examples'\n"
            "//- pkg/__init__.py\ndef clip():\n    '''\n    Limit.\n\n    Example:\n        >>> clip()\n    '''\n");
        row("a result goes on too far in", "continuation-indent", "pkg/__init__.py:7 warning",
            "//- pkg/__init__.py\ndef clip():\n    '''\n    Limit.\n\n    Returns:\n        int, the value once it has been\n            brought within bounds.\n    '''\n");
        row("results without bullets", "returns-form", "pkg/__init__.py:6 info",
            "//- pkg/__init__.py\ndef clip():\n    '''\n    Limit.\n\n    Returns:\n        int, the value.\n        bool, whether it changed.\n    '''\n");
        row("a line end in an example", "eaten-backslash", "pkg/__init__.py:6 error",
            "//- pkg/__init__.py\ndef clip():\n    '''\n    Limit.\n\n    Examples:\n        >>> clip('a\\nb')\n    '''\n");
        row("x for times", "formula-spelling", "page.rst:1 info",
            "//- page.rst\nThe shape is :math:`(N x N)`.\n");
        row("text within a formula", "formula-spelling", "",
            "//- page.rst\nTake :math:`\\text{batch_size} + x_{max}`.\n");
        row("a public name is in no list", "listed-names", "api.rst:6 info",
            "//- api.rst\n.. autosummary::\n\n    pkg.a\n    pkg.b\n    pkg.c\n    pkg.d\n"
            "//- pkg/__init__.py\n__all__ = ['a', 'b', 'c', 'd', 'e']\ndef a():\n    '''Do it.'''\ndef b():\n    '''Do it.'''\ndef c():\n    '''Do it.'''\ndef d():\n    '''Do it.'''\ndef e():\n    '''Do it.'''\n");
        row("an alias needs no line", "listed-names", "",
            "//- api.rst\n.. autosummary::\n\n    pkg.a\n    pkg.b\n    pkg.c\n    pkg.d\n"
            "//- pkg/__init__.py\n__all__ = ['a', 'b', 'c', 'd', 'e']\ndef a():\n    '''Do it.'''\ndef b():\n    '''Do it.'''\ndef c():\n    '''Do it.'''\ndef d():\n    '''Do it.'''\ne = a\n");
        row("one name astray in a long list", "alphabetical-order", "api.rst:10 info",
            "//- api.rst\n.. autosummary::\n\n    pkg.a\n    pkg.c\n    pkg.d\n    pkg.e\n    pkg.f\n    pkg.g\n    pkg.h\n    pkg.b\n");
    }

    void reports() {
        QFETCH(const QString, rule);
        QFETCH(const QString, expected);
        QFETCH(const QString, files);
        const test::Folder folder(files);
        const test::Outcome outcome = test::cli({"check", folder.path(), "--format", "json"});
        const QJsonDocument problems = QJsonDocument::fromJson(outcome.output.toUtf8());
        QVERIFY2(problems.isArray(), qPrintable(outcome.errors));
        QStringList found;
        for (const QJsonValue problem : problems.array()) {
            if (problem["rule"] == rule)
                found.append(QString("%1:%2 %3")
                                 .arg(problem["path"].toString())
                                 .arg(problem["line"].toInt())
                                 .arg(problem["severity"].toString()));
        }
        QCOMPARE(found.join(", "), expected);
    }
};

DIGLOT_SUITE(RuleCasesTest)
#include "rule_cases_test.moc"
