#include "bilingual/block_content.h"
#include "review/review.h"
#include "storage/git_history.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const QString chinese = "a_cn.md";
const QString english = "a_en.md";
const QString guide = R"(
//- a_cn.md
# 缓存

调用 `open_cache` 打开缓存。

它最多保存 512 条记录。

## 关闭

最后调用 `close_all`。
//- a_en.md
# The cache

Call `open_cache` to open the cache.

It holds at most 512 records.

## Closing

Finally call `close_all`.
)";

const QString api = R"(
//- pkg/__init__.py
def clip(x):
    """
    Limit a value.

    Args:
        x (float): The input.
    """
    return max(x, 0)
//- docs/pkg.clip.rst
.. py:function:: pkg.clip(x)

    限制数值。

    参数：
        - **x** (float) - 输入。
)";

void edit(const Folder& folder, const QString& file, const QByteArray& before, const QByteArray& after) {
    QByteArray bytes = folder.read(file);
    if (!bytes.contains(before))
        qFatal("%s does not have %s", qPrintable(file), before.constData());
    folder.write(file, bytes.replace(before, after));
}

void commit(const Folder& folder, const QString& file, const QByteArray& before, const QByteArray& after) {
    edit(folder, file, before, after);
    folder.commitAll();
}

/// "unknown", or for each lag the language behind, its text there, and what the other said and says.
QString lagsOf(const QString& root, const QString& address = chinese) {
    Project project = Project::open(root).scanned();
    project.history = GitHistory::read(root);
    const Page& page = *project.pages.of(address);
    python::Library library = project.library();
    const PageReading reading = PageReading::of(project, library, page);
    const QList<AlignedPart> parts = alignPage(project, reading);
    const Staleness staleness = Staleness::of(
        project, parts, PastTexts::of(project, reading, ReviewLog::read(project, page).baseline()));
    QStringList lags;
    for (const Lag& lag : staleness.lags) {
        const Range run = lag.blocks[lag.behind];
        lags.append(u"%1 [%2] %3 > %4"_s.arg(
            lag.behind == Language::Chinese ? u"zh"_s : u"en"_s,
            run.isEmpty() ? QString() : wordingOf(parts[lag.part].blocks[lag.behind][run.begin]), lag.before,
            lag.after));
    }
    return staleness.isKnown ? lags.join(u'\n') : "unknown";
}

bool record(const Folder& folder, ReviewAction action) {
    const Project project = Project::open(folder.path()).scanned();
    return bool(recordReview(project, *project.pages.of(chinese), {action, "Reviewer"}));
}

const QString chineseIsBehind =
    "zh [它最多保存 512 条记录。] It holds at most 512 records. > It holds at least 512 records.";

} // namespace

class StalenessTest : public QObject {
    Q_OBJECT
private slots:
    void aTranslatorsCommitPutsNothingBehind() {
        const Folder folder(guide);
        folder.commitAll();
        edit(folder, chinese, "最多", "至少");
        folder.git({"commit", "-qam", "Update translations for zh"});
        QCOMPARE(lagsOf(folder.path()), "");
        edit(folder, english, "512", "64");
        folder.git({"commit", "-qam", "Mend translations.md"});
        QVERIFY(lagsOf(folder.path()).startsWith("zh "));
    }

    void oneSidedChanges_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("lags");
        QTest::newRow("English leads") << english << "most"_ba << "least"_ba << chineseIsBehind;
        QTest::newRow("Chinese leads")
            << chinese << "最多"_ba << "至少"_ba
            << "en [It holds at most 512 records.] 它最多保存 512 条记录。 > 它至少保存 512 条记录。";
        QTest::newRow("English re-wrapped") << english << " at most "_ba << "\nat  most\n"_ba << "";
        QTest::newRow("Chinese re-wrapped") << chinese << "保存 512 条"_ba << "\n保存512条"_ba << "";
        QTest::newRow("line ends") << english << "\n"_ba << "\r\n"_ba << "";
        QTest::newRow("emphasis") << english << "at most"_ba << "**at most**"_ba << "";
        QTest::newRow("punctuation") << chinese << "保存 512 条"_ba << "保存 – “512” 条"_ba << "";
        QTest::newRow("spelling") << english << "Finally"_ba << "Finaly"_ba << "";
        QTest::newRow("a name that the other has") << chinese << "# 缓存"_ba << "# 缓存 cache"_ba << "";
        QTest::newRow("a name that the other keeps")
            << english << "close_all"_ba << "close_All"_ba
            << "zh [最后调用 close_all。] Finally call close_all. > Finally call close_All.";
        QTest::newRow("a sign")
            << english << "512"_ba << "-512"_ba
            << "zh [它最多保存 512 条记录。] It holds at most 512 records. > It holds at most -512 records.";
        QTest::newRow("added") << english << "## Closing"_ba << "```\nshow_size()\n```\n\n## Closing"_ba
                               << "zh []  > show_size()";
        QTest::newRow("removed") << english << "It holds at most 512 records.\n"_ba << ""_ba
                                 << "zh [它最多保存 512 条记录。] It holds at most 512 records. > ";
    }
    void oneSidedChanges() {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Folder folder(guide);
        folder.commitAll();
        QCOMPARE(lagsOf(folder.path()), "");
        edit(folder, file, before, after);
        QTEST(lagsOf(folder.path()), "lags");
        folder.commitAll();
        QTEST(lagsOf(folder.path()), "lags");
    }

    void onlyTheCounterpartCatchesUp() {
        const Folder folder(guide);
        folder.commitAll();
        commit(folder, english, "most", "least");
        commit(folder, chinese, "# 缓存", "# 禁用缓存");
        QCOMPARE(lagsOf(folder.path()), "en [The cache] 缓存 > 禁用缓存\n" + chineseIsBehind);
        commit(folder, chinese, "最多", "至少");
        commit(folder, english, "The cache", "Using the cache");
        QCOMPARE(lagsOf(folder.path()), "");
    }

    void aChangeToBothOrOneTakenBackLeavesNothingBehind() {
        const Folder folder(guide);
        folder.commitAll();
        edit(folder, chinese, "最多", "至少");
        commit(folder, english, "most", "least");
        commit(folder, english, "Finally", "First");
        commit(folder, english, "First", "Finally");
        QCOMPARE(lagsOf(folder.path()), "");
    }

    void aCorrectionDoesNotHideTheNextChange() {
        const Folder folder(guide);
        folder.commitAll();
        commit(folder, chinese, "512 条", "“512” 条");
        commit(folder, english, "most", "least");
        QVERIFY(lagsOf(folder.path()).endsWith("> It holds at least 512 records."));
    }

    void afterAnApprovalEveryWordCountsButNotItsSpelling() {
        const Folder folder(guide);
        QVERIFY(record(folder, ReviewAction::Approve));
        edit(folder, english, "records", "recrods");
        QCOMPARE(lagsOf(folder.path()), "");
        edit(folder, english, "recrods", "entries");
        QVERIFY(lagsOf(folder.path()).endsWith("> It holds at most 512 entries."));
    }

    void translatingACopyDoesNotPutTheOriginalBehind() {
        const Folder folder(guide);
        const QByteArray translation = folder.read(chinese);
        folder.write(chinese, folder.read(english));
        folder.commitAll();
        folder.write(chinese, translation);
        folder.commitAll();
        QCOMPARE(lagsOf(folder.path()), "");
        commit(folder, english, "most", "least");
        QCOMPARE(lagsOf(folder.path()), chineseIsBehind);
    }

    void historyIsFollowedThroughARename() {
        const Folder folder(guide);
        folder.commitAll();
        commit(folder, english, "most", "least");
        folder.git({"mv", chinese, "b_cn.md"});
        folder.git({"mv", english, "b_en.md"});
        folder.commitAll();
        QCOMPARE(lagsOf(folder.path(), "b_cn.md"), chineseIsBehind);
    }

    void anEntryFollowsItsDocstringAndNotTheCode() {
        const Folder folder(api);
        folder.commitAll();
        commit(folder, "pkg/__init__.py", "max(x, 0)", "max(0, x)");
        QCOMPARE(lagsOf(folder.path(), "docs/pkg.clip.rst"), "");
        commit(folder, "pkg/__init__.py", "Limit a", "Round a");
        QCOMPARE(lagsOf(folder.path(), "docs/pkg.clip.rst"),
                 "zh [限制数值。] Limit a value. > Round a value.");
    }

    void aRecordedBaselineReplacesEarlierHistory() {
        for (const ReviewAction action : {ReviewAction::Approve, ReviewAction::MarkInStep}) {
            const Folder folder(guide);
            folder.commitAll();
            commit(folder, english, "Finally", "Never");
            QVERIFY(lagsOf(folder.path()).contains("Never"));
            QVERIFY(record(folder, action));
            QCOMPARE(lagsOf(folder.path()), "");
            edit(folder, english, "most", "least");
            QCOMPARE(lagsOf(folder.path()), chineseIsBehind);
        }
    }

    void withoutGitOnlyABaselineTells() {
        const Folder folder(guide);
        QCOMPARE(lagsOf(folder.path()), "unknown");
        QVERIFY(record(folder, ReviewAction::MarkInStep));
        edit(folder, english, "most", "least");
        QCOMPARE(lagsOf(folder.path()), chineseIsBehind);
    }

    void aShallowCloneIsUnknown() {
        const Folder folder(guide);
        folder.commitAll();
        commit(folder, english, "most", "least");
        const Folder other;
        other.git({"clone", "-q", "--no-local", "--depth", "1", folder.path(), "shallow"});
        other.git({"clone", "-q", folder.path(), "whole"});
        QCOMPARE(lagsOf(other.path("shallow")), "unknown");
        QCOMPARE(lagsOf(other.path("whole")), chineseIsBehind);
    }
};

DIGLOT_SUITE(StalenessTest)
#include "staleness_test.moc"
