#include "assist/title_editing.h"

#include "text/characters.h"
#include "text/line_index.h"

namespace diglot {
namespace {

const QString adornmentMarks = uR"(=-~^"'+*#:._`)"_s;

bool isAdornment(QStringView line) {
    return !line.isEmpty() && adornmentMarks.contains(line.front()) &&
           line.count(line.front()) == line.size();
}

struct TitleLines {
    static TitleLines at(const QString& text, Index offset) {
        TitleLines title{lineAt(text, offset)};
        const Range below = title.words.end < text.size() ? lineAt(text, title.words.end + 1) : Range();
        const Range above = title.words.begin > 0 ? lineAt(text, title.words.begin - 1) : Range();
        if (isAdornment(below.of(text))) {
            title.under = below;
            title.over = above.of(text) == below.of(text) ? above : Range();
        }
        title.standsApart = !title.over.isEmpty() || above.of(text).trimmed().isEmpty();
        return title;
    }

    Range whole() const {
        return {over.isEmpty() ? words.begin : over.begin, std::max(words.end, under.end)};
    }
    /// The mark, twice if it stands above too.
    QString styleIn(const QString& text) const {
        return under.isEmpty() ? QString() : QString(over.isEmpty() ? 1 : 2, text[under.begin]);
    }

    Range words, under, over;
    bool standsApart = false;
};

QList<TitleLines> titlesOf(const TextSite& site) {
    const Tree tree = readDocument(site.address, site.text, {});
    QList<TitleLines> titles;
    visit(tree.root, [&](const Node& node) {
        if (const Node* title = node.kind == Kind::Section ? node.child(Kind::Title) : nullptr;
            title && title->place.document == 0)
            titles.append(TitleLines::at(site.text, title->place.range.end));
    });
    return titles;
}

} // namespace

std::optional<Index> titleWidthAt(const TextSite& site) {
    const TitleLines title = TitleLines::at(site.text, site.selection.begin);
    const Index width = displayWidth(title.words.of(site.text));
    if (!site.isMarkup() || site.isMarkdown() || !title.standsApart ||
        !title.words.contains(site.selection) || width == 0 || title.under.size() < width ||
        isAdornment(title.words.of(site.text)))
        return {};
    return width;
}

QList<Edit> fittedAdornments(const TextSite& site, Index oldWidth) {
    const TitleLines title = TitleLines::at(site.text, site.selection.begin);
    const Index width = displayWidth(title.words.of(site.text));
    QList<Edit> edits;
    for (const Range line : {title.under, title.over}) {
        if (!line.isEmpty() && width > 0 && width != line.size() &&
            (line.size() == oldWidth || line.size() < width))
            edits.append({line, QString(width, site.text[line.begin])});
    }
    return edits;
}

MaybeRewrite shiftedSection(const TextSite& site, bool deeper) {
    const QList<TitleLines> titles = site.isMarkup() ? titlesOf(site) : QList<TitleLines>();
    QStringList styles;
    for (const TitleLines& title : titles)
        styles.append(title.styleIn(site.text));
    for (const QChar mark : adornmentMarks)
        styles.append(mark);
    styles.removeDuplicates();
    const auto hashesOf = [&site](const TitleLines& title) {
        const QStringView words = title.words.of(site.text);
        return std::ranges::find_if(words, [](QChar each) { return each != u'#'; }) - words.begin();
    };
    const auto levelOf = [&](const TitleLines& title) -> Index {
        if (!site.isMarkdown())
            return styles.indexOf(title.styleIn(site.text));
        return hashesOf(title) > 0 ? hashesOf(title) - 1 : title.styleIn(site.text).startsWith(u'-');
    };
    const Index first = std::ranges::count_if(titles,
                                              [&site](const TitleLines& title) {
                                                  return title.whole().begin <= site.selection.begin;
                                              }) -
                        1;
    QList<Edit> edits;
    for (Index at = std::max<Index>(first, 0);
         first >= 0 && at < titles.size() && (at == first || levelOf(titles[at]) > levelOf(titles[first]));
         ++at) {
        const TitleLines& title = titles[at];
        const Index level = levelOf(title) + (deeper ? 1 : -1);
        if (level < 0 || level >= (site.isMarkdown() ? 6 : styles.size()))
            return {};
        const QString words =
            title.words.of(site.text).mid(site.isMarkdown() ? hashesOf(title) : 0).trimmed().toString();
        if (site.isMarkdown()) {
            edits.append({hashesOf(title) > 0 ? title.words : Range{title.words.begin, title.whole().end},
                          QString(level + 1, u'#') + u' ' + words});
        } else {
            const QString line(std::max(displayWidth(words), title.under.size()), styles[level].front());
            edits.append({title.whole(),
                          (styles[level].size() == 2 ? line + u'\n' : QString()) + words + u'\n' + line});
        }
    }
    if (edits.isEmpty())
        return {};
    const Index cursor = edits.first().range.begin;
    return Rewrite{difference(site.text, withEdits(site.text, edits)), {cursor, cursor}};
}

} // namespace diglot
