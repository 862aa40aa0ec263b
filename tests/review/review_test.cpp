#include "review/review.h"
#include "support/folder.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const QString gate = "docs/api/pkg.Gate.rst";
const QString guide = "docs/guide_cn.md";

PageStatus statusOf(const Folder& folder, const QString& address) {
    const Project project = Project::open(folder.path()).scanned();
    return PageStatus::of(project, *project.pages.of(address));
}

QString stateOf(const Folder& folder, const QString& address) {
    const PageStatus status = statusOf(folder, address);
    return reviewKey(status.review) + ' ' + translationKey(status.translation);
}

bool act(const Folder& folder, const QString& address, ReviewAction action,
         const QString& name = "审核者 \"A\"") {
    const Project project = Project::open(folder.path()).scanned();
    return bool(recordReview(project, *project.pages.of(address), {action, name}));
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT
private slots:
    void actionsMoveThePageThroughItsStates() {
        const Folder folder(test::apiProject);
        QCOMPARE(stateOf(folder, guide), "draft unknown");
        const std::pair<ReviewAction, const char*> steps[] = {
            {ReviewAction::Submit, "in-review unknown"},
            {ReviewAction::RequestChanges, "changes-requested unknown"},
            {ReviewAction::Approve, "approved current"},
            {ReviewAction::Reset, "draft current"}};
        for (const auto& [action, state] : steps) {
            QVERIFY(act(folder, "docs/guide_en.md", action));
            QCOMPARE(stateOf(folder, guide), state);
        }
        const ReviewEvent approval = statusOf(folder, guide).log.events[2];
        QCOMPARE(approval.by, "审核者 \"A\"");
        QVERIFY(approval.at.secsTo(QDateTime::currentDateTime()) < 600);
    }

    void anApprovalIsBoundToWhatTheReaderSees_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("state");
        QTest::newRow("Chinese") << guide << guide << "公式"_ba << "式"_ba << "outdated stale";
        QTest::newRow("English") << guide << "docs/guide_en.md" << "A "_ba << "One "_ba << "outdated stale";
        QTest::newRow("image") << guide << "docs/a.svg" << "20"_ba << "30"_ba << "outdated current";
        QTest::newRow("a method's docstring")
            << gate << "pkg/core.py" << "Place"_ba << "Put"_ba << "outdated stale";
        QTest::newRow("signature") << gate << "pkg/core.py" << "qubit)"_ba << "bit)"_ba << "outdated current";
        QTest::newRow("code") << gate << "pkg/core.py" << "= name"_ba << "= str(name)"_ba
                              << "approved current";
        QTest::newRow("another docstring")
            << gate << "pkg/core.py" << "Limit"_ba << "Bound"_ba << "approved current";
        QTest::newRow("line ends") << gate << gate << "\n"_ba << "\r\n"_ba << "approved current";
    }
    void anApprovalIsBoundToWhatTheReaderSees() {
        QFETCH(QString, page);
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Folder folder(test::apiProject);
        QVERIFY(act(folder, page, ReviewAction::Approve));
        const QByteArray approved = folder.read(file);
        QVERIFY(approved.contains(before));
        folder.write(file, QByteArray(approved).replace(before, after));
        QTEST(stateOf(folder, page), "state");
        folder.write(file, approved);
        QCOMPARE(stateOf(folder, page), "approved current");
    }

    void aLanguageAddedLaterWasNotApproved() {
        const Folder folder("//- a_en.md\nText.");
        QVERIFY(act(folder, "a_en.md", ReviewAction::Approve));
        QCOMPARE(stateOf(folder, "a_en.md"), "approved missing");
        folder.write("a_cn.md", "Text.");
        QCOMPARE(stateOf(folder, "a_en.md"), "outdated untranslated");
    }

    void aBrokenFileIsNamedKeptAndNeverCountsAsApproval() {
        const Folder folder(test::apiProject);
        const QString broken = ".diglot/reviews/docs/guide_cn.md.review/0002-reset-0.toml";
        QVERIFY(act(folder, guide, ReviewAction::Approve));
        folder.write(broken, "version = 1\n<<<<<<< HEAD\n");
        QVERIFY(statusOf(folder, guide).log.failures.value(0).message().startsWith(broken + ":2: "));
        QCOMPARE(statusOf(folder, guide).review, ReviewState::Draft);
        QVERIFY(act(folder, guide, ReviewAction::Approve));
        QCOMPARE(statusOf(folder, guide).review, ReviewState::Approved);
        QCOMPARE(folder.read(broken), "version = 1\n<<<<<<< HEAD\n");
    }

    void formatVersionOneStaysReadable() {
        const Folder folder("//- a_en.md\nabc");
        folder.write(".diglot/reviews/a_en.md.review/0001-approve-0.toml",
                     "version = 1\naction = \"approve\"\nby = \"R\"\nat = \"2026-01-02T03:04:05Z\"\n\n[en]\n"
                     "\"page\" = \"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad\"\n");
        QCOMPARE(statusOf(folder, "a_en.md").review, ReviewState::Approved);
    }

    void reviewsOnTwoBranchesMerge() {
        const Folder folder(test::apiProject);
        folder.commitAll();
        folder.git({"branch", "other"});
        QVERIFY(act(folder, guide, ReviewAction::Approve, "First"));
        folder.commitAll();
        folder.git({"checkout", "-q", "other"});
        QVERIFY(act(folder, guide, ReviewAction::Approve, "Second"));
        folder.commitAll();
        folder.git({"merge", "-q", "--no-edit", "-"});
        QCOMPARE(statusOf(folder, guide).log.events.size(), 2);
        QCOMPARE(statusOf(folder, guide).review, ReviewState::Approved);
    }
};

DIGLOT_SUITE(ReviewTest)
#include "review_test.moc"
