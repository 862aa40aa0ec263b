#include "assist/editing/list_editing.h"

#include "markup/structure.h"
#include "markup/syntax/directive_heads.h"
#include "markup/syntax/list_items.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/table_source.h"
#include "text/line_index.h"
#include "text/tr.h"

namespace diglot {
namespace {

const Kinds lists{Kind::BulletList, Kind::EnumeratedList};

// An item with no text yet may be read as something else, such as a heading's underline. A stand-in for the
// text to come settles that.
const QString standIn = u"x"_s;

Revision withItemFilled(const TextSite& site, Range line) {
    return isBareMarker(line.of(site.text)) ? site.edited({{{line.end, line.end}, standIn}}) : Revision(site);
}

// That of the innermost item that starts on the cursor's line, before the cursor.
std::optional<Range> markerBeforeCursor(const TextSite& site) {
    const Range line = lineAt(site.text, site.selection.begin);
    const Revision filled = withItemFilled(site, line);
    if (const auto table = TableSource::at(filled.parsed(), site.selection.begin); table && table->isDrawn())
        return {};
    QList<Range> markers = listMarkersOn(filled.parsed(), line);
    markers.removeIf([&site](Range marker) { return marker.end >= site.selection.begin; });
    return markers.isEmpty() ? std::nullopt : std::optional(markers.last());
}

Index numberIn(const Node& parent, const Node& child) {
    return &child - parent.children.constData();
}

/// Moves one item, and keeps the lists that it leaves and joins whole.
class ItemMover {
public:
    ItemMover(const ParsedDocument& document, NodePath path)
        : document_(document), path_(std::move(path)), listPath_(path_.first(path_.size() - 1)),
          list_(*listPath_.last()), number_(numberIn(list_, *path_.last())) {}

    bool moveIn() {
        if (number_ == 0)
            return false;
        const Node& previous = list_.children[number_ - 1];
        const Node* nested = previous.children.isEmpty() ? nullptr : &previous.children.last();
        if (nested && isOneOf(*nested, lists)) {
            const QString last = markerOf(nested->children.last());
            place(marginUnder(document_, nested->place.range.begin),
                  counts(document_, *nested) ? nextMarker(last) : last, path_);
        } else {
            place(marginInItem(document_, previous.place.range.begin), firstMarker(markerOf(*path_.last())),
                  path_);
        }
        edits += renumbered(document_, listPath_, number_ + 1, markerOf(*path_.last()));
        return true;
    }

    // The items after it stay where they are, and so become its own.
    bool moveOut() {
        const NodePath parentPath = path_.first(path_.size() - 2);
        const Node& parent = *parentPath.last();
        if (parent.kind != Kind::ListItem)
            return false;
        const NodePath outerPath = parentPath.first(parentPath.size() - 1);
        const Node& outer = *outerPath.last();
        const QString marker = counts(document_, outer) ? nextMarker(markerOf(parent)) : markerOf(parent);
        QString below;
        QString next = firstMarker(markerOf(*path_.last()));
        for (Index at = number_ + 1; at < list_.children.size(); ++at) {
            const bool isApart = isSpaced(document_, list_) || (below.isEmpty() && !isInMarkdown(document_));
            below += (isApart ? "\n\n" : "\n") +
                     itemWithMarker(document_, listPath_ + NodePath{&list_.children[at]}, next);
            next = counts(document_, list_) ? nextMarker(next) : next;
        }
        place(marginUnder(document_, parent.place.range.begin), marker, listPath_, below);
        edits += renumbered(document_, outerPath, numberIn(outer, parent) + 1, nextMarker(marker));
        return true;
    }

    QList<Edit> edits;
    /// Where the item's text begins afterwards.
    Index content = 0;

private:
    QString markerOf(const Node& item) const {
        return listMarkerAt(document_.text, item.place.range.begin).of(document_.text).toString();
    }

    // It replaces the text up to the end of the block that ends `last`.
    void place(const QString& margin, const QString& marker, const NodePath& last,
               const QString& below = {}) {
        const QString& text = document_.text;
        const Range lines{lineAt(text, path_.last()->place.range.begin).begin, endOfBlock(document_, last)};
        // reST needs a blank line wherever the level changes.
        const auto gapTo = [&](Index offset) {
            const bool isWritten =
                offset >= 0 && offset <= text.size() && !isBlankInMargin(lineAt(text, offset).of(text));
            return !isInMarkdown(document_) && isWritten ? u"\n"_s : QString();
        };
        const QString item = itemWithMarker(document_, path_, marker);
        const Index textStart = itemContentAt(item, 0);
        const QString lead = gapTo(lines.begin - 1) + margin;
        const Index hang = flavourOf(document_.tree) == Flavour::PythonMarkdown ? 4 : textStart;
        edits.append({lines, lead + withMargin(item + withMargin(below, QString(hang, u' ')), margin) +
                                 gapTo(lines.end + 1)});
        content = lines.begin + lead.size() + textStart;
    }

    const ParsedDocument& document_;
    const NodePath path_, listPath_;
    const Node& list_;
    const Index number_;
};

// MkDocs' admonitions and tabs hold what is indented under their first line.
bool opensIndentedBody(const ParsedDocument& document, Range line) {
    const Index start = line.begin + leadingSpace(line.of(document.text)).size();
    const Node* block = document.nodeAt(start, {Kind::Admonition, Kind::Dropdown, Kind::Tab});
    return flavourOf(document.tree) == Flavour::PythonMarkdown && block &&
           block->place.range.begin == start && QStringView(u"!?=").contains(document.text[start]);
}

Index depthOf(const NodePath& path) {
    return std::ranges::count(path, Kind::ListItem, &Node::kind);
}

// Only the nesting of lists may differ.
Result<> requireItemsKept(const ParsedDocument& before, const ParsedDocument& after,
                          const QList<Edit>& edits) {
    const auto withoutLists = [](const ParsedDocument& document) {
        Structure structure = structureOf(document.tree);
        structure.removeIf([](const Element& each) {
            return each.kind == Kind::BulletList || each.kind == Kind::EnumeratedList;
        });
        for (Element& element : structure)
            element.ancestry = 0;
        return structure;
    };
    const Structure old = withoutLists(before);
    const Structure now = withoutLists(after);
    Result<> kept = requireContained(before, old, now);
    kept = kept ? requireContained(after, now, old) : kept;
    return kept ? requireRestKept(before, after, edits) : kept;
}

} // namespace

MaybeRewrite continuedBlock(const TextSite& site) {
    if (!site.isMarkup() || !site.selection.isEmpty())
        return {};
    const Range line = lineAt(site.text, site.selection.begin);
    const auto marker = markerBeforeCursor(site);
    const ParsedDocument& document = site.parsed();
    if (site.selection.begin == line.end && !site.isMarkdown() && line.of(site.text).contains(u"::") &&
        opensBody(document, line)) {
        const Index start = marker ? itemContentAt(site.text, marker->begin)
                                   : line.begin + leadingSpace(line.of(site.text)).size();
        return Rewrite::typing(site.selection, u'\n' + marginUnder(document, start) + "    ");
    }
    if (site.selection.begin == line.end && opensIndentedBody(document, line))
        return Rewrite::typing(site.selection, u'\n' + leadingSpace(line.of(site.text)).toString() + "    ");
    if (!marker)
        return {};
    const QString margin = marginUnder(document, marker->begin);
    const Index content = itemContentAt(site.text, marker->begin);
    const QStringView words = Range{content, line.end}.of(site.text);
    const bool isTask = site.isMarkdown() && QStringList{"[ ] ", "[x] ", "[X] "}.contains(words.left(4));
    if (words.size() == (isTask ? 4 : 0) && isBlankInMargin(Range{line.begin, marker->begin}.of(site.text)))
        return Rewrite::typing(line, margin.trimmed() + u'\n' + margin);
    const Node* list = document.nodeAt(marker->begin, lists);
    const QString own = marker->of(site.text).toString();
    return Rewrite::typing(site.selection,
                           u'\n' + margin + (list && !counts(document, *list) ? own : nextMarker(own)) +
                               Range{marker->end, content}.of(site.text) + (isTask ? "[ ] " : ""));
}

MaybeRewrite markerTypedOver(const TextSite& site, QChar typed) {
    const Range line = lineAt(site.text, site.selection.begin);
    if (!site.isMarkup() || site.selection.begin != line.end || typed == u'*' ||
        !isBareMarker(line.of(site.text)))
        return {};
    const auto marker = markerBeforeCursor(site);
    return marker && marker->of(site.text) == typed ? Rewrite::typing({marker->begin, line.end}, typed)
                                                    : MaybeRewrite();
}

MaybeRewrite shiftedItem(const TextSite& site, bool deeper) {
    if (!site.isMarkup() || !site.selection.isEmpty())
        return {};
    const Range line = lineAt(site.text, site.selection.begin);
    const Revision filled = withItemFilled(site, line);
    const ParsedDocument& document = filled.parsed();
    const Index begin = listMarkersOn(document, line).value(0, {-1, -1}).begin;
    const NodePath path = document.pathAt(begin, {Kind::ListItem});
    if (path.isEmpty() || path.last()->place.range.begin != begin ||
        !isBlankInMargin(Range{line.begin, begin}.of(site.text)))
        return {};
    const Index intoText = std::max<Index>(site.selection.begin - itemContentAt(site.text, begin), 0);
    ItemMover mover(document, path);
    if ((deeper && intoText > 0) || !(deeper ? mover.moveIn() : mover.moveOut()))
        return {};
    const ParsedDocument after = document.edited(mover.edits);
    if (const auto kept = requireItemsKept(document, after, mover.edits); !kept)
        return kept.failure();
    if (depthOf(after.pathAt(mover.content, {Kind::ListItem})) -
            depthOf(document.pathAt(itemContentAt(site.text, begin), {Kind::ListItem})) !=
        (deeper ? 1 : -1))
        return Failure{site.id.spelling(), Tr::tr("The item would not be read at its new level.")};
    const QString result = QString(after.text).remove(mover.content, filled.text.size() - site.text.size());
    return Rewrite{{difference(site.text, result)}, {mover.content + intoText, mover.content + intoText}};
}

} // namespace diglot
