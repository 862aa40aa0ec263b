#include "assist/api/example_forms.h"
#include "assist/api/signature_sync.h"
#include "assist/completion/completion.h"
#include "assist/copying/counterpart_text.h"
#include "assist/editing/inline_marks.h"
#include "assist/editing/line_editing.h"
#include "assist/editing/list_editing.h"
#include "assist/editing/rewrapping.h"
#include "assist/editing/table_editing.h"
#include "assist/editing/title_editing.h"
#include "assist/navigation/folds.h"
#include "markup/syntax/markup_writer.h"
#include "project/unfinished_marks.h"
#include "resolve/documents.h"
#include "resolve/resolve.h"
#include "support/folder.h"
#include "support/suite.h"
#include "text/line_index.h"
#include "workspace/spelling.h"

#include <QTest>

using namespace diglot;

namespace {

using Command = std::function<MaybeRewrite(const TextSite&)>;

/// A small site, and one document on it. In a text, ¦ is the cursor, or two of them the selection.
struct Writing {
    Writing(const QString& files, DocumentId id)
        : folder(files), project(Project::open(folder.path()).scanned()), id(std::move(id)) {}

    SnippetSite site(QString text) const {
        const Index cursor = text.contains(u'¦') ? text.indexOf(u'¦') : text.size();
        return {{id, text.remove(u'¦'), readerOf(project, id)}, project, Language::English, cursor};
    }
    QString completed(const QString& text) const {
        QStringList names;
        for (const Completion& choice : completionsAt(site(text)).choices)
            names.append(choice.text);
        return names.join(u' ');
    }
    QString snippet(const QString& key, const QString& text = {}) const {
        const auto offer = offerSection(site(text), key);
        return offer ? offer->snippet.text : u"nothing"_s;
    }
    QString after(const Command& command, const QString& text) const {
        const SnippetSite at = site(text);
        const MaybeRewrite rewrite =
            command({at, {at.cursor, std::max(at.cursor, text.lastIndexOf(u'¦') - 1)}});
        return rewrite                     ? withEdits(at.text, rewrite->edits)
               : rewrite.refusal.isEmpty() ? u"nothing"_s
                                           : u"refused"_s;
    }
    /// The first and the last line of each fold.
    QString folds(const QString& text) const {
        const LineIndex lines(text);
        QStringList spans;
        for (const Fold& fold : foldsOf(readInProject(project, id, text), text))
            spans.append(u"%1-%2"_s.arg(lines.lineOf(fold.head) + 1).arg(lines.lineOf(fold.body.end) + 1));
        return spans.join(u' ');
    }
    QString spelled(const QString& text) const {
        PageReading page;
        page.files.english = Reading::of(project, id, text, Language::English);
        QStringList words;
        for (const Range range : wordsToSpell(page).value(id))
            words.append(range.of(text).toString());
        return words.join(u' ');
    }
    /// The English page after the first block that only the Chinese one has is copied to it.
    QString copied(const QString& chinese, const QString& english) const {
        PageReading page;
        page.page.kind = Page::PairedFiles;
        page.files = {
            Reading::of(project, QString(id.path).replace(".md", "2.md"), chinese, Language::Chinese),
            Reading::of(project, id, english, Language::English)};
        const AlignedPart part = alignPage(project, page).first();
        const auto changes = insertedCounterpart(
            project, page, {&part, Language::Chinese, part.linkNumbers.chinese.indexOf(-1)});
        return changes
                   ? withEdits(english, changes->value(id)).remove(untranslatedMark(Language::English) + u' ')
                   : u"refused"_s;
    }

    test::Folder folder;
    Project project;
    DocumentId id;
};

Writing mkdocs(const QString& extensions = "admonition, attr_list, pymdownx.details, pymdownx.superfences, "
                                           "pymdownx.tabbed, pymdownx.snippets, pymdownx.blocks.tab",
               const DocumentId& id = u"docs/index.md"_s) {
    return {
        "//- mkdocs.yml\nsite_name: A\nplugins: [mkdocstrings]\nmarkdown_extensions: [" + extensions +
            "]\n//- docs/index.md\n::: geo\n//- docs/guide/start.md\n# Start\n\n## First steps\n"
            "//- parts/note.txt\nA\n//- geo/units.py\n\n//- geo/__init__.py\n"
            "def clip(x: int, low: float = 0.5):\n    \"\"\"Clips.\n\n    Args:\n        x (int): A.\n    \"\"\"\n",
        id};
}

Writing docusaurus() {
    return {
        "//- docusaurus.config.js\nmodule.exports = {title: 'A', presets: [['classic', {}]]};\n"
        "//- docs/index.mdx\n# A\n//- docs/guide/start.md\n# Start\n\n## First steps\n//- docs/_part.mdx\nA\n"
        "//- static/img/logo.svg\n<svg/>\n",
        u"docs/index.mdx"_s};
}

Writing vitepress() {
    return {"//- docs/.vitepress/config.ts\nexport default {title: 'A'}\n//- docs/index.md\n# A\n"
            "//- docs/guide/start.md\n# Start\n\n## First steps\n//- docs/parts/a.js\n1\n",
            u"docs/index.md"_s};
}

Writing hugo(const QString& theme = "docsy") {
    return {"//- hugo.toml\nbaseURL = '/'\ntitle = 'A'\ntheme = '" + theme +
                "'\n//- content/about.md\n# A\n//- content/guide/start.md\n## First steps\n"
                "//- layouts/shortcodes/release.html\n1\n",
            u"content/about.md"_s};
}

template <typename Function, typename Argument>
Command with(Function function, Argument argument) {
    return [=](const TextSite& site) { return function(site, argument); };
}

const Command bold = with(toggledMark, InlineMark::Bold), wrap = with(rewrappedParagraph, 16);

} // namespace

class SiteAidsTest : public QObject {
    Q_OBJECT
private slots:
    void eachGeneratorsBlocksFold() {
        QCOMPARE(mkdocs().folds("---\ntitle: A\n---\n\n!!! note\n\n    A\n\n??? tip\n    B\n\n"
                                "=== \"A\"\n    C\n\n=== \"B\"\n    D\n"),
                 "1-3 5-7 9-10 12-13 15-16");
        QCOMPARE(docusaurus().folds(":::tip\n\nA\n\n:::\n\n<Card>\n\nB\n\n</Card>\n"), "1-5 7-11");
        QCOMPARE(vitepress().folds("::: details A\nB\n:::\n\n::: code-group\n```sh [a]\nb\n```\n:::\n"),
                 "1-3 5-9 6-8");
        QCOMPARE(hugo().folds("+++\ntitle = 'A'\n+++\n\n{{% box %}}\nA\n{{% /box %}}\n"), "1-3 5-7");
    }

    void mkdocsSyntaxIsCompleted() {
        const Writing page = mkdocs();
        QCOMPARE(page.completed("!!! w"), "warning");
        QCOMPARE(page.completed("???+ qu"), "question quote");
        QCOMPARE(page.completed("/// "), "tab");
        QCOMPARE(mkdocs("tables").completed("!!! w"), "");
        QCOMPARE(page.completed("::: g"), "geo");
        QCOMPARE(page.completed("::: geo."), "clip units");
        QCOMPARE(page.completed("See [it][geo.c"), "geo.clip");
        QCOMPARE(page.completed("```\n--8<-- \"parts/¦\n```"), "note.txt");
        QCOMPARE(page.completed("[a](sta"), "guide/start.md");
        QCOMPARE(page.completed("[a](guide/start.md#f"), "first-steps");
        QCOMPARE(page.completed("# Here\n\n[a](#h"), "here");
        QCOMPARE(page.completed("```{no"), "");
    }

    void theOthersSyntaxIsCompleted() {
        const Writing mdx = docusaurus(), vite = vitepress(), go = hugo();
        QCOMPARE(mdx.completed(":::"), "danger info note tip warning");
        QCOMPARE(mdx.completed(":::tip\nA\n:::"), "");
        QCOMPARE(mdx.completed("<Ta"), "TabItem Tabs");
        QCOMPARE(mdx.completed("import A from './_"), "_part.mdx");
        QCOMPARE(mdx.completed("![a](/img/"), "logo.svg");
        QCOMPARE(mdx.completed("[a](/docs/g"), "/docs/guide/start");
        QCOMPARE(vite.completed("::: co"), "code-group");
        QCOMPARE(vite.completed("<<< @/parts/"), "a.js");
        QCOMPARE(vite.completed("[a](./guide/start) [b](./guide/s"), "./guide/start");
        QCOMPARE(go.completed("{{< re"), "readfile redoc ref release relref");
        QCOMPARE(hugo("book").completed("{{% re"), "ref release relref");
        QCOMPARE(go.completed("[a]({{< ref \"/guide/"), "start.md");
        QCOMPARE(go.completed("[a](/guide/start/#"), "first-steps");
        QCOMPARE(go.completed("[a](/gu"), "/guide/start/");
    }

    void snippetsAreTheGeneratorsOwn() {
        QCOMPARE(mkdocs().snippet("note"), "!!! note\n\n    Text.");
        QCOMPARE(mkdocs("pymdownx.blocks.admonition").snippet("note"), "/// note\nText.\n///");
        QCOMPARE(mkdocs("tables").snippet("note"), "nothing");
        QCOMPARE(mkdocs().snippet("mermaid"), "nothing");
        QVERIFY(mkdocs("{pymdownx.superfences: {custom_fences: [{name: mermaid}]}}")
                    .snippet("mermaid")
                    .contains("flowchart"));
        QVERIFY(mkdocs().snippet("api").startsWith("::: "));
        QCOMPARE(vitepress().snippet("api"), "nothing");
        QVERIFY(docusaurus().snippet("tabs").startsWith("import Tabs"));
        QVERIFY(docusaurus()
                    .snippet("tabs", "import Tabs from 'a';\nimport TabItem from 'b';\n\n")
                    .startsWith("<Tabs>"));
        QVERIFY(hugo().snippet("note").startsWith("{{% alert"));
        QCOMPARE(hugo("book").snippet("tabs"), "nothing");
    }

    void snippetsAreReadAsWhatTheyAreCalled() {
        const std::pair<const char*, Kind> kinds[] = {{"note", Kind::Admonition},
                                                      {"warning", Kind::Admonition},
                                                      {"tabs", Kind::Tab},
                                                      {"code", Kind::LiteralBlock}};
        for (const Writing& page : {mkdocs(), docusaurus(), vitepress(), hugo()}) {
            for (const auto& [key, kind] : kinds) {
                const QString text = page.snippet(key);
                const Tree tree = readInProject(page.project, page.id, text);
                bool isThere = false;
                visit(tree.root,
                      [&isThere, kind](const Node& node) { isThere = isThere || node.kind == kind; });
                QVERIFY2(isThere && tree.problems.isEmpty(), qPrintable(text));
            }
        }
    }

    void docstringsAreWrittenInMarkdown() {
        const Writing docstring = mkdocs("admonition", {"geo/__init__.py", "clip"});
        QCOMPARE(docstring.snippet("args"),
                 "Args:\n    x (int): Description.\n    low (float, optional): Description. Default: `0.5`.");
        QCOMPARE(docstring.snippet("examples"), "Examples:\n    ```python\n    clip(x)\n    ```");
        QCOMPARE(docstring.after(with(toggledMark, InlineMark::Code), "A ¦b¦."), "A `b`.");
        QCOMPARE(docstring.after(with(toggledMark, InlineMark::Link), "A ¦b¦."), "A [b](https://).");
        const Changes synced = syncedPages(docstring.project, docstring.project.pages.all);
        QCOMPARE(synced.keys(), QList{docstring.id});
        QVERIFY(withEdits(*documentText(docstring.project, docstring.id), synced.first())
                    .contains(" Default: `0.5`."));
        const auto converted = [&](const QString& text) {
            const Reading reading = Reading::of(docstring.project, docstring.id, text, Language::English);
            return withEdits(text, {convertedExample(reading, text.size(), false).value_or(Edit())});
        };
        QCOMPARE(converted("Examples:\n    >>> a()"), "Examples:\n    ```python\n    a()\n    ```");
        QCOMPARE(converted("Examples:\n    ```python\n    a()\n    ```"), "Examples:\n    >>> a()");
    }

    void mkdocsNestsByFourSpaces() {
        const Writing page = mkdocs();
        const Command moveIn = with(shiftedItem, true), moveOut = with(shiftedItem, false);
        QCOMPARE(page.after(moveIn, "- a\n- ¦b\n"), "- a\n    - b\n");
        QCOMPARE(page.after(moveIn, "1. a\n2. ¦b\n    - c\n3. d\n"), "1. a\n    1. b\n        - c\n2. d\n");
        QCOMPARE(page.after(moveOut, "- a\n    - ¦b\n    - c\n"), "- a\n- b\n    - c\n");
        QCOMPARE(page.after(moveIn, "!!! note\n\n    - a\n    - ¦b\n"), "!!! note\n\n    - a\n        - b\n");
        QCOMPARE(page.after(moveOut, "!!! note\n\n    - ¦a\n"), "nothing");
        QCOMPARE(page.after(continuedBlock, "=== \"A\"\n\n    1. a¦"), "=== \"A\"\n\n    1. a\n    2. ");
        QCOMPARE(page.after(continuedBlock, "!!! note \"A\"¦"), "!!! note \"A\"\n    ");
        QCOMPARE(page.after(continuedBlock, "=== \"A\"\n\n    ??? tip¦"),
                 "=== \"A\"\n\n    ??? tip\n        ");
        QCOMPARE(vitepress().after(moveIn, "- a\n- ¦b\n"), "- a\n  - b\n");
    }

    void commandsKeepTheSyntax() {
        const Writing page = mkdocs(), mdx = docusaurus(), go = hugo();
        QCOMPARE(page.after(wrap, "!!! note\n    ¦One two three four\n"),
                 "!!! note\n    One two\n    three four\n");
        QCOMPARE(page.after(wrap, "---\ntitle: ¦One two three four five\n---\n"), "refused");
        QCOMPARE(page.after(bold, "!!! ¦note¦\n    A\n"), "refused");
        QCOMPARE(page.after(bold, "见¦“甲”¦了"), "见**“甲”**了");
        QCOMPARE(page.after(with(shiftedSection, true), "## ¦A { #b }\n"), "### A { #b }\n");
        QVERIFY(page.after(with(editedTable, TableStep::NextCell),
                           "=== \"A\"\n\n    |¦a|bb|\n    |-|-|\n    |ccc|d|\n")
                    .startsWith("=== \"A\"\n\n    | a   | bb"));
        QCOMPARE(mdx.after(bold, "<Card>\n\n¦A¦\n\n</Card>\n"), "<Card>\n\n**A**\n\n</Card>\n");
        QCOMPARE(mdx.after(bold, "import ¦A¦ from 'a';\n"), "refused");
        QCOMPARE(mdx.after(wrap, ":::tip\n¦One two three four\n:::\n"), ":::tip\nOne two three\nfour\n:::\n");
        QCOMPARE(mdx.after(toggledComment, "¦A"), "{/* A */}");
        QCOMPARE(go.after(wrap, "¦One two {{< param a b >}} three\n"), "One two\n{{< param a b >}}\nthree\n");
        QCOMPARE(go.after(bold, "A {{< box ¦a¦ >}} b\n"), "refused");
    }

    void copiesAreInTheSitesSyntax() {
        const Writing page = mkdocs();
        QCOMPARE(page.copied("# 甲 1\n\n!!! note\n\n    乙。\n", "# A 1\n"),
                 "# A 1\n\n!!! note\n\n    乙。\n");
        QCOMPARE(page.copied("- 甲 `a`\n- 乙\n\n    丙。\n", "- A `a`\n"), "- A `a`\n- 乙\n\n    丙。\n");
        QCOMPARE(vitepress().copied("# 甲 1\n\n::: tip\n乙。\n:::\n", "# A 1\n"),
                 "# A 1\n\n::: tip\n乙。\n:::\n");
        QCOMPARE(hugo().copied("# 甲 1\n\n{{% box %}}\n乙。\n{{% /box %}}\n", "# A 1\n"),
                 "# A 1\n\n{{% box %}}\n乙。\n{{% /box %}}\n");
        const ParsedDocument source = ParsedDocument::of(u"a.rst"_s, ".. note::\n\n   - a < {b}\n\n     c\n");
        const auto written = [&source](MarkupWriter::Markup markup) {
            return MarkupWriter(source, markup).content(source.tree.root);
        };
        QCOMPARE(written(MarkupWriter::PythonMarkdown), "!!! note\n\n    - a &lt; {b}\n\n        c");
        QCOMPARE(written(MarkupWriter::Mdx), ":::note\n\n- a \\< \\{b}\n\n  c\n\n:::");
    }

    void spellingSkipsTheSyntax() {
        QCOMPARE(mkdocs().spelled(
                     "!!! tipp \"One\"\n    Two\n\n# Three { #anch .klass }\n\n::: geo\n    options: {}\n"),
                 "One Two Three");
        QCOMPARE(docusaurus().spelled(
                     "import Foo from 'bar';\n\n<Card kind=\"wide one\" />\n\nTwo { props.aaa + bbb }\n"),
                 "Two");
        QCOMPARE(vitepress().spelled("::: tip One\nTwo {{ aaa + bbb }} <Badge type=\"tipp\" />\n:::\n"),
                 "One Two");
        QCOMPARE(hugo().spelled("---\ntitle: One\nslug: aaa\n---\n\nTwo {{< boxx aaa bbb >}} three\n"),
                 "One Two three");
    }
};

DIGLOT_SUITE(SiteAidsTest)
#include "site_aids_test.moc"
