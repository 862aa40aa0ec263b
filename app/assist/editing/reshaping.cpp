#include "assist/editing/reshaping.h"

#include "markup/structure.h"
#include "markup/syntax/headings.h"
#include "markup/syntax/ruled_table.h"
#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

// Those of the ordered edits that lie in `range`. None if one of them adds or removes a line.
QList<Edit> editsWithin(const QString& text, const QList<Edit>& ordered, Range range) {
    QList<Edit> within;
    for (auto edit = std::ranges::lower_bound(ordered, range.begin, {},
                                              [](const Edit& each) { return each.range.begin; });
         edit != ordered.end() && edit->range.end <= range.end; ++edit) {
        if (edit->text.contains(u'\n') || edit->range.of(text).contains(u'\n'))
            return {};
        within.append(*edit);
    }
    return within;
}

void fit(const ParsedDocument& document, const Node& node, const QList<Edit>& ordered, QList<Edit>& fitting) {
    const QString& text = document.text;
    if (node.kind == Kind::Section && node.children.first().place.document == 0) {
        const Heading heading = Heading::of(text, node);
        Index width = heading.style.isEmpty() ? 0 : heading.width(text);
        const QList<Edit> edits = editsWithin(text, ordered, lineAt(text, heading.words.begin));
        for (const Edit& edit : edits)
            width += displayWidth(edit.text) - displayWidth(edit.range.of(text));
        if (!edits.isEmpty() && !heading.style.isEmpty())
            fitting += heading.fittedTo(text, width);
    } else if (node.kind == Kind::Table && node.place.document == 0) {
        if (const TableSource source = TableSource::of(document, node); source.isRuled()) {
            if (const QList<Edit> edits = editsWithin(text, ordered, source.range); !edits.isEmpty())
                fitting += RuledTable(text, source).fittedTo(edits);
            return;
        }
    }
    for (const Node& child : node.children)
        fit(document, child, ordered, fitting);
}

} // namespace

QList<Edit> keptInShape(const ParsedDocument& document, const QList<Edit>& edits) {
    return keptInShape(document, document.tree.root, edits);
}

QList<Edit> keptInShape(const ParsedDocument& document, const Node& part, const QList<Edit>& edits) {
    const QList<Edit> ordered = inOrder(edits);
    QList<Edit> fitting;
    if (formatOf(document.id) != Format::Python)
        fit(document, part, ordered, fitting);
    return inOrder(ordered + fitting);
}

Result<QList<Edit>> reworded(const ParsedDocument& document, const QList<Edit>& edits) {
    const QList<Edit> shaped = keptInShape(document, edits);
    const auto kept = requireStructure(document, structureOf(document.tree), document.edited(shaped), edits);
    return kept ? Result(shaped) : kept.failure();
}

} // namespace diglot
