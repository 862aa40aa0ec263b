#include "project/sites/page_order.h"
#include "project/sites/site_navigation.h"
#include "resolve/project_links.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

#include <random>

using namespace diglot;
using test::Folder;

namespace {

QString pagesNamed(const QString& names) {
    QString files;
    for (const QString& name : names.split(u' '))
        files += "//- " + name + "\n# Title\n";
    return files;
}

const QString languages =
    "      languages:\n        - locale: en\n          default: true\n"
    "        - locale: fr\n        - locale: zh\n          nav_translations: {Use: 使用}\n";
const QString nav =
    "nav:\n  - index.md\n  - Use:\n      - Start: 'use/start.md'  # first\n      - use/more.md\n";
const QString suffixes =
    "//- mkdocs.yml\nsite_url: https://example.org/tool/\n" + nav +
    "plugins:\n  - redirects:\n      redirect_maps: {old.md: use/start.md}\n  - i18n:\n" + languages +
    pagesNamed(
        "README.md docs/index.md docs/index.zh.md docs/index.fr.md docs/use/start.md docs/use/start.zh.md "
        "docs/use/more.md docs/use/plot.png docs/use/plot.zh.png");
const QString folders = "//- mkdocs.yml\n" + nav + "plugins:\n  i18n:\n      docs_structure: folder\n" +
                        languages +
                        pagesNamed("docs/en/index.md docs/zh/README.md docs/fr/index.md docs/en/use/start.md "
                                   "docs/zh/use/start.md docs/en/use/more.md docs/img/plot.png");
const QString separate =
    "//- docs/en/mkdocs.yml\n" + nav + "//- docs/zh/mkdocs.yml\nINHERIT: ../en/mkdocs.yml\n" +
    pagesNamed("docs/en/docs/index.md docs/zh/docs/index.md docs/tr/docs/index.md docs/en/docs/use/start.md "
               "docs/zh/docs/use/start.md docs/en/docs/use/more.md docs/en/docs/img/plot.png");

Project projectOf(const Folder& folder) {
    return Project::open(folder.path()).scanned();
}

QString outlineOf(const QList<NavigationItem>& items) {
    QStringList parts;
    for (const NavigationItem& item : items)
        parts.append(item.title + fileNameOf(item.page) +
                     (item.items.isEmpty() ? "" : u'(' + outlineOf(item.items) + u')'));
    return parts.join(u' ');
}

} // namespace

class MkDocsSiteTest : public QObject {
    Q_OBJECT
private slots:
    void pairs_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("pairs");
        QTest::newRow("suffixes")
            << suffixes
            << "|README.md docs/index.zh.md|docs/index.md |docs/use/more.md docs/use/start.zh.md|docs/use/start.md";
        QTest::newRow("folders")
            << folders
            << "|docs/en/use/more.md docs/zh/README.md|docs/en/index.md docs/zh/use/start.md|docs/en/use/start.md";
        QTest::newRow("separate")
            << separate
            << "|docs/en/docs/use/more.md docs/zh/docs/index.md|docs/en/docs/index.md docs/zh/docs/use/start.md|docs/en/docs/use/start.md";
        QTest::newRow("older options, Chinese first")
            << "//- mkdocs.yaml\nplugins:\n  - i18n:\n      default_language: zh\n      languages: {en: English}\n" +
                   pagesNamed("docs/指南.md docs/指南.en.md")
            << "docs/指南.md|docs/指南.en.md";
        QTest::newRow("a file for each language")
            << "//- mkdocs.yml\ndocs_dir: manual\n//- mkdocs.zh.yml\nINHERIT: mkdocs.yml\ndocs_dir: shouce\n" +
                   pagesNamed("manual/a.md shouce/a.md")
            << "shouce/a.md|manual/a.md";
        QTest::newRow("by names, without what is excluded")
            << "//- mkdocs.yml\nexclude_docs: |\n  parts/  # included\n  _*.md\n  !_kept.md\n" +
                   pagesNamed("docs/en/a.md docs/zh/a.md docs/parts/x.md docs/_y.md docs/_kept.md")
            << "|docs/_kept.md docs/zh/a.md|docs/en/a.md";
    }
    void pairs() {
        QFETCH(QString, files);
        const Folder folder(files);
        const Project project = projectOf(folder);
        QStringList found;
        for (const Page& page : project.pages.all)
            found.append(page.files.chinese + u'|' + page.files.english);
        QTEST(found.join(u' '), "pairs");
        QCOMPARE(project.failures.size(), 0);
    }

    void links_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("reached");
        const auto rows = [](const QString& files, const QString& page, const QList<QStringList>& links) {
            for (const QStringList& link : links)
                QTest::addRow("%s to %s", qPrintable(page), qPrintable(link[0]))
                    << files << page << link[0] << link.value(1);
        };
        rows(suffixes, "docs/use/start.zh.md",
             {{"../index.md", "docs/index.zh.md"},
              {"more.md", "docs/use/more.md"},
              {"plot.png", "docs/use/plot.zh.png"},
              {"../more/", "docs/use/more.md"},
              {"../..", "docs/index.zh.md"},
              {"/tool/use/start/", "docs/use/start.md"},
              {"/tool/zh/use/start", "docs/use/start.zh.md"},
              {"/tool/zh/old/", "docs/use/start.zh.md"},
              {"more/"},
              {"../"},
              {"/tool/use/start.md"},
              {"/tool/use/start.zh/"},
              {"../../README.md"}});
        rows(folders, "docs/zh/use/start.md",
             {{"more.md", "docs/en/use/more.md"},
              {"../../img/plot.png", "docs/img/plot.png"},
              {"../img/plot.png", "docs/img/plot.png"},
              {"/use/start/", "docs/en/use/start.md"},
              {"/zh/", "docs/zh/README.md"},
              {"/zh/use/"}});
        rows(separate, "docs/zh/docs/use/start.md",
             {{"more.md", "docs/en/docs/use/more.md"},
              {"/img/plot.png", "docs/en/docs/img/plot.png"},
              {"../img/plot.png", "docs/en/docs/img/plot.png"},
              {"/zh/use/start/", "docs/zh/docs/use/start.md"},
              {"gone.md"}});
        rows("//- mkdocs.yml\nuse_directory_urls: false\n" + pagesNamed("docs/a.md docs/b.md"), "docs/a.md",
             {{"b.html", "docs/b.md"}, {"../b/x.html"}});
    }
    void links() {
        QFETCH(QString, files);
        QFETCH(QString, page);
        QFETCH(QString, url);
        const Folder folder(files);
        const Project project = projectOf(folder);
        const QString path = Destination::of(project, url, page).path;
        QVERIFY(!path.isEmpty() && !project.sites.of(page).mayGenerate(path));
        QTEST(project.files.isFile(path) ? path : QString(), "reached");
    }

    void htmlIsNotRewritten() {
        const Folder folder(suffixes);
        const Project project = projectOf(folder);
        const auto shown = [&](const QString& url) {
            return project.files.isFile(
                Destination::of(project, url, "docs/use/start.md", Destination::AuthoredImage).path);
        };
        QVERIFY(shown("../plot.png") && !shown("plot.png"));
    }

    void aLinkThatIsMadeArrives() {
        for (const QString& files : {suffixes, folders, separate}) {
            const Folder folder(files);
            const Project project = projectOf(folder);
            for (const Page& from : project.pages.all) {
                for (const Page& to : project.pages.all) {
                    const QString& page = from.files.chinese;
                    const Site& site = project.sites.of(page);
                    for (const char* manner : {"x.md", "../x/", "/tool/zh/x/"}) {
                        if (!page.isEmpty() && to.key() != u"README.md")
                            QCOMPARE(
                                site.linkedFile(project, site.linkTo(project, to.key(), page, manner), page),
                                to.key());
                    }
                }
            }
        }
    }

    void extensionsComeWithTheirOptions() {
        qputenv("DIGLOT_TEST_DOCS", "wrong");
        const Folder folder(R"(//- site/base.yml
markdown_extensions:
  markdown.extensions.extra: {}
  toc:
    permalink: true
//- site/mkdocs.yml
INHERIT: base.yml
docs_dir: first
docs_dir: !ENV [DIGLOT_TEST_DOCS, pages]
markdown_extensions:
  toc:
    slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}
  pymdownx.snippets:
    base_path: [!relative $config_dir/parts]
plugins:
  - macros: {enabled: !ENV [CI, false]}
  - mkdocstrings: {handlers: {python: {paths: [../src]}}}
)" + pagesNamed("site/pages/index.md src/x.txt"));
        const Project project = projectOf(folder);
        const Site& site = project.sites.of("site/pages/index.md");
        const QVariantMap& extensions = site.markup.extensions;
        QCOMPARE(site.markup.flavour, Flavour::PythonMarkdown);
        QVERIFY(extensions.contains("footnotes") && extensions.contains("tables") &&
                !extensions.contains("plugin:macros"));
        QCOMPARE(extensions["toc"].toMap()["permalink"].toString(), "true");
        QCOMPARE(extensions["toc"].toMap()["slugify"].toString(),
                 "!!python/object/apply:pymdownx.slugs.slugify");
        QCOMPARE(extensions["pymdownx.snippets"].toMap()["base_path"].toStringList(),
                 QStringList{"site/parts"});
        QCOMPARE(site.sourceRoots, QStringList{"src"});
        QCOMPARE(site.configurationFiles, (QStringList{"site/mkdocs.yml", "site/base.yml"}));
    }

    void aBrokenConfigurationLeavesPlainPages_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << "nav: a: b" << "not valid YAML";
        QTest::newRow("circle") << "INHERIT: mkdocs.yml" << "itself";
        QTest::newRow("missing") << "INHERIT: ../outside.yml" << "not in the project";
        QTest::newRow("type") << "docs_dir: [a]" << "must be a path";
    }
    void aBrokenConfigurationLeavesPlainPages() {
        QFETCH(QString, yaml);
        QFETCH(QString, cause);
        const Folder folder("//- mkdocs.yml\nsite_name: 手册\n" + yaml + u'\n' +
                            pagesNamed("docs/a.md docs/a.zh.md"));
        const Project project = projectOf(folder);
        QCOMPARE(project.failures.size(), 1);
        QVERIFY(project.failures[0].message().startsWith("mkdocs.yml:2: ") &&
                project.failures[0].cause.contains(cause));
        QVERIFY(project.pages.of("docs/a.md")->hasBothLanguages() && !isOnMarkdownSite(project, "docs/a.md"));
    }

    void aDamagedConfigurationStillOpens() {
        std::mt19937 random(7); // NOLINT(cert-msc51-cpp,cert-msc32-c)
        const Folder folder(suffixes);
        const QByteArray whole = folder.read("mkdocs.yml");
        for (int round = 0; round < 60; ++round) {
            QByteArray damaged = whole;
            damaged.replace(Index(random() % whole.size()), Index(random() % 12),
                            QByteArray(1, "[]{}:-\n !&*"[random() % 11]));
            folder.write("mkdocs.yml", damaged);
            const Project project = projectOf(folder);
            QVERIFY2(project.pages.of("README.md"), damaged.constData());
            QVERIFY(pagesInSiteOrder(project).size() < 12);
            QVERIFY(navigationChangesFor(project, {{{}, "docs/new.md"}}).size() <= 1);
        }
    }

    void navigationIsTranslatedAndFallsBack() {
        const Folder folder(suffixes);
        const Project project = projectOf(folder);
        QCOMPARE(outlineOf(siteNavigation(project, Language::Chinese)),
                 "index.zh.md 使用(Startstart.zh.md more.md)");
        QCOMPARE(outlineOf(siteNavigation(project, Language::English)),
                 "index.md Use(Startstart.md more.md)");
    }

    void withoutNavTheFilesGiveTheOrder() {
        const Folder folder(
            "//- mkdocs.yml\nsite_name: x\n" +
            pagesNamed("docs/z.md docs/index.md docs/a.md docs/how-to/b.md docs/how-to/API/c.md"));
        QCOMPARE(outlineOf(siteNavigation(projectOf(folder), Language::English)),
                 "index.md a.md z.md How to(b.md API(c.md))");
    }

    void aPageOfOneLanguageStandsAmongItsNeighbours() {
        const Folder folder(
            "//- en/mkdocs.yml\nnav: [{Use: [a.md, b.md, c.md]}]\n//- zh/mkdocs.yml\nnav: [{使用: [a.md, c.md]}]\n" +
            pagesNamed("en/docs/a.md en/docs/b.md en/docs/c.md zh/docs/a.md zh/docs/c.md"));
        const Project project = projectOf(folder);
        QStringList rows;
        for (const auto& [page, parent, title] : pagesInSiteOrder(project))
            rows.append(QString::number(parent) +
                        (page < 0 ? title : listedPathOf(project, project.pages.all[page])));
        QCOMPARE(rows, (QStringList{"-1使用", "0docs/a", "0docs/b", "0docs/c"}));
    }

    void navChangesByTheFewestBytes() {
        const Folder folder(suffixes);
        const Project project = projectOf(folder);
        const QString text = *project.files.text("mkdocs.yml");
        const auto after = [&](const QList<std::pair<QString, QString>>& moves) {
            return withEdits(text, navigationChangesFor(project, moves).value("mkdocs.yml"));
        };
        QCOMPARE(
            after({{"docs/use/start.md", "docs/use/go.md"}, {"docs/use/start.zh.md", "docs/use/go.zh.md"}}),
            QString(text).replace("'use/start.md'", "'use/go.md'"));
        QCOMPARE(after({{{}, "docs/use/new.md"}, {{}, "docs/use/new.zh.md"}}),
                 QString(text).replace("- use/more.md\n", "- use/more.md\n      - use/new.md\n"));
        QCOMPARE(after({{{}, "docs/use/more.zh.md"}}), text);
    }
};

DIGLOT_SUITE(MkDocsSiteTest)
#include "mkdocs_site_test.moc"
