#include "publish/export.h"
#include "review/review.h"
#include "support/folder.h"
#include "support/markdown_site.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

QStringList filesIn(const Folder& site, const QString& pattern) {
    QStringList files;
    using Flag = QDirListing::IteratorFlag;
    for (const auto& entry :
         QDirListing(site.path(), {pattern}, Flag::Recursive | Flag::FilesOnly | Flag::IncludeHidden))
        files.append(QDir(site.path()).relativeFilePath(entry.filePath()));
    files.sort();
    return files;
}

QStringList brokenLinksIn(const Folder& site) {
    static const QRegularExpression link("(?:href=\"|src=\"|url[(])([^\"#)]+)");
    QStringList broken;
    for (const QString& file : filesIn(site, "*.html") + filesIn(site, "*.css")) {
        for (const auto& match : link.globalMatch(QString::fromUtf8(site.read(file)))) {
            if (QUrl(match.captured(1)).isRelative() &&
                !QFileInfo::exists(
                    QUrl::fromLocalFile(site.path(file)).resolved(QUrl(match.captured(1))).toLocalFile()))
                broken.append(file + " → " + match.captured(1));
        }
    }
    return broken;
}

} // namespace

class PublishTest : public QObject {
    Q_OBJECT
private slots:
    void aMarkdownSiteKeepsItsNavigationAndFiles() {
        const Folder folder(
            test::markdownSite +
            u"//- docs/index.zh.md\n# 首页\n\n[甲](/zh/use/start/#xianzhi) [乙](use/more.md) [丙](/table.csv)\n"_s);
        const Folder site;
        const auto report = exportProject(Project::open(folder.path()).scanned(), {site.path(), true});
        QCOMPARE(report->notes.size(), 0);
        QCOMPARE(brokenLinksIn(site), QStringList());
        const QByteArray home = site.read("zh/docs/index.zh.html");
        QVERIFY(home.contains("<span>使用</span>") && home.contains("start.zh.html#xianzhi"));
        QVERIFY(home.contains("en/docs/use/more.html") && site.has("_files/docs/table.csv"));
        QVERIFY(site.read("zh/docs/use/start.zh.html").contains(">起步</a>"));
        QVERIFY(site.read("en/docs/use/start.html").contains("<span>Use</span><ul>"));
    }

    void onlyApprovedPagesAreExported() {
        const Folder folder(test::apiProject);
        const Folder site;
        const Project project = Project::open(folder.path()).scanned();
        QVERIFY(recordReview(project, *project.pages.of("docs/guide_cn.md"), {ReviewAction::Approve, "R"}));
        const auto report = exportProject(project, {site.path()});
        QCOMPARE(filesIn(site, "*.html"),
                 (QStringList{"_index/en/pages.html", "_index/zh/pages.html", "en/docs/guide_en.html",
                              "index.html", "zh/docs/guide_cn.html"}));
        QCOMPARE(brokenLinksIn(site), QStringList());
        QCOMPARE(site.read("_files/docs/a.svg"), folder.read("docs/a.svg"));
        QVERIFY(site.read("zh/docs/guide_cn.html").contains("href=\"../../en/docs/guide_en.html\""));
        QVERIFY(site.read("zh/docs/guide_cn.html").contains("<span>量子门</span>"));
        QCOMPARE(report->leftOut.size(), 4);
        QCOMPARE(report->leftOut.first().message(), "docs/api/pkg.Gate.rst: It is not approved (draft).");
        QVERIFY(report->notes.value(0).cause.endsWith("docs/api/pkg.Gate.rst"));

        QVERIFY(recordReview(project, *project.pages.of("docs/guide_cn.md"), {ReviewAction::Reset, "R"}));
        QVERIFY(exportProject(project, {site.path()}));
        QCOMPARE(filesIn(site, "*.html") + filesIn(site, "*.svg"), QStringList{"index.html"});
    }

    void englishIsMadeFromDocstrings() {
        const Folder folder(test::apiProject);
        folder.write("docs/a #1?%.md", "# `<script>`");
        folder.write("docs/a #1?%.rst", "Same name");
        const Folder site;
        QCOMPARE(exportProject(Project::open(folder.path()).scanned(), {site.path(), true})->pageCount, 6);
        QCOMPARE(filesIn(site, "*.html").size(), 14);
        QCOMPARE(brokenLinksIn(site), QStringList());
        QVERIFY(site.read("en/docs/api/pkg.Gate.html").contains("Place the gate."));
        QVERIFY(site.read("_index/en/pages.html").contains("&lt;script&gt;"));
    }

    void aLinkWithinAPageLeadsSomewhereOrIsText() {
        const Folder folder("//- a.md\n# Set Up\n\n[One](#Set-Up), [two](#gone).");
        const Folder site;
        const auto report = exportProject(Project::open(folder.path()).scanned(), {site.path(), true});
        QVERIFY(site.read("en/a.html").contains("href=\"#set-up\">One"));
        QVERIFY(!site.read("en/a.html").contains("#gone"));
        QVERIFY(report->notes.value(0).cause.endsWith("#gone"));
    }

    void aFolderWithOtherFilesIsRefused() {
        const Folder folder(test::apiProject);
        const Project project = Project::open(folder.path()).scanned();
        const Folder foreign("//- index.html\nmine");
        QVERIFY(exportProject(project, {foreign.path()}).failure().cause.contains("index.html"));
        QCOMPARE(QDir(foreign.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"index.html"});
        const Folder site;
        QVERIFY(exportProject(project, {site.path(), true}));
        site.write("zh/.notes", "mine");
        QVERIFY(!exportProject(project, {site.path()}));
        QCOMPARE(site.read("zh/.notes"), "mine");
    }

    void aCancelledExportLeavesThePreviousOne() {
        const Folder folder(test::apiProject);
        const Folder site;
        const Project project = Project::open(folder.path()).scanned();
        QVERIFY(exportProject(project, {site.path()}));
        const QStringList before = filesIn(site, "*");
        QVERIFY(!exportProject(project, {site.path(), true}, [](Index done, Index) { return done < 3; }));
        QCOMPARE(filesIn(site, "*"), before);
    }
};

DIGLOT_SUITE(PublishTest)
#include "publish_test.moc"
