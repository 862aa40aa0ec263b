#include "support/folder.h"
#include "support/suite.h"
#include "workspace/page_changes.h"

#include <QTest>

using namespace diglot;

class PageChangesTest : public QObject {
    Q_OBJECT
private slots:
    void aDiffIsShownOnlyWhereLinesDiffer() {
        const test::Folder folder("//- a_cn.md\n//- a_en.md\n");
        folder.write("a_cn.md", "台灯。");
        folder.write("a_en.md", "A lamp.");
        folder.commitAll();
        folder.write("a_cn.md", "台灯。\n");
        folder.write("a_en.md", "A bulb.");
        const Project project = Project::open(folder.path()).scanned();
        const auto changes = PageChanges::sinceRevision(project, project.pages.all.first(), "HEAD");
        QVERIFY(changes);
        QCOMPARE(changes->source.chinese, "");
        QCOMPARE(changes->source.english,
                 "--- a/a_en.md\n+++ b/a_en.md\n@@ -1,1 +1,1 @@\n-A lamp.\n+A bulb.\n");
    }
};

DIGLOT_SUITE(PageChangesTest)
#include "page_changes_test.moc"
