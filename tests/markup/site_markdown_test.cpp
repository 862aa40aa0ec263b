#include "markup/anchors.h"
#include "markup/site_reading.h"
#include "markup/slugs.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::outlineOf;
using test::readSitePage;

namespace {

void addColumns() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
}

void row(const char* name, const char* text, const char* expected) {
    QTest::newRow(name) << text << expected;
}

void compareOutline(Flavour flavour, const QVariantMap& extensions = {{"math", true}, {"emoji", true}}) {
    QFETCH(QString, text);
    QFETCH(QString, expected);
    const Tree tree = readSitePage(flavour, text, extensions);
    QCOMPARE(outlineOf(tree.root), expected);
    QCOMPARE(tree.problems.size(), expected.count("system_message"));
}

QString anchorsIn(Flavour flavour, const QString& text) {
    QStringList anchors;
    const Tree tree = readSitePage(flavour, text, {{"emoji", true}});
    visit(tree.root, [&anchors](const Node& node) {
        if (node.kind == Kind::Section)
            anchors.append(node.get("anchor"));
    });
    return anchors.join(u' ');
}

QString marksIn(Flavour flavour, const QString& text) {
    QStringList marks;
    for (const Mark& mark : readSitePage(flavour, text).marks)
        marks.append(mark.range.of(text).trimmed().toString());
    return marks.join(u'|');
}

} // namespace

class SiteMarkdownTest : public QObject {
    Q_OBJECT
private slots:
    void docusaurus_data() {
        addColumns();
        row("statements", "import A from 'a';\nexport const b = {\n\n  c: '}',\n};\n\nText",
            "comment()p(Text)");
        row("words like statements", "import taxes rose\n\nexport PATH=a",
            "p(import taxes rose)p(export PATH=a)");
        row("no indented code", "    A\n\n      - b\n        c\n\n        d", "p(A)ul(li(p(b\nc)p(d)))");
        row("admonition", ":::tip\nA\n:::\nB", "admonition.tip(p(A))p(B)");
        row("title in brackets", ":::note[A *b*]{#c}\nD\n:::", "admonition.note#c(title(A emphasis(b))p(D))");
        row("title after a space",
            ":::info 1. 注意\n- a\n:::", "admonition.info(title(1. 注意)ul(li(p(a))))");
        row("nested admonitions",
            "::::info\n:::danger\nA\n:::\nB\n::::", "admonition.info(admonition.danger(p(A))p(B))");
        row("admonition in an item", "1. A\n   :::tip\n   B\n   :::\n2. C",
            "ol(li(p(A)admonition.tip(p(B)))li(p(C)))");
        row("unclosed admonition", "> :::tip\n> A\n\nB", "quote(admonition.tip(p(A)))p(B)");
        row("unknown directive", ":::steps\nA\n:::", "box.component[name=steps](p(A))");
        row("colons in code", "```md\n:::tip\n<A>\n```", "code:md(:::tip\n<A>)");
        row("tabs",
            "<Tabs>\n  <TabItem value=\"a\" label=\"A\">\n    ```js\n    b\n    ```\n  </TabItem>\n  <TabItem value=\"c\" default>D</TabItem>\n</Tabs>",
            "tab_set(tab(title(span(A))code:js(b))tab[open=1](title(span(c))p(D)))");
        row("labels of the set",
            "<Tabs\n  defaultValue=\"a\"\n  values={[\n    {label: 'One', value: 'a'},\n  ]}>\n<TabItem value=\"a\">\n\n- B\n  </TabItem>\n</Tabs>",
            "tab_set(tab[open=1](title(span(One))ul(li(p(B)))))");
        row("details", "<details open><summary>A `b`</summary>\n\nC\n\n</details>",
            "dropdown[open=1](title(A literal(b))p(C))");
        row("details alone", "<details>\nC\n</details>", "dropdown(title(Details)p(C))");
        row("admonition as a tag", "<Admonition type=\"tip\" title=\"A\">\nB\n</Admonition>",
            "admonition.tip(title(span(A))p(B))");
        row("unknown component", "<Card a={{b: '>'}}>\n\n# C\n\n</Card>\n\nD",
            "box.component[name=Card](section#c(title(C)))p(D)");
        row("unclosed component", "<Card>\n\nA", "box.component[name=Card]()p(A)");
        row("inline component", "A <Hi color=\"x\">**b**</Hi> <Icon />",
            "p(A span.macro[label=Hi color=\"x\"](strong(b)) span.macro[label=Icon]())");
        row("link component", "<Link to=\"/a\">B</Link>.", "p(a[refuri=/a](B).)");
        row("HTML",
            "<div className=\"a\" style={{textAlign: 'center'}} onClick={b}>\n<a id=\"c\" />\n\n*D*\n</div>",
            "raw(<div class=\"a\" style=\"text-align:center\">\n<a id=\"c\"></a>)p(emphasis(D))raw(</div>)");
        row("bundled image",
            "import a from './a.png';\n\n<img src={a} width={20} /> <img src={useBaseUrl('b.png')} />",
            "comment()image[uri=./a.png][width=20]()image[uri=/b.png]()");
        row("comments", "{/* a\n\nb */}\n\nC {/* d */}<!-- e -->", "comment()p(C comment()comment())");
        row("expressions", "---\nv: 2\n---\n{frontMatter.v} {'<'} {a + b}",
            "front_matter()p(span(2) span(<) span.macro[label={a + b}]())");
        row("braces in code and addresses", "`{a} <B>` [c](/d/{e}) \\{f}",
            "p(literal({a} <B>) a[refuri=/d/{e}](c) {f})");
        row("code options", "```js title=\"a.js\" {1,3-9} showLineNumbers=5\na\nb\nc\n```",
            "div.literal-block-wrapper(caption(span(a.js))code[emphasized=0 2][first-line=5]:js(a\nb\nc))");
        row("highlight comments",
            "```py\n# highlight-next-line\na\nb\n  // highlight-start\nc\n{/* highlight-end */}\nd\n```",
            "code[emphasized=0 2]:py(a\nb\nc\nd)");
        row("mdx-code-block", "```mdx-code-block\n<Card>\n```\nA\n```mdx-code-block\n</Card>\n```",
            "box.component[name=Card](p(A))");
        row("code as a tag", "<CodeBlock language=\"js\">\n{`a\n\nb`}\n</CodeBlock>", "code:js(a\n\nb)");
        row("loaded code", "import A from '!!raw-loader!@site/docs/word.md';\n\n<CodeBlock>{A}</CodeBlock>",
            "comment()code(word)");
        row("partial", "import A from './_part.md';\n\n# Top\n\n<A />",
            "comment()section#top(title(Top)section#one(title(One)p(First)comment()p(Second)comment())section#two(title(Two)p(Third)))");
        row("missing partial", "import A from './_no.mdx';\n\n<A />", "comment()system_message()");
        row("formulas", "$a_{b}$ costs $5 or $6\n\n$$\n{c}\n$$",
            "p(math(a_{b}) costs $5 or $6)math_block({c})");
        row("no MyST", "(a)=\n\n```{note}\nB\n```", "p((a)=)code(B)");
        row("plain Markdown", "---\nmdx:\n  format: md\n---\n{a}\n\n    b\n\n:::tip\nC\n:::",
            "front_matter()p({a})code(b)admonition.tip(p(C))");
    }
    void docusaurus() { compareOutline(Flavour::Mdx); }

    void vitePress_data() {
        addColumns();
        row("container", "::: warning\nA\n:::\n\n    b", "admonition.warning(p(A))code(b)");
        row("title", ":::tip A `b`\nC\n:::", "admonition.tip(title(A literal(b))p(C))");
        row("details", "::: details A {open}\nB\n:::\n::: details\nC\n:::",
            "dropdown[open=1](title(A)p(B))dropdown(title(Details)p(C))");
        row("group", "::: code-group\n```sh [npm]\na\n```\n<<< @/src/a.js#top\n```ts\nb\n```\n:::",
            "tab_set(tab(title(span(npm))code:sh(a))tab(title(span(a.js))code:js(one()\ntwo()))tab(title(span(ts))code:ts(b)))");
        row("fence options", "```js-vue:line-numbers=3{2}\na\nb\n```",
            "code[emphasized=1][first-line=3]:js(a\nb)");
        row("notation",
            "```js\na // [!code --]\nb // [!code ++]\n// [!code focus:2]\nc\nd\n<e> <!-- [!code warning] -->\n```",
            "code[emphasized=2 3 4][inserted=1][deleted=0]:js(a\nb\nc\nd\n<e>)");
        row("snippet", "<<< ../src/a.js#top{2 ts:line-numbers}",
            "code[emphasized=1][first-line=1]:ts(one()\ntwo())");
        row("missing snippet", "<<< @/no.js\n\n<<< @/src/a.js#no", "system_message()system_message()");
        row("included region", "<!--@include: ./_part.md#b-->", "p(Second)");
        row("included lines", "<!-- @include: @/docs/_part.md{4,6} -->", "section#one(title(One)p(First))");
        row("included section", "<!--@include: ./_part.md#two-->", "p(Third)");
        row("included words", "A <!--@include: ./word.md-->.", "p(A span(word).)");
        row("included in code", "```js\n<!--@include: @/src/a.js{5,5}-->\n<!--@include: ./no.md-->\n```",
            "code:js(three()\n<!--@include: ./no.md-->)");
        row("include of itself", "<!--@include: ./loop.md-->", "p(Loop)");
        row("alert", "> [!TIP]\n> A\n\n> [!note] B\n> C\n\n> [!a]",
            "admonition.tip(p(A))admonition.note(title(B)p(C))quote(p([!a]))");
        row("badge", "# A <Badge type=\"danger\" text=\"old\" />",
            "section#a(title(A span.badge danger(old)))");
        row("contents", "[[toc]]", "topic.contents(pending())");
        row("emoji", ":tada: 10:30:15 `:tada:`", "p(span.emoji(🎉) 10:30:15 literal(:tada:))");
        row("braces", "{{ a * b * c }} `{{ d }}` <i v-pre>{{ e }}</i>",
            "p(span.macro[label=a * b * c]() literal({{ d }}) raw(<i v-pre>){{ e }}raw(</i>))");
        row("braces as they are", "::: v-pre\n{{ a }}\n:::", "div(p({{ a }}))");
        row("braces in HTML", "<div>{{ a }}<B-c/>\n*d*</div>",
            "raw(<div><span class=\"macro\">a</span><span class=\"macro\">B-c</span>\n*d*</div>)");
        row("attributes", "[a](b){target=\"_self\"} ![c](d){width=20} {e} f {#g}",
            "p#g(a[refuri=b](a) image[uri=d][width=20]() {e} f)");
        row("script and style", "<script setup>\nconst a = 1\n\n# b\n</script>\n<style>\n\n</style>\nC",
            "comment()comment()p(C)");
        row("component", "<Team :a=\"b > c\">\n  <template #title>\n    D\n  </template>\n</Team>",
            "box.component[name=Team](div(p(D)))");
        row("emphasis in Chinese", "是**“甲”**的，**注意：**乙", "p(是strong(“甲”)的，strong(注意：)乙)");
        row("home",
            "---\nlayout: home\nhero:\n  name: A\n  actions:\n    - {text: B, link: /c}\nfeatures:\n  - {title: D, details: <b>E</b>}\n---",
            "front_matter(p.front-hero-name(A)p.front-action(a[refuri=/c](B))p.front-feature(D)p.front-details(raw(<b>E</b>)))");
    }
    void vitePress() { compareOutline(Flavour::VitePress); }

    void hugo_data() {
        addColumns();
        row("TOML", "+++\ntitle = 'A'\nv = '1.2'\n+++\nIt is {{< param v >}}, `{{% param \"v\" %}}`.",
            "front_matter(p.front-title(A))p(It is span(1.2), literal(1.2).)");
        row("bare addresses", "见 https://a.org/b，再看 http://localhost:80 和：https://c.org",
            "p(见 a[refuri=https://a.org/b](https://a.org/b)span(，再看) span(http://localhost:80) 和：span(https://c.org))");
        row("unknown pair", "{{% box a=\"b\" %}}\n## C\n{{% /box %}}\nD",
            "box.component[name=box](section#c(title(C)))p(D)");
        row("unknown alone", "{{< a >}}\n\n{{< b c />}}\n{{< a `d\n\ne` >}}",
            "box.component[name=a]()box.component[name=b]()box.component[name=a]()");
        row("inline", "{{< term text=\"甲\" >}}\n是{{< b >}}*c*{{< /b >}}",
            "p(span.macro[label=term text=\"甲\"](甲)\n是span.macro[label=b](emphasis(c)))");
        row("pair on one line", "{{< note >}}A{{< /note >}}", "admonition.note(p(A))");
        row("pair in an item", "1. A\n   {{< note >}}\nB\n\nC\n{{< /note >}}\n2. D",
            "ol(li(p(A)admonition.note(p(B)p(C)))li(p(D)))");
        row("pair after text", "A {{< tip >}}\nB {{< /tip >}} C", "p(A)admonition.tip(p(B))p(C)");
        row("escaped", "{{</* a */>}} `{{%/* b */%}}`\n```\n{{</* /c */>}}\n```",
            "p(span({{< a >}}) literal({{% b %}}))code({{< /c >}})");
        row("references",
            "[a]({{< ref \"b c.md#d\" >}}) [e]({{% relref \"/f\" %}}#g) [h][i]\n\n[i]: {{< ref \"#j\" >}}",
            "p(a[refuri=/@ref/b c.md#d](a) a[refuri=/@ref//f#g](e) a[refuri=#j](h))");
        row("unknown address", "[a](/{{< v >}}/b)", "p(a(a))");
        row("in HTML", "<p><a href=\"{{< ref \"a\" >}}\"><img src=\"/{{< b >}}\">{{< c >}}</a></p>",
            "raw(<p><a href=\"/@ref/a\"><img src=\"\"><span class=\"macro\">c</span></a></p>)");
        row("alert", "{{% alert title=\"A\" color=\"warning\" %}}\nB\n{{% /alert %}}",
            "admonition.warning(title(span(A))p(B))");
        row("tabs of code",
            "{{< tabpane langEqualsHeader=true >}}\n  {{< tab header=\"Go\" >}}\n    # a\n  {{< /tab >}}\n{{< /tabpane >}}",
            "tab_set(tab(title(span(Go))code:go(# a)))");
        row("tabs of text",
            "{{< tabpane text=true >}}\n  {{% tab \"A\" %}}\n    *B*\n  {{% /tab %}}\n{{< /tabpane >}}",
            "tab_set(tab(title(span(A))p(emphasis(B))))");
        row("cards", "{{< cardpane >}}\n{{< card header=\"A\" >}}\nB\n{{< /card >}}\n{{< /cardpane >}}",
            "div.grid(div.card(rubric(span(A))p(B)))");
        row("blocks", "{{< blocks/cover title=\"A\" >}}\n<div>\nB\n</div>{{< /blocks/cover >}}",
            "div.lead(rubric(span(A))raw(<div>\nB\n</div>))");
        row("highlight",
            "{{< highlight go \"linenos=table,hl_lines=2,linenostart=7\" >}}\na\n\nb\n{{< /highlight >}}",
            "code[emphasized=1][first-line=7]:go(a\n\nb)");
        row("figure", "{{< figure src=\"a.png\" caption=\"B\" >}}",
            "figure(image[uri=a.png]()caption(span(B)))");
        row("details", "{{< details summary=\"A\" open=true >}}\nB\n{{< /details >}}",
            "dropdown[open=1](title(span(A))p(B))");
        row("read file", "{{% readfile \"word.md\" %}}\n{{< readfile file=\"no.md\" >}}",
            "p(word)box.component[name=readfile]()");
        row("fence options", "```go {hl_lines=[1,\"3-4\"],linenos=false}\na\nb\nc\n```",
            "code[emphasized=0 2]:go(a\nb\nc)");
        row("attributes", "## A {#b .c}\n\nD\n{#e}\n\n## F {g}",
            "section#b(title(A)p#e(D))section#f-g(title(F {g}))");
        row("definitions", "A\n: B\n: C\n\nD\n\n: E",
            "definition_list(definition_list_item(term(A)definition(p(B))definition(p(C)))definition_list_item(term(D)definition(p(E))))");
        row("English in a comment", "<!--\n## A\n\n{{< note >}}\nB\n{{< /note >}}\n-->\n甲\n<!-- C -->\n乙",
            "comment()p(甲)comment()p(乙)");
        row("formulas", "\\(a_1\\) \\[b\\]", "p(math(a_1) math_block(b))");
        row("no containers", ":::tip\nA\n:::", "p(:::tip\nA\n:::)");
    }
    void hugo() { compareOutline(Flavour::Hugo); }

    void optionsTurnSyntaxOn() {
        QCOMPARE(outlineOf(readSitePage(Flavour::Hugo, "$a$ :tada:").root), "p($a$ :tada:)");
        QCOMPARE(outlineOf(readSitePage(Flavour::Mdx, ":::pro\n{a}\n:::",
                                        {{"format", "detect"}, {"admonitions", QStringList{"pro"}}})
                               .root),
                 "admonition.pro(p({a}))");
        const Tree strict = readSitePage(Flavour::VitePress, "**注意：**乙", {{"cjkEmphasis", false}});
        QCOMPARE(strict.problems.value(0).rule, "inline-markup");
    }

    void slugsAreTheGenerators() {
        const QString title = "1. Café：安装 & _use_（可选）";
        QCOMPARE(docusaurusSlug(title), "1-café安装--_use_可选");
        QCOMPARE(vitePressSlug(title), "_1-cafe-安装-use-可选");
        QCOMPARE(hugoSlug(title, "github"), "1-café安装--_use_可选");
        QCOMPARE(hugoSlug(title, "github-ascii"), "1-cafe--_use_");
        QCOMPARE(hugoSlug(title, "blackfriday"), "1-café-安装-use-可选");
    }

    void headingsHaveTheirGeneratorsAnchors() {
        const QString page = "# A\n## A\n## B {#a-2}\n## A\n## [C](d) `e` :tada:\n## ？";
        QCOMPARE(anchorsIn(Flavour::Mdx, page), "a a-1 a-2 a-2 c-e-tada ");
        QCOMPARE(anchorsIn(Flavour::VitePress, page), "a a-1 a-2 a-3 c-e ");
        QCOMPARE(anchorsIn(Flavour::Hugo, page), "a a-1 a-2 a-3 cd-e-tada heading");
        QCOMPARE(anchorsIn(Flavour::Mdx, "# A {/* #b */}\n# C <!-- #d -->\n# E \\{#f}"), "b d f");
        QCOMPARE(anchorsOf(readSitePage(Flavour::Hugo, "# [A](b)").root), QSet<QString>({"a", "ab"}));
    }

    void whatTheBuildAddsMayHaveAnyAnchor() {
        QVERIFY(!anchorsOf(readSitePage(Flavour::Hugo, "## {{% heading \"next\" %}}").root));
        QVERIFY(!anchorsOf(readSitePage(Flavour::Mdx, "<ApiTable />").root));
        QCOMPARE(anchorsOf(readSitePage(Flavour::Mdx, "<Card id=\"a\">\n\nB\n\n</Card>").root),
                 QSet<QString>{"a"});
    }

    void syntaxIsMarkedForItsColours() {
        QCOMPARE(marksIn(Flavour::Mdx, ":::tip[A]\n<B c=\"d\">\n{e}\n</B>\n:::"),
                 ":::|tip|<B|c=\"d\"|>|{e}|</B|>|:::");
        QCOMPARE(marksIn(Flavour::VitePress, "# A {#b}\n```js{1}\n```"), "{#b}|js{1}");
        QCOMPARE(marksIn(Flavour::Hugo, "A {{< b c >}}"), "{{< b|c|>}}");
    }
};

DIGLOT_SUITE(SiteMarkdownTest)
#include "site_markdown_test.moc"
