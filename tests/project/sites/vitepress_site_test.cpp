#include "support/process.h"
#include "support/site_trials.h"
#include "support/suite.h"

using namespace diglot;
using test::pagesAt;
using test::TriedSite;

namespace {

QString vitePressManual() {
    return R"(//- docs/.vitepress/config/index.mts
import { defineConfig } from 'vitepress'
import { zh } from './zh'

export default defineConfig({
  base: '/tool/',
  srcDir: 'src',
  srcExclude: ['**/parts/*.md'],
  rewrites: { 'en/:rest*': ':rest*' },
  locales: {
    root: { label: 'English', themeConfig: { sidebar: { '/use/': { base: '/use/', items: guide() } } } },
    ja: { label: '日本語' },
    zh: { label: '简体中文', ...zh },
  },
})

function guide(): DefaultTheme.SidebarItem[] {
  return [{ text: 'Use', link: 'index', items: [{ text: 'Start', link: 'start' }, { text: 'More', link: 'more' }] }]
}
//- docs/.vitepress/config/zh.ts
export const zh = {
  themeConfig: {
    nav: [{ text: "指南", link: "/zh/use/start#top" }],
    sidebar: [
      { text: "起步", link: "/zh/use/start.md" },
    ],
  },
}
//- tests/site/.vitepress/config.js
export default { <% broken
)" + pagesAt("README.md tests/site/index.md docs/src/en/index.md docs/src/en/use/index.md docs/src/en/use/start.md "
             "docs/src/en/use/more.md docs/src/en/parts/x.md docs/src/en/pkg/[name].md docs/src/ja/index.md docs/src/zh/index.md "
             "docs/src/zh/use/start.md docs/src/zh/use/plot.png docs/src/public/logo.png");
}

} // namespace

class VitePressSiteTest : public QObject {
    Q_OBJECT
private slots:
    void oneFileIsRenderedByItsSiteWithoutARepository() {
        const test::Folder folder(
            "//- .vitepress/config.js\nexport default {}\n//- guide/a.md\n::: tip\nA\n:::\n");
        QVERIFY(test::cli({"render", folder.path("guide/a.md")}).output.contains("class=\"admonition"));
    }

    void pairs_data() {
        QTest::addColumn<QString>("configuration");
        QTest::addColumn<QString>("pages");
        QTest::addColumn<QString>("pairs");
        QTest::addColumn<int>("notices");
        QTest::newRow("Chinese at the top") << "{locales: {root: {lang: 'zh-CN'}, 'en-US': {}, 'zh-TW': {}}}"
                                            << "a.md en-US/a.md zh-TW/a.md" << "a.md|en-US/a.md" << 0;
        QTest::newRow("a folder for each")
            << "{locales: {root: {label: '中文', link: '/cn/'}, en: {label: 'English'}}}"
            << "index.md cn/index.md cn/a.md en/index.md"
            << "cn/a.md| cn/index.md|en/index.md |index.md" << 0;
        QTest::newRow("no root") << "{locales: {en: {}, 'zh-Hans': {}}}" << "en/a.md zh-Hans/a.md"
                                 << "zh-Hans/a.md|en/a.md" << 0;
        QTest::newRow("early spelling") << "{locales: {'/': {lang: 'en'}, '/han/': {lang: 'zh'}}}"
                                        << "a.md han/a.md" << "han/a.md|a.md" << 0;
        QTest::newRow("computed") << "{locales: all(), base: process.env.BASE}" << "a.md en/a.md ko/a.md"
                                  << "a.md|en/a.md" << 1;
        QTest::newRow("computed rewrites")
            << "{rewrites: id => id.slice(3), locales: {root: {lang: 'en'}, zh: {}}}"
            << "en/a.md zh/a.md" << "zh/a.md|en/a.md" << 1;
        QTest::newRow("suffixes rewritten")
            << "{rewrites: {':dir/:name.zh.md': 'zh/:dir/:name.md'}, locales: {root: {}, zh: {}}}"
            << "use/a.md use/a.zh.md" << "use/a.zh.md|use/a.md" << 0;
    }
    void pairs() {
        QFETCH(QString, configuration);
        QFETCH(QString, pages);
        const TriedSite site("//- .vitepress/config.js\nexport default " + configuration + u'\n' +
                             pagesAt(pages));
        QTEST(site.pairs(), "pairs");
        QTEST(int(site.project.notices().size()), "notices");
        for (const Page& page : site.project.pages.all) {
            for (const Language language : bothLanguages) {
                const QString& other = page.files[otherLanguage(language)];
                QVERIFY(!page.hasBothLanguages() ||
                        site.project.sites.of(other).counterpartOf(other, language) == page.files[language]);
            }
        }
    }

    void onlyTheManualIsListed() {
        const TriedSite site(vitePressManual());
        QCOMPARE(
            site.pairs().remove("docs/src/"),
            "|README.md |en/pkg/[name].md |en/use/index.md |en/use/more.md zh/index.md|en/index.md zh/use/start.md|en/use/start.md");
        QVERIFY(site.project.failures.isEmpty() && site.project.notices().isEmpty());
    }

    void links() {
        const TriedSite site(vitePressManual());
        const QString start = "docs/src/zh/use/start.md";
        QCOMPARE(site.wrongLinks(start, {{"../", "docs/src/zh/index.md"},
                                         {"./start.html", start},
                                         {"more", "dead"},
                                         {"../../use/more.md", "docs/src/en/use/more.md"},
                                         {"/use/", "docs/src/en/use/index.md"},
                                         {"/use", "dead"},
                                         {"/use/more/", "dead"},
                                         {"/en/use/more", "dead"},
                                         {"/tool/use/more", "dead"},
                                         {"/ja/", "built"},
                                         {"/pkg/any", "built"},
                                         {"plot.png", "dead"},
                                         {"/logo.png", "docs/src/public/logo.png"}}),
                 QStringList());
        QCOMPARE(site.wrongLinks(start,
                                 {{"/tool/use/more.html", "docs/src/en/use/more.md"}, {"start.md", "dead"}},
                                 Destination::AuthoredLink),
                 QStringList());
        QCOMPARE(site.wrongLinks(
                     start,
                     {{"plot.png", "docs/src/zh/use/plot.png"}, {"/logo.png", "docs/src/public/logo.png"}},
                     Destination::Image),
                 QStringList());
        QCOMPARE(site.strayingLinks({"./x", "x.md", "/x.html", "/x/"}), QStringList());
        QCOMPARE(site.project.sites.of(start).linkTo(site.project, "docs/src/zh/index.md", start, "/"),
                 "/zh/");
    }

    void sidebarsGiveTheOrder() {
        const TriedSite site(vitePressManual());
        QCOMPARE(site.outline(Language::English), "index.md Useindex.md(Startstart.md Moremore.md)");
        QCOMPARE(site.outline(Language::Chinese), "index.md 起步start.md");
        const TriedSite local(
            "//- .vitepress/config.ts\nexport default {locales: {root: {}, zh: {}}}\n//- zh/config.ts\n"
            "export default defineAdditionalConfig({themeConfig: {sidebar: [{link: '/zh/b'}, {link: '/zh/a'}]}})\n" +
            pagesAt("a.md zh/a.md zh/b.md"));
        QCOMPARE(local.outline(Language::Chinese), "b.md a.md");
    }

    void sidebarsChangeByTheFewestBytes() {
        const TriedSite site(vitePressManual());
        const QString main = "docs/.vitepress/config/index.mts";
        const QString chinese = "docs/.vitepress/config/zh.ts";
        const QList<std::pair<QString, QString>> moves{{"docs/src/en/use/start.md", "docs/src/en/use/go.md"},
                                                       {"docs/src/zh/use/start.md", "docs/src/zh/use/go.md"}};
        QCOMPARE(site.textAfter(main, moves), site.text(main).replace("'start'", "'go'"));
        QCOMPARE(site.textAfter(chinese, moves), site.text(chinese).replace("/start", "/go"));
        const QList<std::pair<QString, QString>> added{{{}, "docs/src/en/use/it's.md"},
                                                       {{}, "docs/src/zh/use/new.md"}};
        QCOMPARE(site.textAfter(main, added),
                 site.text(main).replace("'more' }", R"('more' }, { text: 'it\'s', link: 'it\'s' })"));
        QCOMPARE(site.textAfter(chinese, added),
                 site.text(chinese).replace(".md\" },",
                                            ".md\" },\n      { text: \"new\", link: \"/zh/use/new.md\" },"));
    }

    void aBrokenConfigurationLeavesPlainPages() {
        const TriedSite site("//- docs/.vitepress/config.ts\nexport default {\n  locales: [\n}\n" +
                             pagesAt("docs/a.md docs/zh/a.md"));
        QCOMPARE(site.project.failures.size(), 1);
        QCOMPARE(site.project.failures[0].message(),
                 "docs/.vitepress/config.ts:2: This “[” is never closed.");
        QVERIFY(site.project.pages.of("docs/a.md") && !isOnMarkdownSite(site.project, "docs/a.md"));
    }

    void namesThatMultiplyOrCircleAreComputed() {
        QString script = "import self from './config.js'\nconst n0 = [self, n40]\n";
        for (int level = 1; level <= 40; ++level)
            script += u"const n%1 = [...n%2, ...n%2]\n"_s.arg(level).arg(level - 1);
        const TriedSite site("//- .vitepress/config.js\n" + script + "export default {srcExclude: n40}\n" +
                             pagesAt("a.md zh/a.md"));
        QCOMPARE(site.pairs(), "zh/a.md|a.md");
        QCOMPARE(site.project.notices().size(), 1);
    }

    void aDamagedConfigurationStillOpens() {
        QCOMPARE(TriedSite(vitePressManual())
                     .fatalDamage("docs/.vitepress/config/index.mts", "docs/src/zh/use/start.md"),
                 QByteArray());
    }
};

DIGLOT_SUITE(VitePressSiteTest)
#include "vitepress_site_test.moc"
