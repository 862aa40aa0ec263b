#include "bilingual/aligned_page.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

QList<AlignedPart> partsOf(const QString& files, const QString& address) {
    const Folder folder(files);
    const Project project = Project::open(folder.path()).scanned();
    python::Library library = project.library();
    return alignPage(project, PageReading::of(project, library, *project.pages.of(address)));
}

/// Block numbers, such as "0=0 1+2=1".
QString describe(const QList<Link>& links) {
    const auto numbers = [](Range run) {
        QStringList all;
        for (Index block = run.begin; block < run.end; ++block)
            all.append(QString::number(block));
        return all.join(u'+');
    };
    QStringList described;
    for (const Link& link : links)
        described.append(numbers(link.chinese) + u'=' + numbers(link.english));
    return described.join(u' ');
}

AlignedPart guideOf(const QStringList& chinese, const QStringList& english) {
    return partsOf("//- a_cn.md\n" + chinese.join("\n\n") + "\n//- a_en.md\n" + english.join("\n\n") + u'\n',
                   "a_cn.md")
        .value(0);
}

AlignedPart entryOf(const QString& chinese, const QString& docstring) {
    return partsOf("//- pkg/__init__.py\ndef clip(x, low=0):\n    \"\"\"\n" + docstring +
                       "\n    \"\"\"\n//- docs/pkg.clip.rst\n.. py:function:: pkg.clip(x, low=0)\n\n" +
                       chinese + u'\n',
                   "docs/pkg.clip.rst")
        .value(0);
}

const PerLanguage<QString> title{"# 缓存", "# The cache"};
const PerLanguage<QString> opening{"调用 `open_cache` 打开缓存。", "Call `open_cache` to open the cache."};
const PerLanguage<QString> limit{"缓存最多保存 512 条记录，由 `max_size` 决定。",
                                 "It holds at most 512 records, as `max_size` says."};
const PerLanguage<QString> closing{"用完之后调用 `close_all` 释放 SQLite 文件。",
                                   "Afterwards, call `close_all` to free the SQLite file."};
const QString code = "```python\ncache = open_cache(path)\n```";

} // namespace

class AlignmentTest : public QObject {
    Q_OBJECT
private slots:
    void itemsAreLinkedByTheNamesInThem() {
        const AlignedPart part =
            guideOf({"- 用 `red_lamp` 调色。", "- 用 `blue_lamp` 调色。", "- 用 `green_lamp` 调色。"},
                    {"- Tint with `blue_lamp`.", "- Tint with `green_lamp`.", "- Tint with `red_lamp`."});
        QCOMPARE(describe(part.links), "0=2 1=0 2=1");
    }

    void oneParagraphMayStandForAWholeList() {
        const AlignedPart part = guideOf(
            {"1. 按下 RED 键。\n2. 按下 BLUE 键。\n3. 按下 GREEN 键。\n4. 按下 PINK 键。\n5. 按下 GREY 键。"},
            {"Press the RED key, then press the BLUE key, the GREEN key, the PINK key and the GREY key."});
        QCOMPARE(describe(part.links), "0+1+2+3+4=0");
    }

    void aRowIsNotLinkedToUnrelatedProse() {
        const AlignedPart part =
            guideOf({"| `a1` | 40 |\n|---|---|", "另见下文。"}, {"| `a1` | 40 |\n|---|---|\n| `b2` | 60 |"});
        QCOMPARE(describe(part.links), "0=0");
    }

    void linksTheBlocksOfAGuide_data() {
        QTest::addColumn<QStringList>("chinese");
        QTest::addColumn<QStringList>("english");
        QTest::addColumn<QString>("links");
        const QStringList chinese{title.chinese, opening.chinese, limit.chinese, closing.chinese};
        QTest::newRow("same shape") << chinese
                                    << QStringList{title.english, opening.english, limit.english,
                                                   closing.english}
                                    << "0=0 1=1 2=2 3=3";
        QTest::newRow("missing") << chinese << QStringList{title.english, opening.english, closing.english}
                                 << "0=0 1=1 3=2";
        QTest::newRow("added") << chinese
                               << QStringList{title.english, opening.english, code, limit.english,
                                              closing.english}
                               << "0=0 1=1 2=3 3=4";
        QTest::newRow("merged") << chinese
                                << QStringList{title.english, opening.english + u' ' + limit.english,
                                               closing.english}
                                << "0=0 1+2=1 3=2";
        QTest::newRow("split") << QStringList{title.chinese, opening.chinese, limit.chinese + closing.chinese}
                               << QStringList{title.english, opening.english, limit.english, closing.english}
                               << "0=0 1=1 2=2+3";
        QTest::newRow("reordered") << chinese
                                   << QStringList{title.english, closing.english, opening.english,
                                                  limit.english}
                                   << "0=0 1=2 2=3 3=1";
        QTest::newRow("a section in one language")
            << QStringList{title.chinese, "## 打开", opening.chinese, "## 容量",
                           limit.chinese, "## 关闭", closing.chinese}
            << QStringList{title.english, "## Opening", opening.english, "## Closing", closing.english}
            << "0=0 1=1 2=2 5=3 6=4";
        QTest::newRow("nothing shared but the shape")
            << QStringList{title.chinese, "先打开它。", "- 读取\n- 写入"}
            << QStringList{title.english, "Open it first.", "- Reading\n- Writing"} << "0=0 1=1 2=2 3=3";
    }
    void linksTheBlocksOfAGuide() {
        QFETCH(QStringList, chinese);
        QFETCH(QStringList, english);
        QTEST(describe(guideOf(chinese, english).links), "links");
    }

    void linksRestToMarkdown() {
        const auto parts =
            partsOf("//- a_cn.rst\n缓存\n====\n\n.. image:: flow.png\n\n调用 ``open_cache`` 打开。\n\n"
                    ".. code-block:: python\n\n    cache = open_cache(path)\n\n"
                    "//- a_en.md\n# The cache\n\n" +
                        opening.english + "\n\n" + code + u'\n',
                    "a_cn.rst");
        QCOMPARE(parts.size(), 1);
        QCOMPARE(describe(parts[0].links), "0=0 2=1 3=2");
        QVERIFY(parts[0].lacksCounterpart(Language::Chinese, 1));
    }

    void linksAnEntryToItsDocstringByRoleAndName() {
        const AlignedPart part =
            entryOf("    限制数值。\n\n    返回：\n        float，结果。\n\n"
                    "    参数：\n        - **low** (int) - 下界。\n        - **x** (int) - 输入。",
                    "    Limit a value.\n\n    Args:\n        x (int): The input.\n"
                    "        low (int): The bound.\n\n    Returns:\n        float, the result.");
        QCOMPARE(part.entry, "pkg.clip");
        QCOMPARE(describe(part.links), "1=0 2=4 3=5 4=1 5=3 6=2");
        QVERIFY(!part.lacksCounterpart(Language::Chinese, 0));
    }

    void aSummaryMayRunIntoTheFirstParagraph() {
        const AlignedPart part = entryOf(
            "    截断。小于 `low` 的数值变为 `low`，其余不变。",
            "    Clip it.\n\n    Values under `low` become `low`, and all the others stay as they are.");
        QCOMPARE(describe(part.links), "1=0+1");
    }

    void readsParameterBulletsLeniently_data() {
        QTest::addColumn<QString>("bullet");
        for (const char* bullet :
             {"**low** (int) - 下界。", "**low** （int，可选）– 下界。", "**low** (int）：下界。",
              "**low** 下界。", "**low (int)** — 下界。", "low (int): 下界。", "``low`` - 下界。"})
            QTest::newRow(bullet) << bullet;
    }
    void readsParameterBulletsLeniently() {
        QFETCH(QString, bullet);
        const AlignedPart part =
            entryOf("    参数：\n        - " + bullet,
                    "    Args:\n        x (int): The input.\n        low (int): The bound.");
        QCOMPARE(describe(part.links), "1=0 2=2");
        QCOMPARE(part.blocks.chinese[2].name, "low");
    }

    void aLongPairStaysAlignedAfterAGap() {
        PerLanguage<QStringList> texts;
        for (int step = 0; step < 600; ++step) {
            texts.chinese.append(u"然后调用 `step_%1` 继续。"_s.arg(step));
            if (step < 100 || step >= 250)
                texts.english.append(u"Then call `step_%1` to go on."_s.arg(step));
        }
        const AlignedPart part = guideOf(texts.chinese, texts.english);
        QCOMPARE(part.links.size(), 450);
        for (const Link& link : part.links)
            QCOMPARE(link.chinese.begin, link.english.begin + (link.english.begin < 100 ? 0 : 150));
    }

    void anyBlockIsInAtMostOneLink() {
        const AlignedPart guide = guideOf(
            {title.chinese, opening.chinese, limit.chinese, closing.chinese, code, "- 读取", "$$\nx^2\n$$"},
            {title.english, opening.english, limit.english, closing.english, code, "- Read", "![](a.png)"});
        const AlignedPart entry =
            entryOf("    参数：\n        - **x** (int) - 输入。\n\n    返回：\n        结果。",
                    "    Args:\n        x (int): The input.\n\n    Returns:\n        It.");
        QRandomGenerator chance(5);
        Index linkCount = 0;
        for (int round = 0; round < 200; ++round) {
            PerLanguage<Blocks> blocks;
            for (const Language language : bothLanguages) {
                const Blocks stock = guide.blocks[language] + entry.blocks[language];
                for (int left = chance.bounded(round % 50 == 0 ? 600 : 25); left > 0; --left)
                    blocks[language].append(stock[chance.bounded(stock.size())]);
            }
            const QList<Link> links = align(blocks);
            linkCount += links.size();
            QVERIFY(std::ranges::is_sorted(links, {}, [](const Link& link) { return link.chinese.begin; }));
            for (const Language language : bothLanguages) {
                QList<bool> isLinked(blocks[language].size());
                for (const Link& link : links) {
                    const Range run = link[language];
                    QVERIFY(0 <= run.begin && run.begin < run.end && run.end <= isLinked.size());
                    for (Index block = run.begin; block < run.end; ++block)
                        QVERIFY(!std::exchange(isLinked[block], true));
                }
            }
        }
        QVERIFY(linkCount > 200);
    }
};

DIGLOT_SUITE(AlignmentTest)
#include "alignment_test.moc"
