#include "markup/rst/lines.h"

#include <limits>

namespace diglot::rst {

Index Line::indent() const {
    Index size = 0;
    while (size < text.size() && text[size].isSpace())
        ++size;
    return size;
}

Line Line::mid(Index from, Index size) const {
    QStringView part = text.sliced(std::min(from, text.size()));
    if (size >= 0)
        part = part.left(size);
    while (!part.isEmpty() && part.back().isSpace())
        part.chop(1);
    return {source, part};
}

Range Line::span() const {
    const Index begin = text.data() - QStringView(source->text()).data();
    return {begin, begin + text.size()};
}

Lines splitLines(const Source& source) {
    Lines lines;
    const QStringView text = source.text();
    lines.reserve(text.count(u'\n') + 1);
    for (Index begin = 0; begin < text.size();) {
        const Index found = text.indexOf(u'\n', begin);
        const Index end = found < 0 ? text.size() : found;
        lines.append(Line{&source, text}.mid(begin, end - begin));
        begin = end + 1;
    }
    return lines;
}

Source joinLines(const Lines& lines) {
    Source joined;
    Index previousEnd = -1;
    for (const Line& line : lines) {
        if (previousEnd >= 0)
            joined.mapped.appendStandIn(u"\n", {previousEnd, previousEnd});
        joined.mapped.append(line.source->mapped, line.span());
        joined.document = line.source->document;
        joined.includer = line.source->includer;
        previousEnd = line.place().range.end;
    }
    return joined;
}

QString textOf(const Lines& lines) {
    QString text;
    for (const Line& line : lines)
        text.append(line.text).append(u'\n');
    text.chop(1);
    return text;
}

Place placeOf(const Lines& lines) {
    const Lines written = withoutBlankEnds(lines);
    if (written.isEmpty())
        return lines.isEmpty() ? Place() : lines.first().place();
    Place place = written.first().place();
    if (const Place last = written.last().place(); last.document == place.document)
        place.range.end = std::max(place.range.end, last.range.end);
    return place;
}

Lines withoutBlankEnds(Lines lines) {
    while (!lines.isEmpty() && lines.constLast().isBlank())
        lines.removeLast();
    while (!lines.isEmpty() && lines.constFirst().isBlank())
        lines.removeFirst();
    return lines;
}

Lines dedented(Lines lines, Index first) {
    Index shared = std::numeric_limits<Index>::max();
    for (Index at = first; at < lines.size(); ++at) {
        if (!lines.at(at).isBlank())
            shared = std::min(shared, lines.at(at).indent());
    }
    for (Index at = first; at < lines.size(); ++at)
        lines[at] = lines.at(at).mid(shared);
    return lines;
}

} // namespace diglot::rst
