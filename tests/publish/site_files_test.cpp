#include "publish/export.h"
#include "review/review.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const QString manual = R"(
//- en/conf.py
project = 'Kettle'
html_logo = '../logo.svg'
//- zh/conf.py
project = '水壶'
//- logo.svg
<svg/>
//- en/index.rst
Welcome
=======

.. toctree::
   :caption: Use

   Filling <fill>
   descale
   boil
//- zh/index.rst
欢迎
====

.. toctree::
   :caption: 使用

   fill
   boil
//- en/fill.md
# Fill the kettle

Use cold water.
//- zh/fill.md
# 加水

请用冷水。
//- en/boil.md
# Boil

Press the switch.
//- zh/boil.md
# 烧水

按下开关。

Wait until it clicks.
//- en/descale.md
# Descale

Use vinegar.
//- tools/a/README.md
# Tool A
//- tools/b/README.md
# Tool B
)";

struct Exported {
    explicit Exported(const Folder& project)
        : report(exportProject(Project::open(project.path()).scanned(), {site.path(), true})) {}

    QString read(const QString& path) const { return QString::fromUtf8(site.read(path)); }
    /// The texts of the first element that opens so, up to the next end of a `nav` or of `main`.
    QString texts(const QString& path, const QString& opening) const {
        static const QRegularExpression end("</nav>|</main>"), tags("(\\s*<[^>]*>\\s*)+");
        const QString html = read(path);
        return html.mid(html.indexOf(opening)).section(end, 0, 0).split(tags, Qt::SkipEmptyParts).join('|');
    }

    const Folder site;
    const Result<ExportReport> report;
};

} // namespace

class SiteFilesTest : public QObject {
    Q_OBJECT
private slots:
    void theNavigationIsTheProjectsOwn() {
        const Exported out{Folder(manual)};
        QCOMPARE(out.texts("en/en/fill.html", "<nav class=\"pages\""),
                 "Welcome|Use|Filling|Descale|Boil|Other pages|All pages");
        QCOMPARE(out.texts("zh/zh/fill.html", "<nav class=\"pages\""),
                 "欢迎|使用|加水|Descale|烧水|其他页面|全部页面");
        QVERIFY(out.texts("_index/en/pages.html", "<main>").endsWith("Other pages|Tool A|Tool B"));
        QCOMPARE(out.texts("zh/zh/boil.html", "<nav class=\"trail\""), "水壶|使用|烧水");
        QVERIFY(out.read("en/en/fill.html").contains("<title>Fill the kettle · Kettle</title>"));
        QVERIFY(out.read("en/en/fill.html").contains("<img src=\"../../_files/logo.svg\"") &&
                out.site.has("_files/logo.svg"));
        QVERIFY(!out.site.has("sitemap.xml"));
    }

    void aMarkdownSitesPageIsTitledAsItsGeneratorWould() {
        const Exported out{
            Folder("//- mkdocs.yml\nsite_name: Box\nmarkdown_extensions: [pymdownx.emoji]\n"
                   "nav: [index.md, Rules: rules.md]\n"
                   "//- docs/index.md\n# :material-home: Start\n//- docs/rules.md\n### Structure\n")};
        QVERIFY(out.read("en/docs/index.html").contains("<title>Start · Box</title>"));
        QCOMPARE(out.read("en/docs/index.html").count("<h1"), 1);
        QVERIFY(out.read("en/docs/rules.html").contains("<h1>Rules</h1>"));
    }

    void settingsGiveTheTitleAccentAndAddress() {
        const Folder project(manual);
        project.write("diglot.toml", "[export]\ntitle = {zh = \"<壶>\"}\naccent = \"#ffff00\"\n"
                                     "address = \"https://example.org/a&b\"\nlogo = \"gone.png\"\n");
        const Exported out(project);
        const QString page = out.read("zh/zh/fill.html");
        QVERIFY(page.contains("<title>加水 · &lt;壶&gt;</title>"));
        QVERIFY(page.contains("<meta name=\"description\" content=\"请用冷水。\">"));
        QVERIFY(page.contains("hreflang=\"en\" href=\"https://example.org/a&amp;b/en/en/fill.html\""));
        QCOMPARE(out.read("sitemap.xml").count("<loc>https://example.org/a&amp;b/"), 9);
        // Yellow can be read on dark paper, and is darkened for white.
        QVERIFY(out.read("_static/site.css").contains("[data-theme=light] { --accent: #666600; }"));
        QVERIFY(out.read("_static/site.css").contains("[data-theme=dark] { --accent: #ffff00; }"));
        QVERIFY(out.report->notes.value(0).cause.contains("gone.png"));
    }

    void aWrongSettingIsRefused() {
        for (const QByteArray setting : {"accent = \"red; }\"", "address = \"javascript:a\"",
                                         "title = {fr = \"a\"}", "logo = 1", "colour = \"#000000\""}) {
            const Folder project("//- a.md\n# A");
            project.write("diglot.toml", "[export]\n" + setting);
            const Exported out(project);
            QVERIFY2(!out.report && out.report.failure().cause.contains(setting.split(' ').first()), setting);
        }
    }

    void aPageSaysWhatItsTranslationLacks() {
        const Folder folder(manual);
        const Project project = Project::open(folder.path()).scanned();
        QVERIFY(recordReview(project, *project.pages.of("en/fill.md"), {ReviewAction::MarkInStep, "R"}));
        folder.write("en/fill.md", "# Fill the kettle\n\nNever use more than 2 litres of cold water.\n");
        const Exported out(folder);
        QVERIFY(out.read("zh/zh/fill.html").contains("本页的译文落后于英文版。"));
        QVERIFY(!out.read("en/en/fill.html").contains("class=\"behind\""));
        QVERIFY(!out.read("zh/zh/index.html").contains("class=\"behind\""));
        QVERIFY(out.read("en/en/descale.html").contains("本页只有英文版。"));
        QVERIFY(out.read("zh/zh/boil.html").contains("lang=\"en\" class=\"block depth-0\"><p>Wait"));
    }

    void headingsWithOneNameArePairedInAnyOrder() {
        const Exported out{Folder("//- a_en.md\n# Rule\n\n## ip\n\nMatch it.\n\n## source_ip\n\nMatch it.\n"
                                  "//- a_cn.md\n# 规则\n\n## source_ip\n\n匹配。\n\n## ip\n\n匹配。\n")};
        const QRegularExpression pair("data-pair=\"(\\d+)\"[^>]*><h2 id=\"ip\"");
        QVERIFY(pair.match(out.read("en/a_en.html")).hasMatch());
        QCOMPARE(pair.match(out.read("en/a_en.html")).captured(1),
                 pair.match(out.read("zh/a_cn.html")).captured(1));
    }

    void aPageThatIncludesTheOtherLanguageFacesIt() {
        const Exported out{
            Folder("//- a_en.rst\nTop\n===\n\nOne.\n\nTwo.\n//- a_cn.rst\n.. include:: a_en.rst\n")};
        QCOMPARE(out.read("zh/a_cn.html").count("data-pair"), 3);
    }

    void imagesOnTheWebAreShown() {
        const Exported out{
            Folder("//- a.md\n![A \"plot\"](https://images.invalid/a.png?b&c)\n\n"
                   "<p><img src=\"https://images.invalid/d.png\" width=\"40\"></p>\n\n![](gone.png)")};
        const QString page = out.read("en/a.html");
        QVERIFY(
            page.contains("<img src=\"https://images.invalid/a.png?b&amp;c\" alt=\"A &quot;plot&quot;\""));
        QVERIFY(page.contains(
            "<img src=\"https://images.invalid/d.png\" alt=\"d.png\" class=\"remote\" style=\"width:40px\""));
        QCOMPARE(out.report->notes.size(), 1);
    }

    void aLinkToAMissingPlaceLeadsToItsPage() {
        const Exported out{Folder(
            "//- a.md\n[One](b.md#Set-Up), [two](b.md#gone), ![](no.png).\n//- b.md\n# B\n\n## Set up")};
        QVERIFY(out.read("en/a.html").contains("<a href=\"b.html#set-up\">One</a>, <a href=\"b.html\">two"));
        QCOMPARE(out.report->notes.size(), 2);
        QVERIFY(out.report->notes[0].cause.endsWith("b.md#gone"));
        QCOMPARE(out.read(".diglot-export.json").count("en/a.html"), 1);
    }

    void theIndexListsEntriesByModule() {
        const Exported out{
            Folder("//- a.rst\n.. py:function:: kit.zip()\n\n   Packs.\n\n.. py:class:: kit.Box\n\n"
                   "   Holds.\n\n   .. py:method:: open()\n\n.. py:function:: kit.io.read()\n")};
        QCOMPARE(out.texts("_index/en/api.html", "<main>"),
                 "API index|kit|Box|class|Holds.|open|zip|function|Packs.|kit.io|read|function");
        QVERIFY(out.read("_index/en/api.html").contains("href=\"../../en/a.html#kit.Box.open\""));
    }

    void aLanguageWithFewPagesIsNotTheWayIn() {
        const Folder project(
            "//- z.md\n# Notes\n\nOnly this page is in English.\n//- sub/a.md\n# 甲\n//- sub/b.md\n# 乙\n");
        for (int number = 10; number < 50; ++number)
            project.write(QString("p%1.md").arg(number), "# 页面\n\n这是中文。");
        const Exported out(project);
        QVERIFY(out.read("index.html")
                    .contains("href=\"en/z.html\" lang=\"en\" hreflang=\"en\" class=\"sparse\""));
        QVERIFY(!out.read("zh/p10.html").contains("<template") &&
                out.read("en/z.html").contains("<template"));
        QVERIFY(out.texts("zh/p10.html", "<nav class=\"pages\"").startsWith("页面|sub|"));
    }

    void aPageDoesNotGrowWithTheSite() {
        const Folder project;
        QList<qsizetype> sizes;
        for (const int count : {200, 800}) {
            for (int number = 100; number < count; ++number)
                project.write(QString("p%1.md").arg(number), "# Page");
            sizes.append(Exported(project).read("en/p150.html").size());
        }
        QCOMPARE(sizes[1], sizes[0]);
    }
};

DIGLOT_SUITE(SiteFilesTest)
#include "site_files_test.moc"
