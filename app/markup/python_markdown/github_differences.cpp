#include "markup/python_markdown/github_differences.h"

#include "markup/python_markdown/block_reader.h"
#include "text/line_index.h"

namespace diglot::python_markdown {
namespace {

// Gives false if the block that begins at `cause` has had its warning.
bool warn(Reading& reading, const Row& row, Place cause, const QString& message) {
    const std::pair key(cause.document, cause.range.begin);
    // A docstring is not read on GitHub, and its lines may be laid out for its source.
    if (reading.warned.contains(key) || reading.context.tree.documents.first().part)
        return false;
    reading.warned.insert(key);
    reading.context.report("python-markdown", rst::Level::Warning, row.place(), message);
    return true;
}

void offerBlankLine(Reading& reading, const Row& row) {
    const rst::Source& source = *row.line.source;
    const Range line = lineAt(source.text(), row.line.span().begin);
    const QStringView margin = Range{line.begin, row.line.span().begin}.of(source.text());
    QList<Problem>& problems = reading.context.tree.problems;
    if (source.document != 0 || problems.isEmpty() || problems.last().range != row.place().range)
        return;
    const Index at = source.place({line.begin, line.begin}).range.begin;
    problems.last().fixes.append(
        {Tr::tr("Add a blank line"),
         {{problems.last().document, {{{at, at}, margin.first(margin.lastIndexOf(u'>') + 1) + u"\n"_s}}}}});
}

bool isList(const Node* block) {
    return block && (block->kind == Kind::BulletList || block->kind == Kind::EnumeratedList);
}

} // namespace

bool warnOfFailedFence(Reading& reading, const Row& row, bool isWellFormed) {
    static const QRegularExpression fence(
        R"(\A {0,3}+(?:[-*+] ++|\d++\. ++)?(?:`{3,}+[^`]*+|~{3,}+[^~]*+)\z)");
    if (!isWellFormed && (!row.text().contains(u"```") || !fence.matchView(row.text()).hasMatch()))
        return false;
    const QString message =
        isWellFormed
            ? Tr::tr(
                  "MkDocs finds no end to this code. Its lines need the indentation of this one, and the last must be the same fence.")
        : row.text().startsWith(u'`') || (reading.extensions.superfences && !ListMarker::of(row))
            ? Tr::tr("MkDocs does not know what follows this fence, and so shows the code as text.")
            : Tr::tr("MkDocs does not take this for a fence, since it does not begin its line.");
    return warn(reading, row, row.place(), message);
}

void warnOfJoinedBlock(Reading& reading, RowSpan paragraph, const Node& parent) {
    // The lines of a fence that failed are no lists.
    if (std::ranges::any_of(paragraph, [](const Row& row) {
            return row.held < 0 && (row.text().contains(u"```") || row.text().contains(u"$$"));
        }))
        return;
    const bool isInItem = parent.kind == Kind::ListItem && parent.children.isEmpty();
    for (size_t at = 1; at < paragraph.size(); ++at) {
        const Row& row = paragraph[at];
        const auto marker = ListMarker::of(row);
        // On GitHub too, only the number 1 can interrupt a paragraph.
        const bool isItem = marker &&
                            (!marker->isNumber() || marker->text == u"1." || paragraph[at - 1].held >= 0) &&
                            marker->content < row.text().size();
        const bool isTable = !isItem && at + 1 < paragraph.size() &&
                             paragraph[at + 1].text().contains(u'-') && beginsTable(paragraph.subspan(at, 2));
        if ((!isItem && !isTable) || (row.indent() >= tabWidth && !isInItem) || row.indent() >= 2 * tabWidth)
            continue;
        if (isItem && isInItem)
            warn(reading, row, row.place(),
                 Tr::tr("MkDocs shows this item as text. To nest it, indent it by %1 spaces.")
                     .arg(reading.extensions.listIndent));
        else if (
            warn(
                reading, row, row.place(),
                isItem
                    ? Tr::tr(
                          "MkDocs shows this list as a part of the paragraph. It needs a blank line above it.")
                    : Tr::tr(
                          "MkDocs shows this table as a part of the paragraph. It needs a blank line above it.")) &&
            !isInItem)
            offerBlankLine(reading, row);
        return;
    }
}

void warnOfFlattenedItem(Reading& reading, const Row& row, const ListMarker& marker, const Node& list) {
    if (list.children.isEmpty())
        return;
    if (marker.indent >= reading.lastItemMargins.value(reading.context.depth, tabWidth))
        warn(reading, row, list.place,
             Tr::tr("MkDocs does not nest this item. It needs %1 spaces more than the item above it.")
                 .arg(reading.extensions.listIndent));
    else if (marker.isNumber() != (list.kind == Kind::EnumeratedList))
        warn(
            reading, row, list.place,
            marker.isNumber()
                ? Tr::tr("MkDocs adds this item to the list above it, with a bullet and no number.")
                : Tr::tr(
                      "MkDocs adds this item to the list above it, with a number. To nest it, indent it by %1 spaces.")
                      .arg(reading.extensions.listIndent));
}

void warnOfShallowContinuation(Reading& reading, const Row& row, const Node* previous) {
    if (isList(previous) && !ListMarker::of(row) && row.indent() < tabWidth &&
        row.indent() >= reading.lastItemMargins.value(reading.context.depth, tabWidth))
        warn(reading, row, previous->place,
             Tr::tr("MkDocs ends the list here. To belong to the item above it, this needs %1 spaces.")
                 .arg(reading.extensions.listIndent));
}

void warnOfRestartedNumbers(Reading& reading, const Row& row, const Node& parent) {
    // The list that it goes on from may have been cut by a block that has its warning.
    const auto recent = parent.children.rbegin() + std::min<Index>(parent.children.size(), maxNesting);
    const auto earlier = std::find_if(parent.children.rbegin(), recent,
                                      [](const Node& block) { return block.kind == Kind::EnumeratedList; });
    if (earlier != recent && reading.warned.contains({earlier->place.document, earlier->place.range.begin}))
        reading.warned.insert({row.place().document, row.place().range.begin});
    warn(
        reading, row, row.place(),
        Tr::tr(
            "MkDocs numbers this item 1. To go on counting, indent what stands between the items by %1 spaces.")
            .arg(reading.extensions.listIndent));
}

} // namespace diglot::python_markdown
