#include "assist/editing/cell_editing.h"

#include "text/line_index.h"
#include "text/tr.h"

namespace diglot {
namespace {

using namespace notebook;

struct ChosenCells {
    explicit ChosenCells(const TextSite& site)
        : all(isNotebook(site.id) ? cellsIn(site.text) : QList<CellSpan>()) {
        // A notebook that is open as plain text has no border.
        if (!all.isEmpty() && all.first().border.isEmpty())
            all.clear();
        // A selection may begin with the line end before a border.
        first = cellNumberAt(all, site.selection.begin + (site.selection.isEmpty() ? 0 : 1));
        last = std::max(first, cellNumberAt(all, site.selection.end - 1));
    }

    explicit operator bool() const { return !all.isEmpty(); }
    Range whole() const { return {all[first].border.begin, all[last].whole().end}; }
    bool isAtEnd() const { return last + 1 == all.size(); }
    /// With the line end that would be left over without them.
    Range withLineEnd() const {
        return isAtEnd() ? Range{std::max<Index>(whole().begin - 1, 0), whole().end}
                         : Range{whole().begin, whole().end + 1};
    }

    QList<CellSpan> all;
    Index first, last;
};

Rewrite insertion(const ChosenCells& cells, const QString& text, bool below) {
    if (below)
        return Rewrite::typing({cells.whole().end, cells.whole().end}, u'\n' + text);
    const Index at = cells.whole().begin;
    return {{{{at, at}, text + u'\n'}}, {at + text.size(), at + text.size()}};
}

} // namespace

MaybeRewrite addedCell(const TextSite& site, CellType type, bool below) {
    const QString cell = borderOf(type) + u'\n';
    if (isNotebook(site.id) && site.text.isEmpty())
        return Rewrite::typing({}, cell);
    const ChosenCells cells(site);
    return cells ? insertion(cells, cell, below) : MaybeRewrite();
}

MaybeRewrite removedCells(const TextSite& site) {
    const ChosenCells cells(site);
    if (!cells)
        return {};
    Rewrite rewrite = Rewrite::typing(cells.withLineEnd(), {});
    if (const CellSpan* next = cells.isAtEnd() ? nullptr : &cells.all[cells.last + 1]; next && next->body) {
        const Index start = next->body->begin - cells.withLineEnd().size();
        rewrite.selection = {start, start};
    }
    return rewrite;
}

MaybeRewrite movedCells(const TextSite& site, bool down) {
    const ChosenCells cells(site);
    if (!cells || (down ? cells.isAtEnd() : cells.first == 0))
        return {};
    const Range own = cells.whole();
    const Range other = cells.all[down ? cells.last + 1 : cells.first - 1].whole();
    if (own.of(site.text) == other.of(site.text))
        return Failure{site.id.path,
                       Tr::tr("These two cells have the same text, so there is nothing to move.")};
    const auto [upper, lower] = down ? std::pair(own, other) : std::pair(other, own);
    const Index shift = (other.size() + 1) * (down ? 1 : -1);
    return Rewrite{{{{upper.begin, lower.end}, lower.of(site.text) + u"\n"_s + upper.of(site.text)}},
                   {std::max<Index>(site.selection.begin + shift, 0),
                    std::min(site.selection.end + shift, site.text.size())}};
}

MaybeRewrite retypedCells(const TextSite& site, CellType type) {
    const ChosenCells cells(site);
    QList<Edit> edits;
    for (Index number = cells.first; cells && number <= cells.last; ++number) {
        if (cells.all[number].type != type)
            edits.append({cells.all[number].border, borderOf(type)});
    }
    if (edits.isEmpty())
        return {};
    const auto moved = [&](Index offset) {
        const Range border = cells.all[cellNumberAt(cells.all, offset)].border;
        offset = offset > border.begin ? std::max(offset, border.end) : offset;
        return offset + growthBefore(offset, edits);
    };
    return Rewrite{edits, {moved(site.selection.begin), moved(site.selection.end)}};
}

MaybeRewrite splitCell(const TextSite& site) {
    const ChosenCells cells(site);
    const Index at = site.selection.begin;
    const auto body = cells ? cells.all[cells.first].body : std::nullopt;
    if (!body || at < body->begin)
        return {};
    // The line ends around the cursor give way to the border.
    Range gap{at, at};
    while (gap.begin > body->begin && site.text[gap.begin - 1] == u'\n')
        --gap.begin;
    while (gap.end < body->end && site.text[gap.end] == u'\n')
        ++gap.end;
    return Rewrite::typing(gap, u'\n' + borderOf(cells.all[cells.first].type) + u'\n');
}

MaybeRewrite joinedWithCellAbove(const TextSite& site) {
    const ChosenCells cells(site);
    if (!cells || cells.first == 0)
        return {};
    const CellSpan& own = cells.all[cells.first];
    if (own.type != cells.all[cells.first - 1].type)
        return Failure{site.id.path, Tr::tr("The cell above is of another type.")};
    // The border's line stays, as a blank one between the two.
    const Index cursor = std::max(site.selection.begin - own.border.size(), own.border.begin);
    return Rewrite{{{own.border, {}}}, {cursor, cursor}};
}

MaybeRewrite selectedCells(const TextSite& site) {
    const ChosenCells cells(site);
    return cells ? Rewrite{{}, cells.withLineEnd()} : MaybeRewrite();
}

MaybeRewrite pastedCells(const TextSite& site, const QString& text) {
    const ChosenCells cells(site);
    // It has the line end that was cut with it, before it or after it.
    const QString pasted =
        text.startsWith(u'\n') ? text.sliced(1) : text.chopped(text.endsWith(u'\n') ? 1 : 0);
    if (!isNotebook(site.id) || !typeOfBorder(lineAt(pasted, 0).of(pasted)))
        return {};
    if (site.text.isEmpty())
        return Rewrite::typing({}, pasted);
    if (!cells || (!site.selection.isEmpty() && site.selection != cells.withLineEnd()))
        return {};
    if (!site.selection.isEmpty())
        return Rewrite::typing(cells.whole(), pasted);
    return insertion(cells, pasted, site.selection.begin != cells.whole().begin);
}

} // namespace diglot
