#include "assist/navigation/folds.h"

#include "markup/flavours.h"
#include "markup/notebook/notebook_reader.h"
#include "markup/syntax/headings.h"
#include "python/module.h"
#include "text/line_index.h"

namespace diglot {
namespace {

class FoldCollector {
public:
    FoldCollector(const QString& text, bool isNotebook, bool isOfSite)
        : text_(text), isNotebook_(isNotebook), isOfSite_(isOfSite) {}

    /// Returns where the node ends, with all that is in it.
    Index visit(const Node& node) {
        static constexpr Kind foldable[] = {
            Kind::Object,     Kind::Admonition, Kind::LiteralBlock, Kind::DoctestBlock,      Kind::MathBlock,
            Kind::Table,      Kind::Toctree,    Kind::Autosummary,  Kind::Autodoc,           Kind::Figure,
            Kind::DocSection, Kind::Comment,    Kind::Raw,          Kind::Unknown,           Kind::TabSet,
            Kind::Tab,        Kind::Dropdown,   Kind::ListItem,     Kind::DefinitionListItem};
        if (node.place.document != 0 || notebook::borderType(node))
            return 0;
        // A section's own range takes in the border of the cell that begins the next one.
        Index end = node.kind == Kind::Section && isNotebook_ ? 0 : node.place.range.end;
        for (const Node& child : node.children)
            end = std::max(end, visit(child));
        if (node.kind == Kind::Section)
            add(node.children.first().place.range.begin, Heading::of(text_, node).whole.end, end);
        else if (isOfSite_ && isOneOf(node, {Kind::FrontMatter, Kind::Container}))
            add(node.place.range.begin, node.place.range.begin, end);
        // Tabs with no line of their own around them fold one by one.
        else if (node.kind == Kind::TabSet && !node.children.isEmpty() &&
                 node.children.first().place.range.begin == node.place.range.begin)
            return end;
        else if (std::ranges::find(foldable, node.kind) != std::end(foldable) && !notebook::isWholeCell(node))
            add(node.place.range.begin, node.place.range.begin, end);
        return end;
    }

    /// The line of `lastShown` stays in view.
    void add(Index head, Index lastShown, Index end) {
        end = std::min(end, text_.size());
        while (end > 0 && text_[end - 1].isSpace())
            --end;
        if (const Index begin = lineAt(text_, lastShown).end + 1; begin < end)
            folds_.append(Fold{lineAt(text_, head).begin, {begin, lineAt(text_, end).end}});
    }

    QList<Fold> folds() {
        std::ranges::sort(folds_, {}, [](const Fold& fold) { return std::pair(fold.head, -fold.body.end); });
        folds_.erase(std::ranges::unique(folds_, {}, &Fold::head).begin(), folds_.end());
        return folds_;
    }

private:
    const QString& text_;
    const bool isNotebook_, isOfSite_;
    QList<Fold> folds_;
};

} // namespace

QList<Fold> foldsOf(const Tree& tree, const QString& text) {
    const DocumentId id = tree.documents.value(0);
    FoldCollector collector(text, isNotebook(id), flavourOf(tree) != Flavour::Common);
    for (const notebook::CellSpan& cell :
         isNotebook(id) ? notebook::cellsIn(text) : QList<notebook::CellSpan>()) {
        if (!cell.border.isEmpty() && cell.type != notebook::CellType::Markdown)
            collector.add(cell.border.begin, cell.border.begin, cell.whole().end);
    }
    if (formatOf(id) == Format::Python) {
        for (const python::Definition& definition : python::Module::scan(id.path, text).definitions) {
            if (definition.hasKeyword())
                collector.add(definition.extent.begin, definition.extent.begin, definition.extent.end);
        }
    } else {
        collector.visit(tree.root);
    }
    return collector.folds();
}

} // namespace diglot
