#include "markup/python_markdown/block_reader.h"
#include "markup/python_markdown/github_differences.h"

namespace diglot::python_markdown {
namespace {

bool isList(const Node* block) {
    return block && (block->kind == Kind::BulletList || block->kind == Kind::EnumeratedList);
}

} // namespace

Node* lastItemOf(Node* block) {
    if (block && block->kind == Kind::DefinitionList)
        return &block->children.last().children.last();
    return isList(block) && !block->children.isEmpty() ? &block->children.last() : nullptr;
}

// The indentation of its first line says which list a run belongs to, and all of the run goes there.
Index BlockReader::continueList(RowSpan run) {
    Node* item = nullptr;
    int levels = 0;
    for (Node* block = lastBlock();
         run.front().indent() >= (levels + 1) * extensions_.listIndent && lastItemOf(block); ++levels) {
        item = lastItemOf(block);
        block = item->children.isEmpty() ? nullptr : &item->children.last();
    }
    if (!item)
        return 0;
    read(reading_, dedented(run, Index(levels) * extensions_.listIndent), *item, levels);
    return Index(run.size());
}

Index BlockReader::readList(RowSpan run) {
    const auto first = ListMarker::of(run.front());
    if (!first || first->indent >= extensions_.listIndent)
        return 0;
    const Kind kind = first->isNumber() ? Kind::EnumeratedList : Kind::BulletList;
    const bool isNew = !isList(lastBlock()) || (extensions_.saneLists && lastBlock()->kind != kind);
    const int number = first->text.chopped(1).toInt();
    if (isNew) {
        if (first->isNumber() && number > 1 && !extensions_.saneLists)
            warnOfRestartedNumbers(reading_, run.front(), parent_);
        parent_.add({kind, run.front().place()});
        if (first->isNumber() && number != 1 && extensions_.saneLists)
            lastBlock()->set("start", QString::number(number));
    }
    Node& list = *lastBlock();
    Rows item;
    ListMarker marker = *first;
    for (const Row& row : run) {
        const auto next = ListMarker::of(row);
        if (next && next->indent < extensions_.listIndent &&
            (!extensions_.saneLists || next->isNumber() == first->isNumber())) {
            readItem(std::exchange(item, {}), marker, list);
            warnOfFlattenedItem(reading_, row, marker = *next, list);
        }
        item.append(row);
    }
    readItem(item, marker, list);
    return Index(run.size());
}

void BlockReader::readItem(const Rows& rows, const ListMarker& marker, Node& list) {
    if (rows.isEmpty())
        return;
    reading_.mark(rows.first(), marker.text, Mark::Punctuation);
    reading_.lastItemMargins[reading_.context.depth] = marker.content;
    Node& item = list.add({Kind::ListItem, placeOf(rows)});
    const Index indent = extensions_.listIndent;
    const auto nested = std::find_if(rows.begin() + 1, rows.end(), [indent](const Row& row) {
        return row.indent() >= indent && row.indent() < 2 * indent && ListMarker::of(row);
    });
    Rows own(rows.begin(), nested);
    own.first() = own.first().from(marker.content);
    if (const QStringView box = own.first().text().left(4);
        (box == u"[ ] " || box == u"[x] " || box == u"[X] ") && extensions_.has("pymdownx.tasklist")) {
        item.set("checked", box[1] == u' ' ? "0" : "1");
        own.first() = own.first().from(box.size());
    }
    read(reading_, own, item);
    read(reading_, dedented(RowSpan(nested, rows.end()), indent), item);
}

// The lines above the colon are the terms, or else those of the paragraph before it.
Index BlockReader::readDefinition(RowSpan run) {
    const Index at = index_.find(Opening::Definition, run);
    if (at < 0 || (at == 0 && !lastBlock()) ||
        std::ranges::any_of(run.first(at), [](const Row& row) { return row.held >= 0; }))
        return 0;
    Rows terms(run.begin(), run.begin() + at);
    if (terms.isEmpty() && lastBlock()->kind == Kind::Paragraph)
        terms = reading_.rowsOf(parent_.children.takeLast());
    const Row& colon = run[at];
    if (!lastBlock() || lastBlock()->kind != Kind::DefinitionList)
        parent_.add({Kind::DefinitionList, (terms.isEmpty() ? colon : terms.first()).place()});
    Node& list = *lastBlock();
    if (!terms.isEmpty() || list.children.isEmpty())
        list.add({Kind::DefinitionListItem, (terms.isEmpty() ? colon : terms.first()).place()});
    for (const Row& term : std::as_const(terms))
        list.children.last().add(reading_.prose(Kind::Term, {term}));
    const RowSpan below = run.subspan(at + 1);
    const bool isLazy = !below.empty() && below.front().indent() < tabWidth &&
                        !below.front().text().trimmed().startsWith(u':');
    const RowSpan own = isLazy ? below : below.first(countIndented(below, tabWidth));
    const Match match = openingOf(colon, extensions_).second;
    reading_.mark(colon, match.capturedView("marker"), Mark::Punctuation);
    read(reading_, Rows{colon.from(match.capturedStart("text"))} + dedented(own, isLazy ? 0 : tabWidth),
         list.children.last().add({Kind::Definition, colon.place()}));
    return at + 1 + Index(own.size());
}

} // namespace diglot::python_markdown
