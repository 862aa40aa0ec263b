#include "checks/ignoring.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

class IgnoringTest : public QObject {
    Q_OBJECT
private slots:
    void aRuleIsTurnedOffWhereverTheTableIs_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("no table") << "version = 1" << "version = 1\n\n[rules]\nimage = \"off\"\n";
        QTest::newRow("a table") << "[rules] # ours\nterm = 'info'\n[review]\n"
                                 << "[rules] # ours\nimage = \"off\"\nterm = 'info'\n[review]\n";
        QTest::newRow("a level") << "[rules]\nimage = 'error' # loud\n"
                                 << "[rules]\nimage = \"off\" # loud\n";
        QTest::newRow("an inline table") << "rules = { term = 'info' }\n" << "refused";
    }
    void aRuleIsTurnedOffWhereverTheTableIs() {
        QFETCH(const QString, before);
        const test::Folder folder;
        folder.write("diglot.toml", before.toUtf8());
        const auto edit = ignoredInProject(ProjectFiles(folder.path()), "image");
        QTEST(edit ? *edit->first().after : QString("refused"), "after");
    }

    void aCommentIsNeverPutIntoCode() {
        const test::Folder folder("//- a.rst\nRun::\n\n   lamp\n//- b.md\n```\nopen\n");
        const Project project = Project::open(folder.path()).scanned();
        const auto ignore = [&project](const QString& path) {
            return ignoredInFiles(project, {{{"image", {}, path}}});
        };
        QVERIFY(ignore("a.rst")->first().after->endsWith("   lamp\n\n.. diglot: ignore-file image\n"));
        QVERIFY(!ignore("b.md"));
    }
};

DIGLOT_SUITE(IgnoringTest)
#include "ignoring_test.moc"
