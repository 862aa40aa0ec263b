#include "checks/checked_folder.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

// A page is made of these at random. `⟦old→new⟧` is a slip with its fix, and all else must stay as it is.

const QStringList chineseSlips{"先接上⟦USB→ USB ⟧线。",
                               "风速提高⟦15%→ 15% ⟧以上。",
                               "先断电⟦,→，⟧再清洗。",
                               "扇叶停了⟦。。→。⟧",
                               "扇叶⟦\u200b→⟧很薄。",
                               "共有⟦３→ 3 ⟧个挡位。",
                               "它很安静。"};
const QStringList chineseTraps{"见 https://example.org/风扇A型?挡位=1,高速 一页。",
                               "存到 /var/风扇v2/日志 里。",
                               "打开 转速表3.csv 查看。",
                               "写信给 售后b@example.org 询问。",
                               "型号是 {{ 风扇A,高速 }} 。",
                               "见 [[风扇A型]] 。",
                               "芯片是 {FAN_NAME} 或 {型号B} 。",
                               "运行 ``风扇A,高速`` 。",
                               "风量是 $Q=面积S,风速v$ 。",
                               "屏幕显示“风扇A,停”。",
                               "用（,）连接。"};
const QStringList englishSlips{"Unplug it⟦，→, ⟧then wash it.", "The blades⟦\u200b→⟧ are thin.",
                               "It is quiet."};
const QStringList englishTraps{"It prints 'speed：high' at once.", "Either (；) or ``a，b`` ends it.",
                               "See {{ fan，speed }} too."};
const QStringList escapes{"Fields end at \\t or \\uff0c here.", "It drops \\u200b as well.",
                          "It shows on \\nand off."};

// "%1" stands for a run of sentences.
const QStringList rstBlocks{"%1",
                            "%1⟦ →⟧\n%1",
                            "- %1\n- %1⟦  →⟧",
                            "#. %1\n\n   %1",
                            ".. note::\n\n⟦\t→        ⟧%1",
                            ".. list-table::\n\n   * - %1\n     - %1",
                            ".. ductwork:: 图A\n\n   进风A,出风B。。 \n\n   \t扇叶\u200bC",
                            ".. code-block:: text\n\n   进风A,出风B。。 ",
                            ".. math::\n\n   风量Q,风速v ",
                            ".. 进风A,出风B。。 "};
const QStringList chineseRstBlocks{
    "扇叶⟦**很薄**→ **很薄** ⟧啊。", "挡位与风速\n----⟦→------⟧", ".. glossary::\n\n   BLDC电机\n      %1",
    "+-------+\n| 扇叶A |\n+-------+", "清洗扇叶之前请先拔掉插头，并且等待扇叶完全停下来⟦→。⟧\n\n%1"};
const QStringList markdownBlocks{"%1",
                                 "%1⟦ →⟧\n%1",
                                 "- %1\n- %1",
                                 "> %1\n> %1",
                                 "| 甲 |\n|---|\n| %1 |",
                                 "```{note}\n%1\n```",
                                 "## 挡位A,风速",
                                 "```{ductwork}\n进风A,出风B。。 \n```",
                                 "~~~\n进风A,出风B。。\t\n~~~",
                                 "$$\n风量Q,风速v \n$$",
                                 "{% raw %}\n\n进风A,出风B \n\n{% endraw %}",
                                 "--8<-- \"进风A,出风B\" ",
                                 "按 <kbd>挡位A,高</kbd> 即可。"};

class PageMaker {
public:
    explicit PageMaker(quint32 seed) : random_(seed) {}

    QString blocks(const QStringList& forms, const QStringList& sentences) {
        QStringList made;
        for (int count = 0; count < 12; ++count) {
            QString block = pick(forms);
            for (Index at = 0; (at = block.indexOf(u"%1", at)) >= 0;) {
                const QString gap = sentences.first().at(0).unicode() < 128 ? " " : "";
                const QString run = pick(sentences) + gap + pick(sentences);
                block.replace(at, 2, run);
                at += run.size();
            }
            made.append(block);
        }
        return made.join("\n\n") + u'\n';
    }

private:
    QString pick(const QStringList& from) { return from[random_.bounded(int(from.size()))]; }

    QRandomGenerator random_;
};

QMap<QString, QString> pagesFor(quint32 seed) {
    PageMaker maker(seed);
    const QStringList chinese = chineseSlips + chineseTraps;
    static const QRegularExpression lineStart("\n(?=.)");
    QString docstring = maker.blocks({"%1", "%1⟦ →⟧\n%1", "- %1\n- %1", ">>> spin('a，b') "},
                                     englishSlips + englishTraps + escapes);
    return {
        {"care_cn.rst", "保养\n====\n\n" + maker.blocks(rstBlocks + chineseRstBlocks, chinese)},
        {"use_cn.md", "# 使用\n\n" + maker.blocks(markdownBlocks, chinese)},
        {"notes.md", "# Notes\n\n" + maker.blocks(markdownBlocks.first(4), englishSlips + englishTraps)},
        {"turn.rst", ".. autofunction:: fan.turn\n"},
        {"spin_cn.rst",
         ".. py:function:: fan.spin()\n\n    转动扇叶⟦→。⟧\n\n    异常：\n        ⟦ValueError：→- **ValueError** - ⟧挡位不对。\n"},
        {"fan.py",
         "NAME = '风扇A,高速' \n\n\ndef spin():\n    \"\"\"Spin.\n\n    " +
             docstring.replace(lineStart, "\n    ") +
             "\n    Returns:\n        int⟦:→,⟧ The speed.\n    \"\"\"\n\n\n"
             "def stop():\n    \"\"\" Stop. \"\"\"\n\n\ndef turn():\n    ⟦→r⟧\"\"\"Turn by :math:`\\theta`.\"\"\"\n"}};
}

} // namespace

class FixPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void slipsAreFixedAndNothingElseChanges_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 40; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void slipsAreFixedAndNothingElseChanges() {
        QFETCH(const int, seed);
        const auto bytesOf = [seed](QString text, const char* version) {
            static const QRegularExpression slip("⟦([^→]*)→([^⟧]*)⟧");
            const QByteArray bytes =
                text.replace(slip, version).replace("\n", seed & 1 ? "\r\n" : "\n").toUtf8();
            return (seed & 2 ? "\xEF\xBB\xBF" : "") + bytes.chopped(seed & 4 ? 1 + (seed & 1) : 0);
        };
        const Folder folder(
            "//- diglot.toml\n[habits]\nlatin-spacing = 'spaced'\npunctuation = 'full-width'\n"
            "end-punctuation = 'written'\nend-punctuation-guides = 'written'\n"
            "returns-en = 'comma'\nraises-zh = 'bullets'\n");
        const QMap<QString, QString> pages = pagesFor(seed);
        for (const auto& [path, text] : pages.asKeyValueRange())
            folder.write(path, bytesOf(text, "\\1"));
        const QList<LocatedProblem> before = test::problemsIn(folder);

        const WorkspaceEdit changes = test::fixFolder(folder);
        for (const auto& [path, text] : pages.asKeyValueRange()) {
            const QList<QByteArray> lines = folder.read(path).split('\n');
            const QList<QByteArray> expected = bytesOf(text, "\\2").split('\n');
            QCOMPARE(lines.size(), expected.size());
            for (Index at = 0; at < lines.size(); ++at)
                QVERIFY2(lines[at] == expected[at],
                         (path.toUtf8() + ": " + lines[at] + " is not " + expected[at]).constData());
        }
        const auto countControls = [](const QString& text) {
            return std::ranges::count_if(text, [](QChar each) { return !each.isPrint(); });
        };
        for (const FileChange& change : changes)
            QVERIFY(countControls(*change.after) <= countControls(*change.before));
        QCOMPARE(test::addedProblems(before, test::problemsIn(folder)), QStringList());
        QCOMPARE(test::fixFolder(folder).size(), 0);

        for (const FileChange& change : changes)
            QVERIFY(writeWorkspaceEdit(ProjectFiles(folder.path()), {change.reversed()}));
        for (const auto& [path, text] : pages.asKeyValueRange())
            QCOMPARE(folder.read(path), bytesOf(text, "\\1"));
    }
};

DIGLOT_SUITE(FixPropertiesTest)
#include "fix_properties_test.moc"
