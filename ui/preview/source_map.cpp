#include "preview/source_map.h"

#include "text/line_index.h"

namespace diglot {

PreviewPlace SourceMap::placeOf(Index offset) const {
    // The element that starts last at or before the offset; of several, the innermost.
    PreviewPlace place;
    Index nearest = -1;
    for (int block = 0; block < blocks.size(); ++block) {
        for (int source = 0; source < blocks[block].sources.size(); ++source) {
            const Range range = blocks[block].sources[source];
            if (range.isEmpty() || range.begin > offset || range.begin < nearest)
                continue;
            nearest = range.begin;
            place = {block, source, std::min(double(offset - range.begin) / double(range.size()), 1.0)};
        }
    }
    return place;
}

Index SourceMap::offsetOf(const PreviewPlace& place) const {
    const Range range = blocks.value(place.block).sources.value(place.source);
    return range.begin + Index(double(range.size()) * std::clamp(place.fraction, 0.0, 1.0));
}

Index SourceMap::offsetOf(const PreviewClick& click) const {
    Range range = blocks.value(click.place.block).sources.value(click.place.source);
    for (int line = 0; line < click.linesBefore && lineAt(text, range.begin).end < range.end; ++line)
        range.begin = lineAt(text, range.begin).end + 1;
    // Markup takes room in the source that it does not in the page, so the clicked words are looked for.
    const QString words = click.before + click.after;
    const Index found = words.isEmpty() ? -1 : range.of(text).indexOf(words);
    return found < 0 ? range.begin : range.begin + found + click.before.size();
}

} // namespace diglot
