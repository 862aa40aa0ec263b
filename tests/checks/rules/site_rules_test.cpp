#include "checks/checked_folder.h"
#include "support/markdown_site.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

QString siteWith(const QString& chinese, const QString& english = "# Home\n") {
    return test::markdownSite +
           ("//- README.md\n# Tool\n//- docs/index.zh.md\n" + chinese + "\n//- docs/index.md\n" + english);
}

// Each problem of the rules that match, with what its first fix writes.
QString findingsIn(const Folder& folder, const QString& rules) {
    QStringList found;
    for (const LocatedProblem& each : test::problemsIn(folder)) {
        const Problem& problem = each.problem;
        if (problem.rule.contains(QRegularExpression(rules)))
            found.append(problem.rule + (problem.fixes.isEmpty()
                                             ? QString()
                                             : u' ' + problem.fixes[0].changes.first()[0].text));
    }
    return found.join("; ");
}

} // namespace

class SiteRulesTest : public QObject {
    Q_OBJECT
private slots:
    void links_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* link, const char* expected) {
            QTest::newRow(link) << link << expected;
        };
        row("[a](use/start.md#xuanxiang) [b](/zh/use/more/) [c](/use/more/#more) [d](table.csv) [e](#top)",
            "");
        row("[Home](/) [英文版](/use/start/)", "");
        row("[a](/use/start/#limits)", "link-language /zh/use/start/#xianzhi");
        row("[a](/use/start/#xianzhi)", "link-language /zh/use/start/#xianzhi");
        row("<a href=\"/use/start\">a</a>", "link-language /zh/use/start");
        row("[a][start]\n\n[start]: /use/start/", "link-language /zh/use/start/");
        row("[a](use/start.md#options)", "broken-link use/start.md#xuanxiang");
        row("[a](use/more.md#More)", "broken-link use/more.md#more");
        row("[a](#gone)", "broken-link");
        row("[a](start.md)", "broken-link use/start.md");
        row("[a](use/)", "broken-link");
        row("[a](../README.md)", "broken-link");
        row("<a href=\"use/more.md\">a</a>", "broken-link");
    }
    void links() {
        QFETCH(QString, link);
        QTEST(findingsIn(Folder(siteWith("# 首页\n\n" + link)), "link-|-link$|orphan"), "expected");
    }

    void frontMatter_data() {
        QTest::addColumn<QString>("chinese");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("expected");
        QTest::newRow("alike") << "id: a\ntitle: 首页" << "title: Home\nid: 'a'" << "";
        QTest::newRow("another id") << "id: b" << "id: 'a'" << "front-matter 'a'";
        QTest::newRow("broken") << "id: b: c" << "id: a" << "front-matter";
        QTest::newRow("a title is prose")
            << "title: 使用Python" << "title: Using Python" << "latin-spacing  ";
        QTest::newRow("a description alone")
            << "description: 这一页说明怎样安装，以及怎样开始使用" << "weight: 1" << "";
    }
    void frontMatter() {
        QFETCH(QString, chinese);
        QFETCH(QString, english);
        const Folder folder(
            "//- diglot.toml\n[habits]\nlatin-spacing = 'spaced'\n" +
            siteWith("---\n" + chinese + "\n---\n# 首页", "---\n" + english + "\n---\n# Home\n"));
        QTEST(findingsIn(folder, "."), "expected");
    }

    void aPageOfFrontMatterAloneIsOneFinding() {
        const Folder folder(siteWith("---\ntitle: 计数\n---\n## 概念\n\n行的数量。\n\n## 用法\n\n选择它。",
                                     "---\ntitle: Count\n---\n"));
        QCOMPARE(findingsIn(folder, "parity|untranslated"), "untranslated");
    }

    void aNoteMayBeNamedInOneLanguageOnly() {
        const auto findingsWith = [](const QString& title) {
            const Folder folder(
                "//- mkdocs.yml\nmarkdown_extensions: [admonition]\n//- docs/a.en.md\n# Home\n\n!!! tip\n    Run `go`.\n"
                "//- docs/a.zh.md\n# 首页\n\n!!! tip \"" +
                title + "\"\n    运行 `go`。\n");
            return findingsIn(folder, "parity").section(u' ', 0, 0);
        };
        QCOMPARE(findingsWith("提示"), "");
        QCOMPARE(findingsWith("首次使用之前请先阅读"), "parity-blocks");
    }

    void testDataBesideTheSiteIsNoPage() {
        const Folder folder(siteWith("# 首页") +
                            "//- tests/data/a.md\n[a](gone.md)\n//- tests/README.md\n[a](gone.md)\n"
                            "//- docs/tests/a.md\n[a](gone.md)\n");
        QCOMPARE(findingsIn(folder, "broken"), "broken-link; broken-link");
    }

    void someSentencesRightlyStayInEnglish() {
        const QString sentence = "This is the text of a box";
        const auto findingsWith = [&](const QString& text) {
            const Folder folder(siteWith("# 首页\n\n这里介绍用法，并且给出例子。\n\n" + text,
                                         "# Home\n\nHere is how to use it.\n\n" + text));
            return findingsIn(folder, "untranslated");
        };
        QCOMPARE(findingsWith("- " + sentence + " [#1](https://example.org/a/1)"), "untranslated");
        QCOMPARE(findingsWith("- " + sentence + " [#1](https://example.org/pull/1)"), "");
        QCOMPARE(findingsWith("```\n" + sentence + "\n```\n\n" + sentence), "");
    }

    void aTranslationThatIsNotPublishedHasOnlyNotes() {
        const QString translated = "//- i18n/zh/docusaurus-plugin-content-docs/current/";
        const Folder folder(
            "//- docusaurus.config.js\nmodule.exports = {i18n: {defaultLocale: 'en', locales: ['en', 'zh']}};\n"
            "//- docs/a.md\n# A\n" +
            translated + "a.md\n# 甲\n\n[乙](gone.md)\n" + translated + "b.md\n[乙](gone.md)\n");
        QList<Severity> levels;
        for (const LocatedProblem& each : test::problemsIn(folder)) {
            if (each.problem.rule == u"broken-link")
                levels.append(each.problem.severity);
        }
        QCOMPARE(levels, (QList{Severity::Warning, Severity::Info}));
    }

    void noFixBreaksFrontMatter() {
        const Folder folder(siteWith(
            "---\ntitle: 首页\n---\n# 首页",
            "---\ntitle: Home：the first page of all\ndescription: \"Read this：it is short\"\n---\n# Home\n"));
        // A colon may stand only in the value that is quoted.
        QCOMPARE(findingsIn(folder, "punctuation|front"), "punctuation-width; punctuation-width : ");
    }
};

DIGLOT_SUITE(SiteRulesTest)
#include "site_rules_test.moc"
