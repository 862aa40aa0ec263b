#include "assist/navigation/selection_growth.h"

#include "text/line_index.h"

namespace diglot {
namespace {

// A run of Chinese stands for a word, since nothing marks where its words end.
Range wordAround(const QString& text, Index offset) {
    const auto isInWord = [&text](Index at) { return text[at].isLetterOrNumber() || text[at] == u'_'; };
    Range word{offset, offset};
    while (word.begin > 0 && isInWord(word.begin - 1))
        --word.begin;
    while (word.end < text.size() && isInWord(word.end))
        ++word.end;
    return word;
}

} // namespace

Range grownSelection(const TextSite& site) {
    QList<Range> candidates{wordAround(site.text, site.selection.begin)};
    if (site.isMarkup()) {
        visit(site.parsed().tree.root, [&](const Node& node) {
            if (node.place.document == 0)
                candidates.append(node.place.range);
        });
    } else {
        candidates.append(lineAt(site.text, site.selection.begin));
    }
    Range least{0, site.text.size()};
    for (const Range& range : std::as_const(candidates)) {
        if (range.contains(site.selection) && range.size() > site.selection.size() &&
            range.size() < least.size())
            least = range;
    }
    return least;
}

} // namespace diglot
