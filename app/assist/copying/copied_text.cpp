#include "assist/copying/copied_text.h"

#include "assist/editing/reshaping.h"
#include "markup/flavours.h"
#include "markup/syntax/headings.h"
#include "markup/syntax/line_breaks.h"
#include "markup/syntax/list_items.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/table_rows.h"
#include "text/characters.h"

namespace diglot {
namespace {

bool hasWords(const Node& node) {
    const bool isPicture = node.children.size() == 1 && node.children[0].kind == Kind::Image;
    return !node.children.isEmpty() && !isPicture &&
           std::ranges::any_of(node.plainText(), [](QChar each) { return each.isLetter(); });
}

// A word or two in a cell is mostly a name or a value, which both languages share.
bool needsTranslating(const Node& cell) {
    const QString words = cell.plainText().simplified();
    return !cell.children.isEmpty() && cell.children[0].kind == Kind::Paragraph &&
           (words.count(u' ') > 1 ||
            std::ranges::any_of(words, [](QChar each) { return isHan(each.unicode()); }));
}

template <typename Value>
Result<Value> unlessFailed(const MarkupWriter& writer, Value value) {
    return writer.failure ? Result<Value>(*writer.failure) : std::move(value);
}

} // namespace

CopiedText::Leads CopiedText::leadsIn(const Node& node) const {
    if (node.kind == Kind::Row) {
        const auto cell = std::ranges::find_if(node.children, needsTranslating);
        return cell == node.children.end() ? Leads() : leadsIn(cell->children.first());
    }
    if (isOneOf(node, {Kind::Paragraph, Kind::Caption, Kind::Term, Kind::Rubric, Kind::Title, Kind::Line}))
        return hasWords(node) && node.place.document == 0 ? Leads{{&node, mark_}} : Leads();
    Leads leads;
    for (const Node& child : node.children) {
        if ((node.kind != Kind::Unknown || flavourOf(source_.tree) != Flavour::Common) &&
            (node.kind != Kind::LineBlock || leads.isEmpty()))
            leads.insert(leadsIn(child));
    }
    return leads;
}

QString CopiedText::markedSource(const NodePath& path, Range range) const {
    const Node& node = *path.last();
    QList<Edit> edits;
    for (const Node* prose : leadsIn(node).keys()) {
        const Index at = prose->kind == Kind::Paragraph ? startOfWords(source_, *prose)
                                                        : prose->children.first().place.range.begin;
        edits.append({{at, at}, mark_});
    }
    const auto table = std::ranges::find(path, Kind::Table, &Node::kind);
    edits = keptInShape(source_, table == path.end() ? node : **table, edits);
    edits.removeIf([range](const Edit& edit) { return !range.contains(edit.range); });
    for (Edit& edit : edits)
        edit = edit.shifted(-range.begin);
    return withEdits(range.of(source_.text).toString(), edits);
}

Result<QString> CopiedText::block(const NodePath& path) const {
    const Node& node = *path.last();
    const QStringView written = source_.sourceOf(node);
    // Such code is known only by the paragraph before it, or by its indentation.
    const bool isBareCode =
        node.kind == Kind::LiteralBlock &&
        std::ranges::none_of(std::array{u".. ", u"```", u"~~~", u":::"},
                             [written](const char16_t* start) { return written.startsWith(start); });
    if (!keepsSource_ || isBareCode) {
        MarkupWriter writer(source_, markup_, leadsIn(node));
        const QString text = node.kind == Kind::Caption ? writer.inlines(node) : writer.block(node);
        return unlessFailed(writer, text);
    }
    // A docstring's own way to write a note is not reST.
    if (node.kind == Kind::Admonition && node.has("section") && !node.children.isEmpty()) {
        const Range body{node.children.first().place.range.begin, endOfBlock(source_, path)};
        return ".. " + node.get("type") + "::" +
               withMargin(
                   u'\n' + withoutMargin(source_, markedSource(path, body), marginUnder(source_, body.begin)),
                   "    ");
    }
    if (const auto table = node.kind == Kind::Table && source_.isMarkdown()
                               ? std::optional(TableSource::of(source_, node))
                               : std::nullopt;
        table && table->form == TableSource::Pipes)
        return withoutMargin(source_, markedSource(path, table->range), table->margin);
    const Range range{node.place.range.begin,
                      node.kind == Kind::Paragraph ? node.place.range.end : endOfBlock(source_, path)};
    return withoutMargin(source_, markedSource(path, range), marginOf(source_, path));
}

Result<QString> CopiedText::item(const NodePath& path, const QString& marker) const {
    const Node& node = *path.last();
    const QString hanging = MarkupWriter::hangingUnder(marker, markup_);
    if (!keepsSource_) {
        MarkupWriter writer(source_, markup_, leadsIn(node));
        const QString text = writer.content(node);
        return unlessFailed(writer, QString(marker + u' ' + withMargin(text, hanging)));
    }
    const Range body{itemContentAt(source_.text, node.place.range.begin), endOfBlock(source_, path)};
    const QString condition = node.has("condition") ? u':' + node.get("condition") + ": " : QString();
    return condition + marker + u' ' +
           withMargin(withoutMargin(source_, markedSource(path, body),
                                    marginInItem(source_, node.place.range.begin)),
                      hanging);
}

Result<QString> CopiedText::title(const Node& section) const {
    MarkupWriter writer(source_, markup_);
    const QString words = keepsSource_ ? Heading::of(source_.text, section).words.of(source_.text).toString()
                                       : writer.inlines(section.children.first());
    return unlessFailed(writer, QString(mark_ + words.simplified()));
}

Result<QStringList> CopiedText::cells(const NodePath& row) const {
    const Leads leads = leadsIn(*row.last());
    const QStringList written =
        cellTextsOf(source_, TableSource::of(source_, *innermost(row, {Kind::Table})), *row.last());
    MarkupWriter writer(source_, markup_, leads);
    QStringList cells;
    for (Index at = 0; at < written.size(); ++at) {
        const Node& cell = row.last()->children[at];
        const bool isMarked = !cell.children.isEmpty() && leads.contains(&cell.children.first());
        cells.append(keepsSource_ ? (isMarked ? mark_ : QString()) + written[at] : writer.content(cell));
        cells.resize(cells.size() + cell.get("morecols").toInt());
    }
    return unlessFailed(writer, cells);
}

} // namespace diglot
