// Projects and extensions define directives of their own, which are shown with all that is written in them.

#include "markup/rst/directive.h"
#include "markup/rst/inlines/near_misses.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

// Much code is also valid markup, and would lose its lines and its punctuation if it were read so.
bool holdsCode(const Directive& directive) {
    static const QRegularExpression names(
        R"(\A(?:mermaid|graphviz|(?:di)?graph|(?:plant)?uml|(?:\w+-)?plot(?:ly)?|code-cell|raw-cell|jupyter-\w+|ipython3?|nb(?:in|out)put|wavedrom|\w+diag|ditaa|aafig|svgbob|kroki|tikz|gnuplot|productionlist|prompt|exec_code|runblock)\z)");
    static const QRegularExpression code(
        R"([{};]\z|[-=.]>|\A(?:import \w|from \S+ import |def \w|[$%@] ?\w|[\w.\[\]]+ ?[-+:]?= ?\S|[\w.]+\(.*\)\z))");
    if (names.match(directive.name).hasMatch())
        return true;
    Index written = 0;
    Index coded = 0;
    for (const Line& line : directive.content) {
        // What holds other directives is markup, whatever code is in those.
        if (line.text.startsWith(u".. ") || line.text.startsWith(u"```") || line.text.endsWith(u"::"))
            return false;
        written += line.isBlank() ? 0 : 1;
        coded += code.matchView(line.trimmed().text).hasMatch() ? 1 : 0;
    }
    return 2 * coded >= written;
}

// False, with nothing reported, if the content is not valid markup.
bool readAsMarkup(const Directive& directive, Node& box) {
    Tree& tree = directive.context.tree;
    const Index problems = tree.problems.size();
    const Index marks = tree.marks.size();
    directive.readContent(box, Titles::Allowed);
    if (tree.problems.size() == problems)
        return true;
    tree.problems.resize(problems);
    tree.marks.resize(marks);
    return false;
}

} // namespace

Nodes unknownDirective(Directive& directive) {
    // Sphinx itself has no "list", so it is never what a slip meant.
    static const QStringList known = [] {
        QStringList names = sphinxDirectives().keys();
        names.removeOne("list");
        return names;
    }();
    const Index start = directive.place.range.begin;
    noteUnknownName(directive.context, directive.name, known,
                    {{start, std::min(start + directive.name.size() + 5, directive.place.range.end)},
                     directive.place.document});
    Node box(Kind::Unknown, directive.place);
    box.set("name", directive.name).set("argument", directive.argument());
    if (!directive.optionLines.isEmpty())
        box.set("options", textOf(directive.optionLines));
    const bool isCode = !directive.context.options.readsAsFirstRelease && holdsCode(directive);
    if (!directive.content.isEmpty() && (isCode || !readAsMarkup(directive, box)))
        box.children = {Node(Kind::LiteralBlock, placeOf(directive.content), textOf(directive.content))
                            .set("language", "text")};
    return {box};
}

} // namespace diglot::rst
