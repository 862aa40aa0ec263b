#include "project/workspace_edit.h"
#include "publish/export.h"
#include "review/review.h"
#include "support/folder.h"
#include "support/mishaps.h"
#include "support/process.h"
#include "support/suite.h"

#include <QTest>

#include <unistd.h>

using namespace diglot;
using test::Folder;

namespace {

const char* const project = "//- diglot.toml\n//- docs/guide_cn.md\n# 指南\n\n先安装,再运行。\n";
const QString page = "docs/guide_cn.md";

QMap<QString, QByteArray> contentOf(const Folder& folder) {
    QMap<QString, QByteArray> files;
    using Flag = QDirListing::IteratorFlag;
    for (const auto& entry :
         QDirListing(folder.path(), Flag::Recursive | Flag::FilesOnly | Flag::IncludeHidden)) {
        const QString name = QDir(folder.path()).relativeFilePath(entry.filePath());
        files.insert(name, folder.read(name));
    }
    return files;
}

} // namespace

class FailedWritesTest : public QObject {
    Q_OBJECT
private slots:
    void aFullDiskIsNamedAndChangesNothing_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("fix") << "check @ --fix";
        QTest::newRow("baseline") << "check @ --write-baseline";
        QTest::newRow("review") << "review request-changes @docs/guide_cn.md --as R";
        QTest::newRow("site") << "export @ --all --out @.site";
        QTest::newRow("sources") << "export @ --all --to source --out @.site";
        QTest::newRow("book") << "export @ --all --to pdf --out @.site";
    }
    void aFullDiskIsNamedAndChangesNothing() {
        QFETCH(QString, command);
        const Folder folder(project);
        QCOMPARE(test::cli({"review", "submit", folder.path(page), "--as", "R"}).status, 0);
        QCOMPARE(test::cli({"export", folder.path(), "--all", "--out", folder.path(".site")}).status, 0);
        const auto before = contentOf(folder);
        const auto outcome =
            test::limitedCli({"--fsize=16"}, command.split(' ').replaceInStrings("@", folder.path() + '/'));
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains("The file cannot be written: "), qPrintable(outcome.errors));
        QCOMPARE(contentOf(folder), before);
    }

    void aReadOnlyFileIsNotFixed() {
        const Folder folder(project);
        const auto before = contentOf(folder);
        QVERIFY(QFile::setPermissions(folder.path(page), QFile::ReadOwner));
        const auto outcome = test::cli({"check", folder.path(), "--fix"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(page + ": The file is read-only."), qPrintable(outcome.errors));
        QCOMPARE(contentOf(folder), before);
    }

    void aReadOnlyFolderTakesNoReviewOrExport() {
        const Folder folder(project);
        QVERIFY(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        const auto before = contentOf(folder);
        // Without its capabilities, root is refused as anybody would be.
        const QStringList unprivileged = QStringList(geteuid() == 0 ? 1 : 0, "--bounding-set=-all")
                                         << QCoreApplication::applicationDirPath() + "/diglot-cli";
        const auto review = test::run(
            "setpriv", unprivileged + QStringList{"review", "submit", folder.path(page), "--as", "R"});
        const auto site = test::run("setpriv", unprivileged + QStringList{"export", folder.path(), "--all",
                                                                          "--out", folder.path("site")});
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        for (const test::Outcome& outcome : {review, site}) {
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.contains("cannot be written: Permission denied"),
                     qPrintable(outcome.errors));
        }
        QCOMPARE(contentOf(folder), before);
    }

    void aFixSaysThatItsFolderWentAway() {
        const Folder folder(project);
        const FileChange change{page, QString::fromUtf8(folder.read(page)), "Fixed."};
        const test::VanishingFolder vanishing(folder.path(page));
        const auto written = writeWorkspaceEdit(ProjectFiles(folder.path()), {change});
        QVERIFY(!written);
        QCOMPARE(written.failure().message(),
                 page + ": The file cannot be written: Its folder was removed meanwhile.");
    }

    void aReviewSaysThatItsFolderWentAwayAndCanBeRepeated() {
        const Folder folder(project);
        const Project opened = Project::open(folder.path()).scanned();
        const auto submit = [&] {
            return recordReview(opened, *opened.pages.of(page), {ReviewAction::Submit, "R"});
        };
        const QString records = folder.path(reviewFolder + '/' + page + ".review");
        QVERIFY(QDir().mkpath(records));
        const test::VanishingFolder vanishing(records + "/none");
        const auto recorded = submit();
        QVERIFY(!recorded);
        QVERIFY(recorded.failure().cause.endsWith("Its folder was removed meanwhile."));
        QVERIFY(submit());
        QCOMPARE(PageStatus::of(opened, *opened.pages.of(page)).review, ReviewState::InReview);
    }

    void anExportWhoseFolderGoesAwayIsNoSuccess() {
        const Folder folder(project);
        const Project opened = Project::open(folder.path()).scanned();
        const ExportOptions options{folder.path(".site"), true};
        const auto report = exportProject(
            opened, options, [&](Index, Index) { return QDir(options.folder).removeRecursively(); });
        QVERIFY(!report);
        QCOMPARE(report.failure().cause, "The folder was removed during the export. Export again.");
        QVERIFY(!folder.has(".site"));
        QVERIFY(exportProject(opened, options));
    }
};

DIGLOT_SUITE(FailedWritesTest)
#include "failed_writes_test.moc"
