#include "assist/editing/rewrapping.h"

#include "markup/structure.h"
#include "markup/syntax/line_breaks.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/table_source.h"
#include "text/characters.h"
#include "text/line_index.h"
#include "text/tr.h"

namespace diglot {
namespace {

/// A paragraph on one line.
struct Joined {
    QString text;
    /// For each character, whether it belongs to code, a link or a formula, which stay on one line.
    QList<bool> isHeld;
};

Joined joined(const ParsedDocument& document, const Node& paragraph, Range range) {
    const QString& text = document.text;
    QList<bool> isHeld(range.size());
    visit(paragraph, [&](const Node& node) {
        if (!isOneOf(node,
                     {Kind::Paragraph, Kind::Text, Kind::Emphasis, Kind::Strong, Kind::Strikethrough}) &&
            range.contains(node.place.range) && !node.place.range.isEmpty())
            std::fill_n(isHeld.begin() + (node.place.range.begin + 1 - range.begin),
                        node.place.range.size() - 1, true);
    });
    Joined result;
    for (Index at = range.begin; at < range.end; ++at) {
        const bool held = isHeld[at - range.begin];
        QChar character = text[at];
        if (character == u'\n') {
            while (result.text.endsWith(u' '))
                result.text.chop(1);
            result.isHeld.resize(result.text.size());
            while (at + 1 < range.end && (text[at + 1] == u' ' || text[at + 1] == u'\t' ||
                                          (text[at + 1] == u'>' && isInMarkdown(document))))
                ++at;
            if (!held && isWide(characterBefore(result.text, result.text.size())) &&
                isWide(characterAt(text, at + 1)))
                continue;
            character = u' ';
        }
        result.text += character;
        result.isHeld.append(held);
    }
    return result;
}

// Each piece keeps the spaces before it.
QStringList unbreakablePieces(const Joined& paragraph) {
    const QString& text = paragraph.text;
    QStringList pieces{QString()};
    for (Index at = 0; at < text.size(); ++at) {
        const QChar before = at > 0 ? text[at - 1] : QChar(u' ');
        const bool followsPause =
            QStringView(u"，。；：！？、").contains(before) && isHan(characterAt(text, at));
        const bool followsWord = text[at] == u' ' && before != u' ' && before != u'\\';
        if ((followsPause || followsWord) && !paragraph.isHeld[at] &&
            !mayOpenBlock(QStringView(text).sliced(at)))
            pieces.append(QString());
        pieces.last() += text[at];
    }
    return pieces;
}

} // namespace

MaybeRewrite rewrappedParagraph(const TextSite& site, Index width) {
    if (!site.isMarkup())
        return {};
    const ParsedDocument& document = site.parsed();
    const Range line = lineAt(site.text, site.selection.begin);
    NodePath path = document.pathAt(site.selection.begin, {Kind::Paragraph});
    // The cursor may stand in the margin or in an item's marker.
    path = path.isEmpty() ? document.pathAt(line.begin + line.of(site.text).trimmed().size() +
                                                leadingSpace(line.of(site.text)).size(),
                                            {Kind::Paragraph})
                          : path;
    const auto table = TableSource::at(document, site.selection.begin);
    if (path.isEmpty() || (table && table->form != TableSource::List))
        return {};
    if (innermost(path, {Kind::Unknown}) && flavourOf(document.tree) == Flavour::Common)
        return Failure{site.id.spelling(),
                       Tr::tr("Diglot does not know this directive, so it leaves its text alone.")};
    if (innermost(path, {Kind::FrontMatter}) || hasLinesOfItsOwn(document, *path.last()))
        return Failure{site.id.spelling(),
                       Tr::tr("The line ends in this paragraph may have a meaning, so they stay.")};
    const Range paragraph{startOfWords(document, *path.last()), path.last()->place.range.end};
    const Range first = lineAt(site.text, paragraph.begin);
    const QString margin = marginOf(document, path);
    Index column = displayWidth(Range{first.begin, paragraph.begin}.of(site.text));
    QString wrapped;
    for (const QString& piece : unbreakablePieces(joined(document, *path.last(), paragraph))) {
        const bool fits = wrapped.isEmpty() || column + displayWidth(piece) <= width;
        const QString added = fits ? piece : margin + piece.sliced(leadingSpace(piece).size());
        wrapped += fits ? added : u'\n' + added;
        column = (fits ? column : 0) + displayWidth(added);
    }
    const Rewrite rewrite = Rewrite::typing(paragraph, wrapped);
    return verified(rewrite,
                    requireStructure(document, structureOf(document.tree), document.edited(rewrite.edits)));
}

} // namespace diglot
