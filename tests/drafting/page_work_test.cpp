#include "drafting/confirming.h"
#include "drafting/drafted_folder.h"
#include "drafting/service_job.h"
#include "review/committing.h"
#include "review/review.h"
#include "support/chat_server.h"
#include "support/suite.h"
#include "support/wait.h"

#include <QTest>

using namespace diglot;
using test::Folder;
using test::projectForDrafts;

namespace {

QList<PendingBlock> pendingIn(const Folder& folder) {
    const Project project = projectForDrafts(folder);
    return PageWork::of(project, project.pages.all.first()).blocks;
}

/// Such as "Mzh Ben Dzh", for a block that is missing in Chinese, one behind in English, and a draft.
QString statesIn(const Folder& folder) {
    QStringList states;
    for (const PendingBlock& block : pendingIn(folder))
        states.append(u"MBD"_s.mid(block.state, 1) + languageCode(block.language));
    return states.join(u' ');
}

bool confirm(const Folder& folder, Index number) {
    const Project project = projectForDrafts(folder);
    const auto edit = confirmedBlock(project, project.pages.all.first(), pendingIn(folder).value(number));
    return edit && writeWorkspaceEdit(project.files, *edit);
}

AppliedDrafts applyDrafts(const Folder& folder, const QList<Draft>& drafts,
                          AppliedDrafts::Author author = AppliedDrafts::Machine) {
    const Project project = projectForDrafts(folder);
    const auto applied = AppliedDrafts::of(project, project.pages.all.first(), drafts, author);
    return applied && writeWorkspaceEdit(project.files, applied->edit) ? *applied : AppliedDrafts{{}, -1};
}

QList<Draft> draftsFrom(const DraftPlan& plan, const QMap<QString, QString>& translations) {
    QList<Draft> drafts;
    for (const DraftRequest& request : plan.pages.value(0).requests) {
        if (const auto text = request.verify(translations.value(request.draft.source)))
            drafts.emplace_back(request.draft).text = *text;
    }
    return drafts;
}

void change(const Folder& folder, const QString& name, const QByteArray& before, const QByteArray& after) {
    folder.write(name, folder.read(name).replace(before, after));
}

const char* const numberedPair =
    "//- a_cn.md\n# 水壶\n\n最多装 20 升。\n\n需要 30 分钟。\n\n可用 40 年。\n"
    "//- a_en.md\n# Kettle\n\nIt holds 20 litres.\n\nIt takes 30 minutes.\n\nIt lasts 40 years.\n";

} // namespace

class PageWorkTest : public QObject {
    Q_OBJECT
private slots:
    void confirmingOneBlockLeavesTheOthers() {
        const Folder folder(numberedPair);
        folder.commitAll();
        QCOMPARE(statesIn(folder), "");
        change(folder, "a_en.md", "20 litres", "20 litres or less");
        change(folder, "a_en.md", "It holds", "It never holds");
        change(folder, "a_cn.md", "需要 30", "不需要 30");
        change(folder, "a_en.md", "years.\n", "years.\n\n- Wipe it dry.\n");
        QCOMPARE(statesIn(folder), "Bzh Ben Mzh");
        const auto translation = [&folder] {
            const Project project = projectForDrafts(folder);
            return PageStatus::of(project, project.pages.all.first()).translation;
        };
        QVERIFY(confirm(folder, 1));
        QCOMPARE(statesIn(folder), "Bzh Mzh");
        QCOMPARE(translation(), TranslationState::Stale);
        QVERIFY(confirm(folder, 0) && confirm(folder, 0));
        QCOMPARE(statesIn(folder), "");
        QCOMPARE(translation(), TranslationState::Current);
        const Project project = projectForDrafts(folder);
        QCOMPARE(uncommittedFilesOf(project, project.pages.all)->size(), 5);
        change(folder, "a_en.md", "20 litres", "25 litres");
        QCOMPARE(statesIn(folder), "Bzh");
    }

    void equalDraftsAreConfirmedOneByOne() {
        const Folder folder("//- a_en.md\nSee below.\n\n```\nx\n```\n\nSee below.\n");
        QCOMPARE(statesIn(folder), "Mzh Mzh");
        QVERIFY(!confirm(folder, 0));
        QCOMPARE(applyDrafts(folder, draftsFrom(test::planOf(folder), {{"See below.", "见下文。"}})).count,
                 2);
        QCOMPARE(statesIn(folder), "Dzh Dzh");
        const Range second = pendingIn(folder).last().range;
        QVERIFY(confirm(folder, 0));
        QCOMPARE(statesIn(folder), "Dzh");
        QCOMPARE(pendingIn(folder).first().range, second);
    }

    void aMarkedCopyIsConfirmedOnlyOnceItIsTranslated() {
        const Folder folder(
            "//- a_cn.md\n# 水壶\n\n【待翻译】 Fill it first.\n//- a_en.md\n# Kettle\n\nFill it first.\n");
        QVERIFY(!confirm(folder, 0));
        change(folder, "a_cn.md", "Fill it first.", "请先加水。");
        QVERIFY(confirm(folder, 0));
        QCOMPARE(folder.read("a_cn.md"), "# 水壶\n\n请先加水。\n");
        QCOMPARE(statesIn(folder), "");
    }

    void theRestOfAHalfTranslatedCopyStillWaits() {
        const QString rest = "## Care\n\nWipe it dry.\n\n- Lid and spout\n";
        const Folder folder("//- a_en.md\n# Kettle\n\nIt holds 20 litres, and boils them in 30 minutes.\n\n" +
                            rest + "//- a_cn.md\n# Kettle\n\n最多可以装 20 升水，需要 30 分钟才能烧开。\n\n" +
                            rest);
        folder.commitAll();
        // A title that stands alone in English may be a name.
        QCOMPARE(statesIn(folder), "Mzh Mzh Mzh");
        folder.git({"rm", "--cached", "a_cn.md"});
        folder.git({"commit", "--amend", "--no-edit"});
        QCOMPARE(statesIn(folder), "Mzh Mzh Mzh Mzh");
    }

    void historySaysWhichOfTwoPlainSentencesIsNew_data() {
        QTest::addColumn<QString>("english");
        QTest::newRow("before")
            << "Wipe it dry now.\n\nKeep the lid closed while the kettle is on.\n\nDo not shake it.\n";
        QTest::newRow("between")
            << "Keep the lid closed while the kettle is on.\n\nWipe it dry now.\n\nDo not shake it.\n";
        QTest::newRow("after")
            << "Keep the lid closed while the kettle is on.\n\nDo not shake it.\n\nWipe it dry now.\n";
    }
    void historySaysWhichOfTwoPlainSentencesIsNew() {
        QFETCH(const QString, english);
        const Folder folder(
            "//- a_en.md\nKeep the lid closed while the kettle is on.\n\nDo not shake it.\n//- a_cn.md\n请盖好壶盖。\n\n不要摇晃水壶。\n");
        folder.commitAll();
        folder.write("a_en.md", english.toUtf8());
        for (int commits = 0; commits < 2; ++commits) {
            QCOMPARE(statesIn(folder), "Mzh");
            QCOMPARE(pendingIn(folder).first().sourceRange.of(english), u"Wipe it dry now.");
            if (commits == 0)
                folder.commitAll();
        }
    }

    void whatWasTypedMeanwhileIsKept() {
        const Folder folder(numberedPair);
        folder.commitAll();
        change(folder, "a_en.md", "0 ", "5 ");
        const QList<Draft> drafts =
            draftsFrom(test::planOf(folder), {{"It holds 25 litres.", "最多装 25 升。"},
                                              {"It takes 35 minutes.", "需要 35 分钟。"},
                                              {"It lasts 45 years.", "可用 45 年。"}});
        QCOMPARE(drafts.size(), 3);
        change(folder, "a_cn.md", "# 水壶", "# 电热水壶");
        change(folder, "a_cn.md", "最多装 20", "容量是 25");
        change(folder, "a_en.md", "45 years", "46 years");
        const AppliedDrafts applied = applyDrafts(folder, drafts);
        QCOMPARE(applied.count, 1);
        QCOMPARE(applied.leftOut.size(), 2);
        QCOMPARE(QString(folder.read("a_cn.md")),
                 "# 电热水壶\n\n容量是 25 升。\n\n需要 35 分钟。\n\n可用 40 年。\n");
    }

    void oneBlockCanBeFilledWithAPersonsWords() {
        const Folder folder(numberedPair);
        folder.commitAll();
        change(folder, "a_en.md", "0 ", "5 ");
        const Project project = projectForDrafts(folder);
        const DraftPlan plan = DraftPlan::of(project, project.pages.all, {{}, pendingIn(folder).value(1)});
        QCOMPARE(plan.estimate().requests, 1);
        QCOMPARE(applyDrafts(folder, draftsFrom(plan, {{"It takes 35 minutes.", "需要 35 分钟。"}}),
                             AppliedDrafts::Person)
                     .count,
                 1);
        QCOMPARE(statesIn(folder), "Bzh Bzh");
    }

    void codeAndRemovalsAreLeftToAPerson() {
        const Folder folder(
            "//- a_cn.md\n# 水壶\n\n```\nboil 1\n```\n\n可用 40 年。\n//- a_en.md\n# Kettle\n\n```\nboil 1\n```\n\nIt lasts 40 years.\n");
        folder.commitAll();
        folder.write("a_en.md", "# Kettle\n\n```\nboil 1 --fast\n```\n");
        QCOMPARE(statesIn(folder), "Bzh Bzh");
        const DraftPlan plan = test::planOf(folder);
        QCOMPARE(plan.pages.size(), 0);
        QCOMPARE(plan.leftAlone.size(), 2);
    }

    void theSignatureThatOpensADocstringIsNotTranslated() {
        const Folder folder(
            "//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    把数值限制在 9 以内。\n"
            "//- pkg/__init__.py\ndef clip(x):\n    \"\"\"\n    Limit a value to 9.\n    \"\"\"\n");
        folder.commitAll();
        change(folder, "pkg/__init__.py", "    Limit",
               "    clip(x, low=[step for step in steps], high=None, mode=fast, axis=last)\n\n    Limit");
        QCOMPARE(test::planOf(folder).estimate().requests, 0);
    }

    void cancellingDeliversWhatHasArrived() {
        const Folder folder("//- a_en.md\nFill the kettle.\n\nPour the water.\n");
        const test::ChatServer server([](const test::ChatRequest& request) {
            return request.block().startsWith("Fill") ? test::ChatAnswer::saying("给水壶加水。")
                                                      : test::ChatAnswer::saying("倒水。").held();
        });
        ServiceJob job;
        QList<Draft> drafts;
        connect(&job, &ServiceJob::progressed, this, [&job](int done) {
            if (done == 1)
                job.cancel();
        });
        connect(&job, &ServiceJob::pageDrafted, this,
                [&drafts](const PageDrafts& page) { drafts += page.drafts; });
        job.draft({server.address()}, test::planOf(folder));
        QVERIFY(test::waitUntil([&job] { return !job.isRunning(); }));
        QCOMPARE(applyDrafts(folder, drafts).count, 1);
        QCOMPARE(statesIn(folder), "Dzh Mzh");
    }
};

DIGLOT_SUITE(PageWorkTest)
#include "page_work_test.moc"
