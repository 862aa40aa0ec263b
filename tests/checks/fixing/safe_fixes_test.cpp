#include "checks/checked_folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const QString settings = R"(//- diglot.toml
[habits]
latin-spacing = "spaced"
punctuation = "full-width"
end-punctuation = "written"
end-punctuation-guides = "written"
returns-en = "comma"
raises-zh = "bullets"
)";

enum Outcome { Silent, Offered, Fixed };

/// `files` begins with the file that is judged. In it, `⟦old→new⟧` is what the fixes are to change.
void row(const char* name, Outcome outcome, const QString& rule, const QString& files) {
    QTest::addRow("%s: %s", qPrintable(rule), qPrintable(QString(name).simplified()))
        << int(outcome) << rule << files;
}

QString markdown(const QString& text) {
    return "//- page_cn.md\n# 灯具\n\n" + text + u'\n';
}

QString rst(const QString& text) {
    return "//- page_cn.rst\n灯具\n====\n\n" + text + u'\n';
}

QString entry(QString text) {
    return rst(".. py:function:: lamp.dim(a, b)\n\n    调暗灯光。\n\n    " + text.replace("\n", "\n    "));
}

QString docstring(QString text) {
    return "//- lamp.py\ndef dim():\n    \"\"\"Dim the lamp.\n\n    " + text.replace("\n", "\n    ") +
           "\n    \"\"\"\n";
}

void addSpacingRows() {
    const QString rule = "latin-spacing";
    for (const char* text :
         {"亮度是⟦40%→ 40% ⟧左右。", "用⟦C#→ C# ⟧或⟦C++→ C++ ⟧编写。", "通过⟦TCP/IP→ TCP/IP ⟧连接。",
          "见 https://example.org/灯v2 ，再接⟦USB→ USB ⟧线。", "- 接上⟦USB→ USB ⟧线"}) {
        row(text, Fixed, rule, markdown(text));
        row(qPrintable(text + u" in reST"_s), Fixed, rule, rst(text));
    }
    row("in bold", Fixed, rule, markdown("**接上⟦USB→ USB ⟧线**"));
    row("in a note", Fixed, rule, rst(".. note:: 接上⟦USB→ USB ⟧线。"));
    row("in a caption", Fixed, rule, rst(".. figure:: https://example.org/灯a.png\n\n   接上⟦USB→ USB ⟧线"));
    row("in a listed table", Fixed, rule, rst(".. list-table::\n\n   * - 接上⟦USB→ USB ⟧线"));
    row("in a Markdown table", Fixed, rule, markdown("| 步骤 |\n|---|\n| 接上⟦USB→ USB ⟧线 |"));
    row("under a condition", Fixed, rule, rst(".. only:: html\n\n   接上⟦USB→ USB ⟧线。"));
    row("in a template's condition", Fixed, rule,
        markdown("{% if 型号A %}\n接上⟦USB→ USB ⟧线。\n{% endif %}"));
    row("in another generator's box", Fixed, rule, markdown("::: tip 提示A\n接上⟦USB→ USB ⟧线。\n:::"));
    for (const char* text :
         {"见 https://example.org/灯具A型?色温=3000K,暖光 一页。",
          "见 ftp://example.org/灯A 和 www.example.org/灯A 。", "存到 /opt/灯具v3/日志 里。",
          "存到 ~/灯具v3 或 ../灯具v3 里。", "存到 E:\\灯具3\\日志 里。", "打开 色温表2.xlsx 查看。",
          "写信给 客服a@example.org 询问。", "型号是 {{ 灯具A }} 和 {灯具B} 。",
          "{% include \"页脚A.html\" %}", "{{< note \"灯A\" >}}", "见 [[灯具A型|A型]] 。",
          "运行时填入 <灯具ID> 或 %灯具ID% 或 $灯具ID 。", "打开 .灯具rc 查看。", "功率是 $P=电压U$ 。",
          "\\begin{align}\n\n功率P\n\n\\end{align}", "{% raw %}\n\n灯具A\n\n{% endraw %}",
          "型号 {LAMP: default=\"灯A\"} 可用。"}) {
        row(text, Silent, rule, markdown(text));
        row(qPrintable(text + u" in reST"_s), Silent, rule, rst(text));
    }
    for (const char* text :
         {"--8<-- \"页脚A\"", "<<< @/例子A", "(标签A)=\n正文。", "按 <kbd>开关A</kbd> 或 <code>灯A</code> 。",
          "::: plantuml\n\n开关A\n\n:::", "```{wavedrom}\n时钟A\n```", "$$\n功率P\n\n电压U\n$$",
          "````{wiring}\n```{note}\n开关A\n```\n````"})
        row(text, Silent, rule, markdown(text));
    row("an unknown directive", Silent, rule,
        rst(".. wiring:: 图A\n\n   开关A 接 灯B\n\n   .. note:: 开关A"));
    row("a Markdown fence in reST", Silent, rule, rst("```text\n\n开关A\n\n```"));
    for (const char* text :
         {"请打开色温表2.xlsx查看。", "存到日志/灯具A目录。", "屏幕显示“灯A故障”。", "设为-1时熄灭。",
          "运行 lamp --name 客厅2 即可。", "## 接上USB线", "表2：各种灯泡的功率", "不加空格就成了灯具A。"})
        row(text, Offered, rule, markdown(text));
    row("a term that another page names", Offered, rule,
        rst(".. glossary::\n\n   RGB灯带\n      一种灯。") + "//- other_cn.rst\n见 :term:`RGB灯带` 。\n");
    row("words that an include starts at", Offered, rule,
        rst("接上USB线\n\n灯会亮。") +
            "//- other_cn.rst\n.. include:: page_cn.rst\n   :start-after: 接上USB线\n");
    row("a name in the glossary", Offered, rule,
        markdown("选择小灯Pro。") + "//- glossary.csv\nenglish,chinese\nLamp Pro,小灯Pro\n");
}

void addPunctuationRows() {
    const QString width = "punctuation-width";
    row("a clause", Fixed, width, markdown("先断电⟦, →，⟧再换灯泡⟦.→。⟧"));
    row("wide letters", Fixed, width, markdown("接上⟦ＵＳＢ→ USB ⟧线。"));
    row("English", Fixed, width,
        "//- page.md\nSwitch it off⟦，→, ⟧then wait.\n\n**Note⟦：→:⟧** It is hot.\n");
    row("a mark in brackets", Silent, width, "//- page.md\nThe sign (；) or \"，\" ends it.\n");
    row("a mark in a cell", Silent, width, "//- page.md\n| Sign |\n|---|\n| ： |\n");
    row("a numbered line", Silent, width, markdown("二. 安装"));
    row("a quoted value", Offered, width, "//- page.md\nIt prints 'state：off' at once.\n");
    row("a named mark", Offered, width, "//- page.md\nType a wide comma，as here.\n");
    for (const char* text : {"各项用,隔开。", "写成 房间.灯具 的形式。", "写成 主机:端口 的形式。",
                             "形状是 [行数,列数] 。", "名称,功率,色温"})
        row(text, Offered, width, markdown(text));
    row("a fix that would double a mark", Offered, width, markdown("先断电,。再换⟦LED→ LED ⟧灯泡。"));
    row("a slip", Fixed, "doubled-punctuation", markdown("灯亮了⟦。。→。⟧"));
    row("a missing value", Offered, "doubled-punctuation", markdown("默认色温：。"));

    const QString end = "end-punctuation";
    const QString sentence = "更换灯泡之前请先切断电源，并且等待灯罩完全冷却下来";
    row("a sentence", Fixed, end, markdown(sentence + "⟦→。⟧\n\n然后再动手。"));
    row("before a list", Offered, end, markdown(sentence + "\n\n- 断电"));
    row("before a table", Offered, end, markdown(sentence + "\n\n| 灯 |\n|---|\n| 一 |"));
    row("before bold type", Offered, end, markdown(sentence + "\n\n**吊灯**\n\n正文。"));
    row("before an unknown directive", Offered, end, rst(sentence + "\n\n.. wiring::\n\n   正文。"));
    row("a caption", Silent, end, markdown("图 2：" + sentence + "\n\n正文。"));
    row("a formula", Silent, end, markdown(sentence + "。\n$$\n功率=UI\n$$"));
    row("an address", Silent, end, rst(sentence + " https://example.org/灯"));
    row("every item", Fixed, end, entry("- 先断电⟦→。⟧\n- 再冷却⟦→。⟧\n- 换灯泡。"));
    row("one item alone", Offered, end, entry("- 先断电\n- LED"));
}

void addSpaceRows() {
    const QString trailing = "trailing-whitespace";
    row("prose, a title and a blank line", Fixed, trailing,
        rst("吊灯⟦ →⟧\n----⟦ →⟧\n⟦  →⟧\n.. note::⟦ →⟧\n\n   见 ``a``⟦ →⟧"));
    row("a docstring", Fixed, trailing, docstring("It is slow.⟦ →⟧"));
    row("padding", Silent, trailing, "//- lamp.py\ndef dim():\n    ''' Dim the lamp. '''\n");
    row("before an escaped line end", Silent, trailing, docstring("It prints off \\nat once."));
    row("an unknown directive", Silent, trailing, rst(".. wiring::\n\n   a \n   \n   b"));
    row("a template's code", Silent, trailing, markdown("{% highlight make %}\nall: \n{% endhighlight %}"));
    row("indentation", Fixed, "tab-character", rst(".. note::\n\n⟦\t→        ⟧灯很烫。"));
    row("an escape", Silent, "tab-character", docstring("Args:\n    gap (str): Either \\t or \\x09."));
    row("columns", Offered, "tab-character", markdown("吊灯\t四十瓦"));
    row("prose", Fixed, "invisible-character", markdown("灯⟦\u200b→⟧很烫。"));
    row("an escape", Silent, "invisible-character", docstring("It drops \\u200b too."));
    row("a title", Offered, "invisible-character", rst("吊\u200b灯\n------"));
    row("one that makes bold work", Offered, "invisible-character", markdown("**注意：\u200b**灯很烫。"));
}

void addRepairRows() {
    row("bold", Fixed, "inline-markup", rst("灯⟦**很烫**→ **很烫** ⟧啊。"));
    row("bold at the start", Fixed, "inline-markup", rst("**注意**⟦→ ⟧灯很烫。"));
    row("starred parameters", Offered, "inline-markup", rst("传入**kwargs和**选项。"));
    row("a type", Fixed, "returns-form", docstring("Returns:\n    int⟦:→,⟧ The level."));
    row("a name", Offered, "returns-form", docstring("Returns:\n    level: Dial, how bright it is"));
    row("a hanging line", Offered, "returns-form",
        docstring("Returns:\n    dict: The level that each of the lamps has\n        after the change."));
    row("an exception", Fixed, "raises-form",
        entry("异常：\n    ⟦ValueError：→- **ValueError** - ⟧-1 不是亮度。"));
    row("two exceptions", Offered, "raises-form", entry("异常：\n    ValueError，TypeError：亮度不对。"));
    row("raw", Fixed, "eaten-backslash", "//- lamp.py\ndef dim():\n    ⟦→r⟧'''Dim by :math:`\\beta`.'''\n");
    row("among other escapes", Offered, "eaten-backslash", docstring("By :math:`\\beta`, or \\x41."));
}

} // namespace

class SafeFixesTest : public QObject {
    Q_OBJECT
private slots:
    void onlyProseIsFixed_data() {
        QTest::addColumn<int>("outcome");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("files");
        addSpacingRows();
        addPunctuationRows();
        addSpaceRows();
        addRepairRows();
    }

    void onlyProseIsFixed() {
        QFETCH(const int, outcome);
        QFETCH(const QString, rule);
        QFETCH(const QString, files);
        static const QRegularExpression change("⟦([^→]*)→([^⟧]*)⟧");
        const QString path = files.section(u'\n', 0, 0).mid(4);
        const Folder folder(QString(files).replace(change, "\\1") + settings);
        const Folder expected(QString(files).replace(change, "\\2"));
        const auto isOfRule = [&rule](const LocatedProblem& each) { return each.problem.rule == rule; };
        const QList<LocatedProblem> before = test::problemsIn(folder);
        QCOMPARE(std::ranges::any_of(before, isOfRule), outcome != Silent);

        test::fixFolder(folder);
        QCOMPARE(QString::fromUtf8(folder.read(path)), QString::fromUtf8(expected.read(path)));
        const QList<LocatedProblem> after = test::problemsIn(folder);
        QCOMPARE(test::addedProblems(before, after), QStringList());
        QCOMPARE(std::ranges::any_of(after,
                                     [&](const LocatedProblem& each) {
                                         return isOfRule(each) && !each.problem.fixes.isEmpty();
                                     }),
                 outcome == Offered);
    }
};

DIGLOT_SUITE(SafeFixesTest)
#include "safe_fixes_test.moc"
