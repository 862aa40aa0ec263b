#include "markup/syntax/list_items.h"

#include "markup/flavours.h"
#include "markup/rst/markers.h"
#include "markup/syntax/margins.h"
#include "text/line_index.h"

namespace diglot {
namespace {

Index markerSizeIn(QStringView line) {
    constexpr Index longest = 24;
    const QString start = line.left(longest).toString().replace(u'\t', u' ');
    const auto enumerator = rst::enumeratorOf(start);
    return enumerator ? enumerator->size : rst::bulletSize(start);
}

QString markerOf(const ParsedDocument& document, const Node& item) {
    return listMarkerAt(document.text, item.place.range.begin).of(document.text).toString();
}

} // namespace

Range listMarkerAt(const QString& text, Index offset) {
    return {offset, offset + Range{offset, itemContentAt(text, offset)}.of(text).trimmed().size()};
}

Index itemContentAt(const QString& text, Index offset) {
    return offset + markerSizeIn(Range{offset, lineAt(text, offset).end}.of(text));
}

QString marginInItem(const ParsedDocument& document, Index offset) {
    return flavourOf(document.tree) == Flavour::PythonMarkdown
               ? marginUnder(document, offset) + "    "
               : marginUnder(document, itemContentAt(document.text, offset));
}

QList<Range> listMarkersOn(const ParsedDocument& document, Range line) {
    QList<Index> starts;
    for (const Mark& mark : document.tree.marks) {
        if (mark.role == Mark::Punctuation && line.contains(mark.range))
            starts.append(mark.range.begin);
    }
    const Index end = line.begin + leadingSpace(line.of(document.text)).size();
    if (const Node* item = document.nodeAt(end, {Kind::ListItem}); item && item->place.range.begin == end)
        starts.append(end);
    std::ranges::sort(starts);
    QList<Range> markers;
    for (const Index start : std::as_const(starts)) {
        if (const Range marker = listMarkerAt(document.text, start);
            !marker.isEmpty() && (markers.isEmpty() || markers.last() != marker))
            markers.append(marker);
    }
    return markers;
}

bool isBareMarker(QStringView line) {
    while (!line.isEmpty() && (line.front().isSpace() || line.front() == u'>'))
        line = line.sliced(1);
    return !line.isEmpty() && line.back().isSpace() && markerSizeIn(line) == line.size();
}

QString nextMarker(const QString& marker) {
    const auto enumerator = rst::enumeratorOf(marker);
    if (!enumerator)
        return marker;
    const QStringView value = enumerator->value;
    // A letter may be a Roman numeral too, and "#" goes on with any list.
    const bool isLetter =
        value.size() == 1 && value[0].isLetter() && !QStringView(u"ivxzIVXZ").contains(value[0]);
    const QString next = value[0].isDigit() ? QString::number(value.toLongLong() + 1)
                         : isLetter         ? QString(QChar(value[0].unicode() + 1))
                                            : u"#"_s;
    return enumerator->prefix + next + enumerator->suffix;
}

QString firstMarker(const QString& marker) {
    const auto enumerator = rst::enumeratorOf(marker);
    if (!enumerator || enumerator->value == u"#")
        return marker;
    const QChar start = enumerator->value[0];
    return enumerator->prefix +
           QString(start.isDigit()   ? u'1'
                   : start.isLower() ? u'a'
                                     : u'A') +
           enumerator->suffix;
}

bool counts(const ParsedDocument& document, const Node& list) {
    return list.kind == Kind::EnumeratedList &&
           (list.children.size() < 2 ||
            markerOf(document, list.children[0]) != markerOf(document, list.children[1]));
}

bool isSpaced(const ParsedDocument& document, const Node& list) {
    if (list.children.size() < 2 || list.children[1].place.document != 0)
        return false;
    const Index second = lineAt(document.text, list.children[1].place.range.begin).begin;
    return second > 0 && isBlankInMargin(lineAt(document.text, second - 1).of(document.text));
}

QString itemWithMarker(const ParsedDocument& document, const NodePath& path, const QString& marker) {
    const QString& text = document.text;
    const Index begin = path.last()->place.range.begin;
    const Range old = listMarkerAt(text, begin);
    const Index content = itemContentAt(text, begin);
    const QString margin = marginInItem(document, begin);
    const QString gap(marginUnder(document, content).size() - marginUnder(document, old.end).size(), u' ');
    const QString body = withoutMargin(document, Range{content, endOfBlock(document, path)}.of(text), margin);
    const bool isFixed = flavourOf(document.tree) == Flavour::PythonMarkdown;
    return marker + gap + withMargin(body, QString(isFixed ? 4 : marker.size() + gap.size(), u' '));
}

QList<Edit> renumbered(const ParsedDocument& document, const NodePath& path, Index first, QString marker) {
    const Node& list = *path.last();
    QList<Edit> edits;
    for (Index at = first; counts(document, list) && at < list.children.size(); ++at) {
        const Node& item = list.children[at];
        const Range old = listMarkerAt(document.text, item.place.range.begin);
        if (item.place.document != 0 || old.of(document.text).contains(u'#'))
            break;
        const NodePath own = path + NodePath{&item};
        if (old.size() != marker.size())
            edits.append({{old.begin, endOfBlock(document, own)},
                          withMargin(itemWithMarker(document, own, marker), marginOf(document, own))});
        else if (old.of(document.text) != marker)
            edits.append({old, marker});
        marker = nextMarker(marker);
    }
    return edits;
}

} // namespace diglot
