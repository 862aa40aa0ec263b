#include "assist/copying/copied_page.h"
#include "assist/copying/counterpart_text.h"
#include "assist/new_page.h"
#include "assist/renaming/renaming.h"
#include "resolve/documents.h"
#include "support/folder.h"
#include "support/markdown_site.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

struct Manual {
    explicit Manual(const QString& pages)
        : folder(test::markdownSite + pages), project(Project::open(folder.path()).scanned()) {}

    // Gives the cause of a failure.
    QString make(const Result<WorkspaceEdit>& edit) const {
        const auto written = edit ? writeWorkspaceEdit(project.files, *edit) : edit.failure();
        return written ? QString() : written.failure().message();
    }

    const Folder folder;
    const Project project;
};

} // namespace

class SiteLinksTest : public QObject {
    Q_OBJECT
private slots:
    void linksAndNavigationFollowARenamedPage() {
        const QString links =
            "[start](use/start.md#start) [b](/use/start/#limits) [c](/zh/use/start) [d][e] `use/start.md`\n"
            "<a href=\"use/start/\">start</a>\n\n[e]: ./use/start.md\n";
        const Manual site("//- docs/index.md\n" + links);
        QCOMPARE(site.make(renamedPage(site.project, *site.project.pages.of("docs/use/start.md"), "go",
                                       {"开始", "Go on"})),
                 "");
        QCOMPARE(site.folder.read("docs/index.md"),
                 "[start](use/go.md#go-on) [b](/use/go/#limits) [c](/zh/use/go) [d][e] `use/start.md`\n"
                 "<a href=\"use/go/\">start</a>\n\n[e]: ./use/go.md\n");
        QVERIFY(site.folder.read("mkdocs.yml").contains("- Begin: use/go.md\n") &&
                site.folder.has("docs/use/go.zh.md"));
    }

    void aTitleInFrontMatterIsRenamedThere() {
        const Manual site("//- docs/faq.md\n---\ntitle: Questions\n---\n## Why\n");
        QCOMPARE(site.make(renamedPage(site.project, *site.project.pages.of("docs/faq.md"), "faq",
                                       {{}, "Help: answers"})),
                 "");
        QCOMPARE(site.folder.read("docs/faq.md"), "---\ntitle: \"Help: answers\"\n---\n## Why\n");
    }

    void aNewPageIsListedOnce() {
        const Manual site("");
        QCOMPARE(site.make(newPageBeside(site.project, *site.project.pages.of("docs/use/start.md"),
                                         {{}, "tips", {"技巧", "Tips"}})),
                 "");
        QCOMPARE(site.folder.read("mkdocs.yml").count("      - use/tips.md\n"), 1);
        QVERIFY(site.folder.has("docs/use/tips.md") && site.folder.has("docs/use/tips.zh.md"));
    }

    void aCopiedPageLinksInItsOwnLanguage() {
        const Manual site(
            "//- docs/index.md\n# Home\n\n[a](/use/start/#limits) [b](use/start.md#options) [c](/use/more/) [d](#home)\n");
        const QString path =
            site.project.sites.of("docs/index.md").counterpartOf("docs/index.md", Language::Chinese);
        QCOMPARE(site.make(copiedPage(site.project, *site.project.pages.of("docs/index.md"), path)), "");
        QCOMPARE(
            site.folder.read("docs/index.zh.md"),
            "# Home\n\n[a](/zh/use/start/#xianzhi) [b](use/start.md#xuanxiang) [c](/use/more/) [d](#home)\n");
    }

    void aCopiedBlockStaysOutOfFrontMatter() {
        const Manual site(
            "//- docs/index.md\n---\ntitle: Home\n---\nSee [this](/use/start/).\n//- docs/index.zh.md\n---\ntitle: 首页\nid: a\n---\n");
        python::Library library = site.project.library();
        const PageReading page =
            PageReading::of(site.project, library, *site.project.pages.of("docs/index.md"));
        const QList<AlignedPart> parts = alignPage(site.project, page);
        QVERIFY(parts[0].linkOf(Language::English, 0));
        const auto changes = insertedCounterpart(site.project, page, {parts.data(), Language::English, 1});
        QCOMPARE(site.make(changes ? workspaceEditOf(site.project, *changes) : changes.failure()), "");
        const QByteArray text = site.folder.read("docs/index.zh.md");
        QVERIFY2(text.startsWith("---\ntitle: 首页\nid: a\n---\n\n") &&
                     text.endsWith("See [this](/zh/use/start/).\n"),
                 text.constData());
    }
};

DIGLOT_SUITE(SiteLinksTest)
#include "site_links_test.moc"
