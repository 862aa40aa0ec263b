#include "support/process.h"
#include "support/suite.h"
#include "support/wait.h"
#include "ui/exported/site_reader.h"

#include <QTest>
#include <QWebEngineSettings>

using namespace diglot;
using test::desktopWindow;
using test::Folder;
using test::phoneWindow;
using test::SiteReader;

namespace {

QString sample() {
    return test::checkoutPath("resources/sample");
}

void addWindows() {
    QTest::addColumn<QSize>("window");
    QTest::newRow("desktop") << desktopWindow;
    QTest::newRow("phone") << phoneWindow;
}

// The two languages describe the classes in opposite orders.
QString reorderedClasses() {
    const auto described = [](const QString& names, const QString& words) {
        QString text;
        for (const QChar name : names)
            text += QString(".. py:class:: kit.%1\n\n").arg(name) +
                    ("   " + words + ".\n\n").arg(name).repeated(30);
        return text;
    };
    return "//- api_cn.rst\n工具\n====\n\n" + described("ABCD", "这是类 %1") +
           "//- api_en.rst\nTools\n=====\n\n" + described("DCBA", "This is the class %1");
}

const QString isDark = "getComputedStyle(document.body).backgroundColor !== 'rgb(255, 255, 255)'";

} // namespace

class SiteReadingTest : public QObject {
    Q_OBJECT
private slots:
    void theMenusLeadThroughTheSample_data() { addWindows(); }
    void theMenusLeadThroughTheSample() {
        QFETCH(QSize, window);
        SiteReader reader(sample(), window);
        QVERIFY(reader.open("en/docs/index_en.html"));
        QVERIFY(window == desktopWindow || reader.click("header .menu"));
        QVERIFY(reader.click("nav.pages a[href$='tour_en.html']"));
        QVERIFY(reader.reaches("en/docs/guides/tour_en.html"));
        QCOMPARE(reader.textOf(".trail li"), "Ripple documentation|Guides|A tour of Diglot");
        QVERIFY(reader.click(".neighbours [rel=next]"));
        QVERIFY(reader.reaches("en/docs/guides/smoothing_en.html"));
        QVERIFY(window == desktopWindow || reader.click("nav.outline button"));
        QVERIFY(reader.click("nav.outline a[href='#outliers']"));
        QVERIFY(
            reader.satisfies("document.querySelector('nav.outline [aria-current]')?.hash === '#outliers'"));
        QVERIFY(reader.sees("#outliers"));
        QVERIFY(reader.satisfies("document.querySelector('.math .katex')"));
        QVERIFY(reader.satisfies("document.documentElement.scrollWidth <= innerWidth"));
    }

    void theSearchIsWorkedByKeys_data() { addWindows(); }
    void theSearchIsWorkedByKeys() {
        QFETCH(QSize, window);
        SiteReader reader(sample(), window);
        QVERIFY(reader.open("en/docs/index_en.html"));
        QVERIFY(reader.satisfies("!document.querySelector('script[src*=search-index]')"));
        reader.press(Qt::Key_Slash);
        QVERIFY(reader.satisfies("document.activeElement.type === 'search'"));
        reader.type("LowPass.");
        QVERIFY(reader.sees("#_result-1"));
        QCOMPARE(reader.textOf("#_result-0 b, #_result-1 b"), "ripple.LowPass.step|ripple.LowPass.reset");
        reader.press(Qt::Key_Down);
        reader.press(Qt::Key_Return);
        QVERIFY(reader.reaches("en/docs/api/LowPass_cn.html#ripple.LowPass.reset"));
        QVERIFY(reader.sees("[id='ripple.LowPass.reset']"));
    }

    void aSearchFindsTheBestPartFirst() {
        const Folder project(R"(
//- a.md
# Notes on export

export export export, and the tool build, too. 量化很有用。

## Building

```console
$ tool build --fast
```
//- b.md
# Export

## 进阶

先加载模型，
再做量
化。
//- c.rst
Kit
===

.. py:function:: kit.io.load_all(path)

   Uses load many times: load, load, load.

.. py:function:: kit.io.load(path)

   Reads.
)");
        SiteReader reader(project.path());
        QVERIFY(reader.open("en/c.html"));
        const std::pair<QString, QString> cases[] = {{"export", "b.html"},
                                                     {"load", "c.html#kit.io.load"},
                                                     {"io.load()", "c.html#kit.io.load"},
                                                     {"load_a", "c.html#kit.io.load_all"},
                                                     {"tool build", "a.html#building"},
                                                     {"模型量化", "b.html#进阶"}};
        for (const auto& [query, address] : cases) {
            reader.press(Qt::Key_Escape);
            QVERIFY(reader.satisfies("document.querySelector('#_results').hidden"));
            reader.press(Qt::Key_Slash);
            QVERIFY(reader.satisfies("document.activeElement.type === 'search'"));
            reader.type(query);
            QVERIFY2(
                reader.satisfies("document.activeElement.value === `" + query +
                                 "` && decodeURI(document.querySelector('#_result-0')?.href).endsWith(`" +
                                 address + "`)"),
                qPrintable(query));
        }
        QCOMPARE(reader.textOf("#_result-0 mark"), "模型|量化");
    }

    void theSwitchKeepsThePlaceAndIsRemembered_data() { addWindows(); }
    void theSwitchKeepsThePlaceAndIsRemembered() {
        QFETCH(QSize, window);
        SiteReader reader(sample(), window);
        QVERIFY(reader.open("en/docs/api/LowPass_cn.html#ripple.LowPass.reset"));
        QVERIFY(reader.click("header .language"));
        QVERIFY(reader.satisfies("location.pathname.includes('/zh/') && "
                                 "document.querySelector(':target')?.textContent.startsWith('reset')"));
        QVERIFY(reader.open("index.html"));
        QVERIFY(reader.reaches("zh/docs/index_cn.html"));
        QVERIFY(reader.click("header .language"));
        QVERIFY(reader.reaches("en/docs/index_en.html"));
        QVERIFY(reader.open("index.html"));
        QVERIFY(reader.reaches("en/docs/index_en.html"));
        // The page is only in Chinese, and the reader's menus stay English.
        QVERIFY(reader.open("zh/docs/guides/faq_cn.html"));
        QVERIFY(reader.textOf(".notices").contains("This page is only in Chinese."));
        QVERIFY(reader.textOf("nav.pages").contains("Choosing a filter"));
    }

    void anEntryFacesItselfWhateverTheOrder() {
        const Folder project(reorderedClasses());
        SiteReader reader(project.path());
        QVERIFY(reader.open("zh/api_cn.html"));
        reader.evaluate("document.getElementById('kit.B').scrollIntoView()");
        QVERIFY(reader.click("header .language"));
        QVERIFY(reader.reaches("en/api_en.html#kit.B"));
        QVERIFY(reader.click("header .facing"));
        QVERIFY(reader.sees("[id='_zh-CN-kit.B']"));
        QCOMPARE(reader.textOf(".counterpart .signature .name"), "D|C|B|A");
        QVERIFY(reader.satisfies("['kit.A', 'kit.D'].every(id => document.getElementById(id).offsetTop === "
                                 "document.getElementById('_zh-CN-' + id).offsetTop)"));
        QVERIFY(reader.click("header .facing"));
        QVERIFY(reader.satisfies("!document.querySelector('.counterpart')"));
        QCOMPARE(reader.textOf(".signature .name"), "D|C|B|A");
    }

    void usingTheHeaderDoesNotMoveThePage() {
        const Folder project(reorderedClasses());
        SiteReader reader(project.path());
        QVERIFY(reader.open("en/api_en.html#kit.B"));
        QVERIFY(reader.sees("[id='kit.B']"));
        const QVariant before = reader.evaluate("scrollY");
        reader.press(Qt::Key_Slash);
        QVERIFY(reader.satisfies("document.activeElement.type === 'search'"));
        reader.type("class");
        QVERIFY(reader.sees("#_result-0"));
        reader.press(Qt::Key_Tab);
        QVERIFY(reader.satisfies("document.activeElement.matches('header button')"));
        QCOMPARE(reader.evaluate("scrollY"), before);
    }

    void aHeadingWithinAuthoredHtmlKeepsItsPlace() {
        const Folder project("//- a_en.md\n# Top\n\n<div>\n\nFirst 1.\n\n## One\n\n## Two\n\n</div>\n"
                             "//- a_cn.md\n# 顶\n\n<div>\n\n第 1 段。\n\n## 一\n\n## 二\n\n</div>\n");
        SiteReader reader(project.path());
        QVERIFY(reader.open("en/a_en.html#two"));
        QVERIFY(reader.click("header .language"));
        QVERIFY(reader.reaches("zh/a_cn.html#二"));
    }

    void aThemeIsChosenAndKept_data() { addWindows(); }
    void aThemeIsChosenAndKept() {
        QFETCH(QSize, window);
        SiteReader reader(sample(), window);
        QVERIFY(reader.open("en/docs/index_en.html"));
        QVERIFY(reader.satisfies("!(" + isDark + ")"));
        QVERIFY(reader.click("header .theme"));
        QVERIFY(reader.satisfies(isDark));
        QVERIFY(reader.open("zh/docs/index_cn.html"));
        QVERIFY(reader.satisfies(isDark));
        QVERIFY(reader.click("header .theme"));
        QVERIFY(reader.satisfies("document.documentElement.dataset.theme === 'light' && !(" + isDark + ")"));
        QVERIFY(reader.click("header .theme"));
        QVERIFY(reader.satisfies("!document.documentElement.dataset.theme"));
    }

    void theFirstKeySkipsToTheContent_data() { addWindows(); }
    void theFirstKeySkipsToTheContent() {
        QFETCH(QSize, window);
        SiteReader reader(sample(), window);
        QVERIFY(reader.open("en/docs/index_en.html"));
        reader.press(Qt::Key_Tab);
        QVERIFY(reader.sees(".skip:focus"));
        reader.press(Qt::Key_Return);
        QVERIFY(reader.satisfies("document.activeElement.id === '_content'"));
        reader.press(Qt::Key_Tab);
        reader.press(Qt::Key_Tab);
        QVERIFY(reader.satisfies("document.activeElement.matches('main a[href$=\"tour_en.html\"]') && "
                                 "getComputedStyle(document.activeElement).outlineStyle === 'solid'"));
    }

    void withoutScriptsTheSiteCanStillBeRead_data() { addWindows(); }
    void withoutScriptsTheSiteCanStillBeRead() {
        QFETCH(QSize, window);
        SiteReader reader(sample(), window);
        reader.view().settings()->setAttribute(QWebEngineSettings::JavascriptEnabled, false);
        QVERIFY(reader.open("index.html"));
        QVERIFY(reader.sees("a[hreflang=en]"));
        QVERIFY(reader.open("en/docs/guides/smoothing_en.html"));
        QVERIFY(reader.sees("h1") && reader.sees("nav.outline a") && reader.sees("header .language"));
        QVERIFY(reader.satisfies("!document.querySelector('form.search').offsetParent"));
        QVERIFY(reader.open("en/docs/index_en.html#_pages"));
        QVERIFY(reader.sees("nav.pages a[href$='tour_en.html']"));
    }

    void aLongMenuOpensWhenAsked() {
        const Folder project(
            "//- index.rst\nTop\n===\n\n.. toctree::\n   :glob:\n\n   p*\n   sub/index\n"
            "//- sub/index.rst\nSub\n===\n\n.. toctree::\n\n   leaf\n//- sub/leaf.rst\nLeaf\n====\n");
        for (int number = 10; number < 50; ++number)
            project.write(QString("p%1.md").arg(number), "# Page " + QByteArray::number(number));
        SiteReader reader(project.path());
        QVERIFY(reader.open("en/index.html"));
        QVERIFY(!reader.textOf("nav.pages").contains("Page 49"));
        QVERIFY(reader.click("nav.pages .more a"));
        QVERIFY(reader.click("nav.pages .fold"));
        QVERIFY(reader.click("nav.pages a[href$='leaf.html']"));
        QVERIFY(reader.reaches("en/sub/leaf.html"));
    }

    void aCopyLeavesOutPromptsAndOutput_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("copied");
        QTest::newRow("Python") << ">>> if a:\n...     b()\n3" << "if a:\n    b()";
        QTest::newRow("shell") << "# Install\n$ make \\\n    all\ndone" << "make \\\n    all";
        QTest::newRow("no session") << "echo one\n$ two" << "echo one\n$ two";
    }
    void aCopyLeavesOutPromptsAndOutput() {
        QFETCH(QString, code);
        QFETCH(QString, copied);
        const Folder project("//- a.md\n# Code\n\n```text\n" + code + "\n```\n");
        SiteReader reader(project.path());
        reader.view().settings()->setAttribute(QWebEngineSettings::JavascriptCanAccessClipboard, true);
        QVERIFY(reader.open("en/a.html"));
        QVERIFY(reader.click("button.copy"));
        QVERIFY(reader.satisfies("document.querySelector('button.copy').dataset.done"));
        QVERIFY2(test::waitUntil([&] { return QGuiApplication::clipboard()->text() == copied; }),
                 qPrintable(QGuiApplication::clipboard()->text()));
    }

    void wideContentScrollsWithinAPhonesPage() {
        const QString word = QString("wide").repeated(40);
        const Folder project(
            QString(
                "//- a.md\n# %1\n\n`%1` $\\frac{%1}{2}$\n\n```\n%1\n```\n\n| a | b |\n|---|---|\n| %1 | c |\n\n"
                "<table width=\"900\"><tr><td>%1</td></tr></table>\n\n$$%1$$\n")
                .arg(word));
        SiteReader reader(project.path(), phoneWindow);
        QVERIFY(reader.open("en/a.html"));
        QVERIFY(reader.satisfies("document.querySelectorAll('main [tabindex]').length >= 5"));
        QVERIFY(reader.satisfies("document.documentElement.scrollWidth <= innerWidth"));
    }
};

DIGLOT_SUITE(SiteReadingTest)
#include "site_reading_test.moc"
