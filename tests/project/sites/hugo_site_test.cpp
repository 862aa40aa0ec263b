#include "support/site_trials.h"
#include "support/suite.h"

using namespace diglot;
using test::pagesAt;
using test::TriedSite;

namespace {

QString hugoManual() {
    return R"(//- site/hugo.toml
baseURL = 'https://example.org/'
[permalinks]
blog = "/:section/:year/:month/:slug/"
[languages.en]
contentDir = "content/en"
[languages.ja]
contentDir = "content/ja"
[languages.zh-CN]
contentDir = "content/zh"
//- site/content/zh/docs/Start Here.md
+++
weight = 2
aliases = ["/old/", "former"]
+++
//- site/content/zh/docs/bundle/index.md
---
Weight: 1
slug: bao
linkTitle: 包
---
//- site/content/zh/docs/fixed.md
---
url: /fixed.html
---
//- site/content/zh/docs/draft.md
---
draft: true
title: z
---
//- site/content/zh/blog/post.md
---
title: 你好，Big World!
date: 2024-03-09T10:00:00Z
---
//- site/content/zh/blog/later.md
---
slug: later
date: 2024-05-01
---
)" + pagesAt("README.md site/themes/own/README.md site/content/ja/_index.md site/content/en/_index.md site/content/en/docs/_index.md "
             "site/content/en/docs/only.md site/content/en/docs/bundle/index.md site/content/en/docs/bundle/shared.png "
             "site/content/zh/_index.md site/content/zh/docs/_index.md site/content/zh/docs/bundle/plot.png "
             "site/content/zh/docs/loose/more.md site/content/zh/about/_index.html site/static/logo.png");
}

} // namespace

class HugoSiteTest : public QObject {
    Q_OBJECT
private slots:
    void pairs_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("pairs");
        QTest::newRow("suffixes")
            << "//- config.yaml\ndefaultContentLanguage: zh\nlanguages: {zh: {}, en: {}, fr: {}}\n" +
                   pagesAt("content/a.md content/a.en.md content/a.fr.md archetypes/default.md")
            << "content/a.md|content/a.en.md";
        QTest::newRow("a folder of settings")
            << "//- config/_default/hugo.toml\ntitle = 'x'\n//- config/_default/languages.en.toml\nweight = 1\n"
               "//- config/_default/languages.zh-cn.yaml\ncontentDir: han\n" +
                   pagesAt("content/a.md han/a.md")
            << "han/a.md|content/a.md";
        QTest::newRow("mounts")
            << "//- hugo.yaml\nlanguages: {en: {}, cn: {}}\nmodule:\n  mounts:\n"
               "    - {source: one, target: content/docs, lang: en}\n"
               "    - {source: two, target: content/docs, lang: cn, excludeFiles: b.md}\n" +
                   pagesAt("one/a.md two/a.md two/b.md")
            << "two/a.md|one/a.md";
        QTest::newRow("Traditional Chinese")
            << "//- hugo.json\n{\"languages\": {\"en\": {}, \"zh\": {\"languageName\": \"繁體中文\"}, \"zh-hans\": {}}}\n" +
                   pagesAt("content/a.en.md content/a.zh.md content/a.zh-Hans.md")
            << "content/a.zh-Hans.md|content/a.en.md";
    }
    void pairs() {
        QFETCH(QString, files);
        const TriedSite site(files);
        QTEST(site.pairs(), "pairs");
        const Page& page = site.project.pages.all.first();
        for (const Language language : bothLanguages)
            QCOMPARE(site.project.sites.of(page.key())
                         .counterpartOf(page.files[otherLanguage(language)], language)
                         .toLower(),
                     page.files[language].toLower());
    }

    void aKeyOrABundlePairsOtherNames() {
        const QString key = "\n---\ntranslationKey: about\n---\n";
        const TriedSite site("//- hugo.yaml\nlanguages: {en: {}, zh: {}}\n//- content/about.md" + key +
                             "//- content/guanyu.zh.md" + key.toLower() +
                             pagesAt("content/b/index.md content/b.zh.md"));
        QCOMPARE(site.pairs(), "content/b.zh.md|content/b/index.md content/guanyu.zh.md|content/about.md");
    }

    void anotherProgramsConfigurationIsLeftAlone() {
        const TriedSite site(
            "//- config.yaml\nmodel: [\n//- zola/config.toml\nbase_url = 'x'\n[languages.zh]\n" +
            pagesAt("content/a.md zola/content/a.md"));
        QVERIFY(site.project.sites.configured.isEmpty() && site.project.failures.isEmpty());
    }

    void addresses() {
        const TriedSite site(hugoManual());
        const QString zh = "site/content/zh/";
        QVERIFY(!site.pairs().contains("themes") && !site.pairs().contains("/ja/"));
        QCOMPARE(site.wrongLinks(zh + "docs/Start Here.md",
                                 {{"../", zh + "docs/_index.md"},
                                  {"../bao/", zh + "docs/bundle/index.md"},
                                  {"../bundle/", "dead"},
                                  {"../bao/plot.png", zh + "docs/bundle/plot.png"},
                                  {"../only/", "dead"},
                                  {"../draft/", "dead"},
                                  {"/docs/", "site/content/en/docs/_index.md"},
                                  {"/en/docs/", "dead"},
                                  {"/zh-cn/docs/start-here", zh + "docs/Start Here.md"},
                                  {"/zh-cn/docs/former/", zh + "docs/Start Here.md"},
                                  {"/old/", zh + "docs/Start Here.md"},
                                  {"/fixed.html", zh + "docs/fixed.md"},
                                  {"/zh-cn/blog/2024/03/你好big-world/", zh + "blog/post.md"},
                                  {"/zh-cn/blog/", "built"},
                                  {"/zh-cn/about/", "built"},
                                  {"/zh-cn/tags/x/", "built"},
                                  {"/zh-cn/docs/loose/", "dead"},
                                  {"/ja/docs/", "built"},
                                  {"/logo.png", "site/static/logo.png"}},
                                 Destination::AuthoredLink),
                 QStringList());
        QCOMPARE(site.strayingLinks({"../x/", "/x", "x.md", "/@ref/x.md", "/@ref//x"}), QStringList());
    }

    void refNamesASourceInItsOwnLanguage() {
        const TriedSite site(hugoManual());
        const QString zh = "site/content/zh/";
        QCOMPARE(
            site.wrongLinks(zh + "docs/fixed.md", {{"/@ref/bundle", zh + "docs/bundle/index.md"},
                                                   {"/@ref/./_index.md", zh + "docs/_index.md"},
                                                   {"/@ref//docs/start here.md", zh + "docs/Start Here.md"},
                                                   {"/@ref/blog/post", zh + "blog/post.md"},
                                                   {"/@ref/more.md", zh + "docs/loose/more.md"},
                                                   {"/@ref//", zh + "_index.md"},
                                                   {"/@ref/only", "dead"}}),
            QStringList());
    }

    void hooksDependOnTheVersion() {
        const QString page = "site/content/zh/docs/fixed.md";
        const QString bundle = "site/content/zh/docs/bundle/index.md";
        const TriedSite site(hugoManual());
        QCOMPARE(site.wrongLinks(page, {{"loose/more.md", "site/content/zh/docs/loose/more.md"},
                                        {"/docs/", "site/content/zh/docs/_index.md"}}),
                 QStringList());
        QCOMPARE(site.reached(bundle, "shared.png", Destination::Image),
                 "site/content/en/docs/bundle/shared.png");
        const TriedSite old(hugoManual() +
                            "//- .github/workflows/site.yml\nwith:\n  hugo-version: '0.110.0'\n");
        QCOMPARE(
            old.wrongLinks(page, {{"loose/more.md", "dead"}, {"/docs/", "site/content/en/docs/_index.md"}}),
            QStringList());
        QCOMPARE(old.strayingLinks({"../x/", "/x", "x.md"}), QStringList());
    }

    void weightsAndDatesGiveTheOrder() {
        QCOMPARE(
            TriedSite(hugoManual()).outline(Language::Chinese),
            "_index.md _index.md(包index.md Start Here.md fixed.md more.md draft.md) blog(later.md post.md)");
    }

    void aBrokenConfigurationLeavesPlainPages() {
        const TriedSite site("//- config.toml\nbaseURL = '/'\ntitle = \n" +
                             pagesAt("content/a.md content/a.zh.md"));
        QCOMPARE(site.project.failures.size(), 1);
        QVERIFY(site.project.failures[0].message().startsWith("config.toml:2: This is not valid TOML"));
        QVERIFY(site.project.pages.of("content/a.md")->hasBothLanguages() &&
                !isOnMarkdownSite(site.project, "content/a.md"));
    }

    void aDamagedConfigurationStillOpens() {
        QCOMPARE(TriedSite(hugoManual()).fatalDamage("site/hugo.toml", "site/content/en/docs/only.md"),
                 QByteArray());
    }
};

DIGLOT_SUITE(HugoSiteTest)
#include "hugo_site_test.moc"
