#include "markup/syntax/margins.h"

#include "markup/flavours.h"
#include "markup/syntax/headings.h"
#include "markup/syntax/list_items.h"
#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

QString expanded(const ParsedDocument& document, QStringView lead) {
    const Index tabWidth = isInMarkdown(document) ? 4 : 8;
    QString spaces;
    for (const QChar character : lead)
        spaces +=
            character == u'\t' ? QString(tabWidth - spaces.size() % tabWidth, u' ') : QString(character);
    return spaces;
}

QStringView leadOf(const ParsedDocument& document, QStringView line) {
    Index size = 0;
    while (size < line.size() &&
           (line[size] == u' ' || line[size] == u'\t' || (line[size] == u'>' && isInMarkdown(document))))
        ++size;
    return line.first(size);
}

// The end of the last line after `from` that is indented beyond `column`, with only such lines between.
Index endOfIndented(const ParsedDocument& document, Index from, Index column) {
    const QString& text = document.text;
    Index end = lineAt(text, from).end;
    for (Range line{0, end}; line.end < text.size();) {
        line = lineAt(text, line.end + 1);
        if (line.of(text).trimmed().isEmpty())
            continue;
        if (expanded(document, leadingSpace(line.of(text))).size() <= column)
            break;
        end = line.end;
    }
    return end;
}

} // namespace

QString marginUnder(const ParsedDocument& document, Index offset) {
    const QString lead =
        expanded(document, Range{lineAt(document.text, offset).begin, offset}.of(document.text));
    QString margin;
    for (const QChar character : lead)
        margin += character == u'>' && isInMarkdown(document)
                      ? u">"_s
                      : QString(displayWidth(character.unicode()), u' ');
    return margin;
}

QString marginOf(const ParsedDocument& document, const NodePath& path) {
    const QString& text = document.text;
    const Index begin = path.last()->place.range.begin;
    const Range line = lineAt(text, begin);
    const Index afterLead = line.begin + leadOf(document, line.of(text)).size();
    Index afterMarkers = afterLead;
    Index lastMarker = -1;
    while (afterMarkers < begin && !listMarkerAt(text, afterMarkers).isEmpty())
        lastMarker = std::exchange(afterMarkers, itemContentAt(text, afterMarkers));
    if (afterMarkers >= begin)
        return afterMarkers == begin && lastMarker >= 0 ? marginInItem(document, lastMarker)
                                                        : marginUnder(document, begin);
    const QString outer = marginUnder(document, afterMarkers);
    if (path.last()->has("condition"))
        return outer;
    // It starts on the line of a directive or a field, whose other lines set the margin.
    const Index end = endOfIndented(document, begin, outer.size());
    Index least = std::numeric_limits<Index>::max();
    for (const QStringView each : Range{line.end, end}.of(text).split(u'\n')) {
        if (!each.trimmed().isEmpty())
            least = std::min(least, expanded(document, leadingSpace(each)).size());
    }
    return end > line.end ? QString(least, u' ') : outer + "    ";
}

QString withoutMargin(const ParsedDocument& document, QStringView text, const QString& margin) {
    QStringList lines;
    for (const QStringView line : text.split(u'\n')) {
        const QStringView lead = lines.isEmpty() ? QStringView() : leadOf(document, line);
        // Tabs past the margin may be code, and stay.
        Index taken = 0;
        while (taken < lead.size() && expanded(document, lead.first(taken)).size() < margin.size())
            ++taken;
        const QStringView cut = isInMarkdown(document) ? lead.first(taken) : lead;
        lines.append(expanded(document, cut).mid(margin.size()) + line.sliced(cut.size()));
    }
    return lines.join(u'\n');
}

QString withMargin(const QString& text, const QString& margin) {
    const QString bare = margin.left(margin.lastIndexOf(u'>') + 1);
    QStringList lines = text.split(u'\n');
    for (Index at = 1; at < lines.size(); ++at)
        lines[at].prepend(lines[at].isEmpty() ? bare : margin);
    return lines.join(u'\n');
}

bool isBlankInMargin(QStringView line) {
    return std::ranges::all_of(line, [](QChar each) { return each.isSpace() || each == u'>'; });
}

Index endOfBlock(const ParsedDocument& document, const NodePath& path) {
    const QString& text = document.text;
    const Node& node = *path.last();
    const Node* parent = path.value(path.size() - 2);
    if (node.kind == Kind::Title && parent->kind == Kind::Section)
        return lineAt(text, Heading::of(text, *parent).whole.end).end;
    Range line = lineAt(text, node.place.range.end);
    // A Markdown item or list takes in the blank lines of a quotation around it.
    while (isInMarkdown(document) && line.begin > node.place.range.begin && isBlankInMargin(line.of(text)))
        line = lineAt(text, line.begin - 1);
    const bool goesOn = isOneOf(node, {Kind::ListItem, Kind::BulletList, Kind::EnumeratedList}) ||
                        (node.kind == Kind::Paragraph && line.of(text).trimmed().endsWith(u"::"));
    return goesOn && !isInMarkdown(document)
               ? endOfIndented(document, line.end, marginOf(document, path).size())
               : line.end;
}

NodePath blockAround(const ParsedDocument& document, Index offset) {
    const Range line = lineAt(document.text, offset);
    const Index within = line.begin + leadingSpace(line.of(document.text)).size();
    for (const Heading& heading : headingsOf(document)) {
        if (heading.whole.touches(within))
            return document.pathTo(heading.section->children.first());
    }
    if (const NodePath front = document.pathAt(within, {Kind::FrontMatter}); !front.isEmpty())
        return front;
    // What a site's component or shortcode holds is blocks like any other.
    const bool isOfSite = flavourOf(document.tree) != Flavour::Common;
    // A list's marker may stand before the block.
    for (const Index at : {within, line.end}) {
        const NodePath path =
            document.pathAt(at, {Kind::Table, Kind::Paragraph, Kind::LiteralBlock, Kind::DoctestBlock,
                                 Kind::MathBlock, Kind::Raw, Kind::Comment, Kind::Unknown, Kind::Toctree,
                                 Kind::Autosummary, Kind::Image, Kind::Figure, Kind::LineBlock});
        if (const NodePath shown = isOfSite ? document.pathAt(at, {Kind::Autodoc}) : NodePath();
            !shown.isEmpty())
            return shown;
        const auto outermost = std::ranges::find_if(path, [isOfSite](const Node* node) {
            return isOneOf(*node, {Kind::Table, Kind::Paragraph, Kind::Figure, Kind::LineBlock}) ||
                   (node->kind == Kind::Unknown && !isOfSite);
        });
        if (!path.isEmpty())
            return outermost == path.end() ? path : path.first(outermost - path.begin() + 1);
    }
    return {};
}

} // namespace diglot
