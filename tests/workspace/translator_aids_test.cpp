#include "review/review.h"
#include "support/folder.h"
#include "support/suite.h"
#include "workspace/translating/block_in_hand.h"
#include "workspace/translating/suggestions.h"
#include "workspace/translating/translation_survey.h"

#include <QTest>

using namespace diglot;
using enum Language;
using test::Folder;

namespace {

/// One page of a project, with a translator typing in it.
struct Desk {
    Desk(const QString& files, const QString& path)
        : folder("//- diglot.toml\n" + files), project(Project::open(folder.path()).scanned()), id(path) {
        python::Library library = project.library();
        reading = PageReading::of(project, library, project.pageFor(id));
        parts = alignPage(project, reading);
        work = PageWork::of(project, reading, parts, {});
        text = *project.files.text(path);
    }

    void takeUp(const QString& words) {
        hand = *BlockInHand::at(reading, parts, work, {id, {text.indexOf(words), text.indexOf(words)}});
        selection = hand.range;
    }
    TextSite site() const { return {Revision(id, text, readerOf(project, id)), selection}; }
    bool make(const MaybeRewrite& rewrite) {
        if (!rewrite)
            return false;
        text = withEdits(text, rewrite->edits);
        selection = rewrite->selection;
        hand = hand.following(text).value_or(hand);
        return true;
    }
    void type(const QString& words) { make(Rewrite::typing(selection, words)); }
    bool carry() { return make(hand.withNextCarried(site())); }

    Folder folder;
    Project project;
    DocumentId id;
    PageReading reading;
    QList<AlignedPart> parts;
    PageWork work;
    QString text;
    Range selection;
    BlockInHand hand;
};

TranslationMemory memoryOf(const QList<PerLanguage<QString>>& texts) {
    TranslationMemory memory;
    for (const auto& text : texts)
        memory.add(TranslationMemory::Pair{"other.md", text});
    return memory;
}

QString copied(const QString& extension, const QString& text) {
    return "//- a_en." + extension + u'\n' + text + "//- a_cn." + extension + u'\n' + text;
}

} // namespace

class TranslatorAidsTest : public QObject {
    Q_OBJECT
private slots:
    void stopsLeadThroughThePageOnce() {
        const Desk desk(
            "//- a_en.md\n# Kettle 3\n\nFill it with `water` first.\n\n- It holds 2 litres of water.\n\nCall `boil()` to start it.\n\nIt weighs 900 g.\n"
            "//- a_cn.md\n# 水壶 3\n\nFill it with `water` first.\n\n- 【待翻译】 It holds 2 litres of water.\n\n重 900 g。【待补充】\n",
            "a_cn.md");
        const QList<Stop> stops = stopsOf(desk.reading, desk.parts, desk.work);
        QStringList visited;
        Caret caret{desk.id};
        for (auto stop = stopAfter(stops, desk.parts, caret); stop && visited.size() < 9;
             stop = stopAfter(stops, desk.parts, caret)) {
            caret = {stop->document, stop->selection};
            const QString text = *desk.project.files.text(caret.document.path);
            visited.append(caret.selection.isEmpty() ? "at " + text.mid(caret.selection.begin, 4)
                                                     : caret.selection.of(text).toString());
        }
        QCOMPARE(visited, QStringList({"Fill it with `water` first.",
                                       "【待翻译】 It holds 2 litres of water.", "at Call", "【待补充】"}));
    }

    void oneKeyBringsEachLiteralLinkAndFormula() {
        Desk desk(copied("md", "Pass `x` and $a^2$ to the [main\nloop](run.md), then `x` again.\n"),
                  "a_cn.md");
        desk.takeUp("Pass");
        desk.type("把 ");
        QVERIFY(desk.carry());
        QCOMPARE(desk.text, "把 `x`\n");
        QVERIFY(desk.carry());
        QCOMPARE(desk.text, "把 $a^2$\n");
        desk.type(" 和 ");
        QVERIFY(desk.carry());
        desk.type(" 传给");
        QVERIFY(desk.carry());
        QCOMPARE(desk.selection.of(desk.text), u"main loop");
        desk.type("主循环");
        desk.selection = {desk.hand.range.end, desk.hand.range.end};
        desk.type("，再传 ");
        QVERIFY(desk.carry());
        desk.type("。");
        QVERIFY(!desk.carry());
        QCOMPARE(desk.text, "把 $a^2$ 和 `x` 传给[主循环](run.md)，再传 `x`。\n");
    }

    void whatIsCarriedIntoRestIsSpelledAndSpacedForIt() {
        Desk desk("//- a_en.md\nCall `boil()` at 100 degrees.\n//- a_cn.rst\n在 100 度时调用即可。\n",
                  "a_cn.rst");
        desk.takeUp("在");
        desk.selection = {desk.text.indexOf("即"), desk.text.indexOf("即")};
        QVERIFY(desk.carry());
        QCOMPARE(desk.text, "在 100 度时调用 ``boil()`` 即可。\n");
    }

    void aMatchKeepsTheShapeOfItsPlace_data() {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("title") << "md" << "## Fill it ##\n" << "## 先加入冷水，再烧开。 ##\n";
        QTest::newRow("underlined") << "rst" << "Fill it\n=======\n"
                                    << "先加入冷水，再烧开。\n====================\n";
        QTest::newRow("quoted item") << "md" << "> 1. Fill it with water.\n"
                                     << "> 1. 先加入冷水，\n>    再烧开。\n";
        QTest::newRow("note") << "rst" << ".. note::\n\n   Fill it with\n   water.\n"
                              << ".. note::\n\n   先加入冷水，\n   再烧开。\n";
    }
    void aMatchKeepsTheShapeOfItsPlace() {
        QFETCH(const QString, extension);
        QFETCH(const QString, before);
        Desk desk(copied(extension, before), "a_cn." + extension);
        desk.takeUp("Fill");
        QVERIFY(desk.make(desk.hand.rewordedAs(desk.site(), "先加入冷水，\n再烧开。")));
        QTEST(desk.text, "after");
    }

    void aBlockStaysInHandOnlyWhileItsOwnWordsChange() {
        Desk desk(copied("md", "Fill it with water.\n\nThen wait for it.\n"), "a_cn.md");
        desk.takeUp("Fill");
        QCOMPARE(desk.hand.following("加\n\nThen wait for it.\n")->present(), "加");
        QVERIFY(!desk.hand.following("加\n\nThen wait.\n"));
        QVERIFY(!desk.hand.following("加\n\n水\n\nThen wait for it.\n"));
    }

    void aLiteralMayFollowASpaceThatEndsTheBlock() {
        Desk desk("//- a_en.md\nCall `boil()` now.\n//- a_cn.md\n调用 \n", "a_cn.md");
        desk.takeUp("\n");
        desk.selection.begin = desk.selection.end;
        QVERIFY(desk.carry());
        QCOMPARE(desk.text, "调用 `boil()`\n");
    }

    void takingTheFirstMatchAgainGoesThroughThemAll() {
        Desk desk(copied("md", "Fill the kettle with water.\n"), "a_cn.md");
        desk.takeUp("Fill");
        const auto memory = memoryOf({{"一", "With water fill the kettle."},
                                      {"二", "Fill the kettle\nwith water."},
                                      {"三", "Fill the pot with water."},
                                      {"四", "Go home."}});
        QStringList taken;
        for (int press = 0; press < 4; ++press) {
            const auto match = matchesFor(memory, desk.hand).first();
            taken.append(match.pair.text.chinese + (match.likeness == 1 ? "=" : ""));
            QVERIFY(desk.make(desk.hand.rewordedAs(desk.site(), match.pair.text.chinese)));
        }
        QCOMPARE(taken.join(u' '), "二= 一 三 二=");
    }

    void onlyAnExactAndSoleMatchThatPassesTheGuardFillsABlock() {
        const Desk desk(
            copied(
                "md",
                "Fill the kettle with water.\n\nWait for it to boil.\n\nCall `pour()` when it is done.\n\nDrink it while it is hot.\n"),
            "a_cn.md");
        const auto filled = filledFromMemory(desk.project, desk.reading.page,
                                             memoryOf({{"给水壶加水。", "Fill the kettle\nwith water."},
                                                       {"等水烧开。", "Wait for it to boil."},
                                                       {"等它沸腾。", "Wait for it to boil."},
                                                       {"完成后倒出即可。", "Call `pour()` when it is done."},
                                                       {"趁凉喝。", "Drink it while it is cold."}}));
        QCOMPARE(filled->count, 1);
        QCOMPARE(filled->edit.size(), 1);
        QCOMPARE(*filled->edit.first().after,
                 QString(desk.text).replace("Fill the kettle with water.", "给水壶加水。"));
    }

    void theSurveyFollowsEditsAndKeepsWhatIsBehindOutOfTheMemory() {
        const Folder folder(
            "//- diglot.toml\n//- a_en.md\nIt holds 2 litres.\n\nCall `boil()` now.\n//- a_cn.md\n可装 2 升。\n\n现在调用 `boil()`。\n"
            "//- b_en.md\nOnly four words here.\n");
        Project project = Project::open(folder.path()).scanned();
        QVERIFY(recordReview(project, project.pageFor("a_cn.md"), {ReviewAction::MarkInStep, "Li"}));
        TranslationSurveyor surveyor;
        const auto before = surveyor.surveyOf(project);
        QCOMPARE(before->words.missing, 4);
        QCOMPARE(before->words.behind, 0);
        QCOMPARE(before->memory.pairs().size(), 2);
        project.files.setUnsaved({{"a_en.md", "It holds 3 litres.\n\nCall `boil()` now.\n"}});
        const auto after = surveyor.surveyOf(project);
        QCOMPARE(after->words.behind, 4);
        QCOMPARE(after->words.done(), before->words.done() - 4);
        QVERIFY(!after->memory.findExactly(English, "It holds 3 litres."));
        QVERIFY(after->memory.findExactly(English, "Call `boil()` now."));
        QVERIFY(!surveyor.surveyOf(project, [](Index, Index) { return false; }));
    }

    void termsAndWordsAreFoundWhole() {
        const Glossary glossary{{{"gate", {"门"}}, {"quantum gate", {"量子门"}}, {"bit", {"比特", "位"}}}};
        const auto termsOf = [&glossary](Language language, const QString& text) {
            QStringList names;
            for (const Term& term : termsUsedIn(glossary, language, text))
                names.append(term.english);
            return names.join(", ");
        };
        QCOMPARE(termsOf(English, "Bits pass Quantum\ngates, and delegate."), "bit, quantum gate");
        QCOMPARE(termsOf(Chinese, "量子\n门作用于位"), "quantum gate, bit");
        const auto memory = memoryOf({{"两个门都关着。", "Both gates are shut."},
                                      {"委托", "Delegate"},
                                      {"门", "Gate"},
                                      {"门", "Gate"}});
        QCOMPARE(usesOfWords(memory, "gate").size(), 2);
        QCOMPARE(usesOfWords(memory, "gate").last().places, (QList<Range>{{5, 10}}));
        QCOMPARE(usesOfWords(memory, "委托").value(0).pair.text.english, "Delegate");
    }
};

DIGLOT_SUITE(TranslatorAidsTest)
#include "translator_aids_test.moc"
