#include "assist/editing/line_editing.h"

#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

Range selectedLines(const TextSite& site) {
    return {lineAt(site.text, site.selection.begin).begin,
            lineAt(site.text, std::max(site.selection.begin, site.selection.end - 1)).end};
}

Range selectionMoved(const TextSite& site, Index by) {
    return {site.selection.begin + by, site.selection.end + by};
}

// Puts the markers on each line that has text, at the margin that the lines share, or takes them off.
QString withMarkersToggled(QStringList lines, const QString& onFirst, const QString& onOthers) {
    Index margin = std::numeric_limits<Index>::max();
    QList<Index> filled;
    for (Index number = 0; number < lines.size(); ++number) {
        if (!lines[number].trimmed().isEmpty()) {
            filled.append(number);
            margin = std::min(margin, leadingSpace(lines[number]).size());
        }
    }
    const auto markerOf = [&](Index number) { return number == filled.first() ? onFirst : onOthers; };
    const bool isMarked = std::ranges::all_of(
        filled, [&](Index number) { return lines[number].mid(margin).startsWith(markerOf(number)); });
    for (const Index number : std::as_const(filled))
        lines[number].replace(margin, isMarked ? markerOf(number).size() : 0,
                              isMarked ? QString() : markerOf(number));
    return lines.join(u'\n');
}

} // namespace

MaybeRewrite movedLines(const TextSite& site, bool down) {
    const Range own = selectedLines(site);
    if (down ? own.end == site.text.size() : own.begin == 0)
        return {};
    const Range other = lineAt(site.text, down ? own.end + 1 : own.begin - 1);
    const auto [upper, lower] = down ? std::pair(own, other) : std::pair(other, own);
    return Rewrite{{{{upper.begin, lower.end}, lower.of(site.text) + u"\n"_s + upper.of(site.text)}},
                   selectionMoved(site, (other.size() + 1) * (down ? 1 : -1))};
}

MaybeRewrite duplicatedLines(const TextSite& site) {
    const Range own = selectedLines(site);
    return Rewrite{{{{own.end, own.end}, u"\n"_s + own.of(site.text)}}, selectionMoved(site, own.size() + 1)};
}

MaybeRewrite deletedLines(const TextSite& site) {
    const Range own = selectedLines(site);
    const Range gone = own.end < site.text.size() ? Range{own.begin, own.end + 1}
                                                  : Range{std::max<Index>(own.begin - 1, 0), own.end};
    return gone.isEmpty() ? MaybeRewrite() : Rewrite::typing(gone, {});
}

MaybeRewrite joinedLines(const TextSite& site) {
    Range own = selectedLines(site);
    if (!own.of(site.text).contains(u'\n')) {
        if (own.end == site.text.size())
            return {};
        own.end = lineAt(site.text, own.end + 1).end;
    }
    QString joined;
    Index joint = 0;
    for (const QStringView line : own.of(site.text).split(u'\n')) {
        const QStringView added = joined.isEmpty() ? line : line.sliced(leadingSpace(line).size());
        while (!joined.isEmpty() && joined.back().isSpace())
            joined.chop(1);
        joint = joined.size();
        if (!joined.isEmpty() && !added.isEmpty() &&
            !(isWide(characterBefore(joined, joined.size())) && isWide(characterAt(added, 0))))
            joined += u' ';
        joined += added;
    }
    return Rewrite{{{own, joined}}, {own.begin + joint, own.begin + joint}};
}

MaybeRewrite toggledComment(const TextSite& site) {
    const Range own = selectedLines(site);
    const QString text = own.of(site.text).toString();
    const QString indent = leadingSpace(text).toString();
    const QString bare = text.mid(indent.size());
    const QStringList lines = text.split(u'\n');
    QString toggled;
    if (bare.trimmed().isEmpty())
        return {};
    if (!site.isMarkup())
        toggled = withMarkersToggled(lines, "# ", "# ");
    else if (site.isMarkdown() && site.parsed().nodeAt(own.begin, {Kind::FrontMatter}))
        toggled = withMarkersToggled(lines, "# ", "# ");
    else if (site.isMarkdown() && bare.startsWith(u"{/*") && bare.endsWith(u"*/}"))
        toggled = indent + bare.mid(3, bare.size() - 6).trimmed();
    else if (site.id.path.endsWith(u".mdx") && !bare.startsWith(u"<!--"))
        toggled = indent + "{/* " + bare + " */}";
    else if (site.isMarkdown())
        toggled = indent + (bare.startsWith(u"<!--") && bare.endsWith(u"-->")
                                ? bare.mid(4, bare.size() - 7).trimmed()
                                : QString("<!-- " + bare + " -->"));
    // With a word after the dots, a directive or a label on the first line stays a comment.
    else
        toggled = withMarkersToggled(lines, ".. # ", "     ");
    return Rewrite{{{own, toggled}}, {own.begin, own.begin + toggled.size()}};
}

} // namespace diglot
