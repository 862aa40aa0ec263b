#include "markup/site_reading.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace diglot;
using test::outlineOf;
using test::readSitePage;

namespace {

const QStringList margins{"",   "",  "",   "",    "  ",   "   ",  "    ", "\t",
                          "> ", ">", "- ", "1. ", "  - ", "> - ", "-\t"};
// Each § becomes a word that stands only once in the page.
const QStringList commonLines{"",    "",    "§",      "§ *§* `§`",  "**§** [§](a)", "# §",   "---", "===",
                              "```", "~~~", "<div>§", "§ <b>§</b>", "2. §",         "* * *", "§  "};
const QStringList siteLines{":::tip §",
                            "::::note",
                            ":::",
                            "::: details §",
                            "::: code-group",
                            "<Card>",
                            "</Card>",
                            "<Card>§</Card> §",
                            "<Tabs><TabItem value=\"a\">",
                            "§</TabItem>",
                            "<details><summary>§</summary>",
                            "</details>",
                            "§ {a} {{ b }} §",
                            "{{% note %}}",
                            "{{% /note %}}",
                            "§ {{< a >}} §",
                            "{{< /a >}}§",
                            "[§]({{< ref \"a\" >}})",
                            "<!-- a --> §",
                            "§ :tada: $a$ §",
                            "## § {#a}",
                            ": §",
                            "[!NOTE] §",
                            "中文**“§”**中文",
                            "import A from 'a';\n"};

QString randomPage(QRandomGenerator& random, const QStringList& lines) {
    QString page;
    for (int count = random.bounded(1, 10); count > 0; --count)
        page += margins[random.bounded(margins.size())] + lines[random.bounded(lines.size())] + u'\n';
    for (Index at = 0, number = 0; (at = page.indexOf(u'§', at)) >= 0; ++number)
        page.replace(at, 1, u"w%1w"_s.arg(number));
    return page;
}

QStringList wordsOf(QStringView text) {
    static const QRegularExpression word(R"(w\d+w)");
    QStringList words;
    for (const auto& match : word.globalMatchView(text))
        words.append(match.captured());
    return words;
}

QString faultOf(const Tree& tree, const QString& page) {
    static const QRegularExpression standIn(R"([\x{F700}-\x{F7FF}])");
    QString fault;
    QStringList words;
    visit(tree.root, [&](const Node& node) {
        const QString own = node.text + u' ' + node.get("argument");
        words += wordsOf(own);
        if (own.contains(standIn))
            fault = "a stand-in is left";
        if (node.place.range.size() < 0 || !Range{0, page.size()}.contains(node.place.range))
            fault = "a node lies outside the page";
        else if (node.kind == Kind::Text && wordsOf(node.text) != wordsOf(node.place.range.of(page)))
            fault = "the place of “" + node.text + "” has other words";
        else if (node.kind == Kind::Text && !node.text.contains(u'\n') &&
                 node.text != node.place.range.of(page))
            fault = "the place of “" + node.text + "” is not exact";
        if ((node.kind == Kind::Tab || node.kind == Kind::Dropdown) &&
            node.children.value(0).kind != Kind::Title)
            fault = "a panel has no title";
    });
    return words == wordsOf(page) ? fault : "words are lost, repeated or out of order";
}

} // namespace

class SiteMarkdownPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void everyWordIsKeptInItsPlace() {
        QRandomGenerator random(18);
        for (int round = 0; round < 3000; ++round) {
            const QString page = randomPage(random, commonLines + siteLines);
            for (const Flavour flavour : {Flavour::Mdx, Flavour::VitePress, Flavour::Hugo}) {
                const Tree tree = readSitePage(flavour, page, {{"math", true}});
                const QString fault = faultOf(tree, page);
                QVERIFY2(fault.isEmpty(),
                         qPrintable(u"In flavour %1, %2:\n%3\n%4"_s.arg(QString::number(int(flavour)), fault,
                                                                        page, outlineOf(tree.root))));
            }
        }
    }

    // The scanner follows lists, quotations, code and HTML by itself, and must agree with cmark.
    void plainMarkdownIsReadAsOnGitHub() {
        static const QRegularExpression anchorsAndSpace(R"((?<=section)#[\w-]*|\s+)");
        QRandomGenerator random(18);
        for (int round = 0; round < 5000; ++round) {
            const QString page = "Top\n\n" + randomPage(random, commonLines);
            const auto read = [&page](Flavour flavour) {
                return outlineOf(readSitePage(flavour, page).root).remove(anchorsAndSpace);
            };
            QVERIFY2(read(Flavour::Hugo) == read(Flavour::Common),
                     qPrintable(page + read(Flavour::Hugo) + u'\n' + read(Flavour::Common)));
        }
    }
};

DIGLOT_SUITE(SiteMarkdownPropertiesTest)
#include "site_markdown_properties_test.moc"
