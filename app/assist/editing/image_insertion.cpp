#include "assist/editing/image_insertion.h"

#include "markup/syntax/margins.h"
#include "text/line_index.h"

namespace diglot {

Rewrite insertedImage(const TextSite& site, const QString& path) {
    const ParsedDocument& document = site.parsed();
    const Index cursor = site.selection.end;
    const NodePath block = blockAround(document, cursor);
    const QString image = site.isMarkdown() ? QString("![](" + path + u')') : ".. image:: " + path;
    if (site.isMarkdown() && (block.isEmpty() || isOneOf(*block.last(), {Kind::Paragraph, Kind::Table})))
        return Rewrite::typing({cursor, cursor}, image);
    const Range line =
        lineAt(site.text, block.isEmpty() ? cursor : std::max(endOfBlock(document, block), cursor));
    const QString margin =
        block.isEmpty() ? leadingSpace(line.of(site.text)).toString() : marginOf(document, block);
    const bool isOnBlank = line.of(site.text).trimmed().isEmpty();
    const bool followsText = line.begin > 0 &&
                             !lineAt(site.text, line.begin - 1).of(site.text).trimmed().isEmpty() &&
                             !document.nodeAt(line.begin - 1, {Kind::Image});
    const bool endsDocument = line.end == site.text.size();
    const bool meetsText =
        !endsDocument && !lineAt(site.text, line.end + 1).of(site.text).trimmed().isEmpty();
    return Rewrite::typing({line.end, line.end}, withMargin((!isOnBlank    ? "\n\n"
                                                             : followsText ? "\n"
                                                                           : "") +
                                                                image,
                                                            margin) +
                                                     (endsDocument || meetsText ? "\n" : ""));
}

} // namespace diglot
