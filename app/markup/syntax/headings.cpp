#include "markup/syntax/headings.h"

#include "markup/rst/markers.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

Range trimmed(const QString& text, Range range) {
    const QStringView kept = range.of(text).trimmed();
    const Index begin = kept.isEmpty() ? range.begin : kept.data() - text.constData();
    return {begin, begin + kept.size()};
}

// The run of one character that ends the line below.
Range underlineBelow(const QString& text, Index offset) {
    Range line = trimmed(text, lineAt(text, std::min(lineAt(text, offset).end + 1, text.size())));
    Index begin = line.end;
    while (begin > line.begin && text[begin - 1] == text[line.end - 1])
        --begin;
    return {begin, line.end};
}

void readMarkdown(const QString& text, const Node& title, Heading& heading) {
    static const QRegularExpression hashed(R"(\A#{1,6}(?:[ \t]+|\z)(.*?)(?:[ \t]+#+)?\z)");
    const Index begin = heading.section->place.range.begin;
    const Range line = trimmed(text, {begin, lineAt(text, begin).end});
    if (const auto match = hashed.matchView(line.of(text)); match.hasMatch()) {
        heading.words = {begin + match.capturedStart(1), begin + match.capturedEnd(1)};
        heading.whole = line;
        return;
    }
    const Index end = title.children.isEmpty() ? begin : title.children.last().place.range.end;
    heading.words = trimmed(text, {begin, lineAt(text, end).end});
    heading.under = underlineBelow(text, end);
    heading.whole = {begin, heading.under.end};
}

void collect(const QString& text, const Node& parent, const Node* scope, int level,
             QList<Heading>& headings) {
    for (const Node& node : parent.children) {
        const bool isSection = node.kind == Kind::Section;
        const int own = levelWithin(node, level);
        if (isSection && node.children.first().place.document == 0) {
            Heading& heading = headings.emplace_back(Heading::of(text, node));
            heading.scope = scope;
            heading.level = own;
        }
        collect(text, node, isSection || node.kind == Kind::Conditional ? scope : &node, own, headings);
    }
}

} // namespace

Heading Heading::of(const QString& text, const Node& section) {
    Heading heading{&section};
    const Node& title = section.children.first();
    if (section.has("level")) {
        readMarkdown(text, title, heading);
        return heading;
    }
    const Index begin = section.place.range.begin;
    heading.words = title.place.range;
    heading.under = underlineBelow(text, heading.words.end);
    if (begin < lineAt(text, heading.words.begin).begin)
        heading.over = trimmed(text, {begin, lineAt(text, begin).end});
    heading.style = heading.under.of(text).left(1).toString().repeated(heading.over.isEmpty() ? 1 : 2);
    heading.whole = {begin, heading.under.end};
    return heading;
}

QList<Edit> Heading::respelled(const QString& text, int newLevel, const QString& newStyle) const {
    const QString title = words.of(text).toString();
    if (style.isEmpty() && under.isEmpty()) {
        const QString hashes(newLevel, u'#');
        const Range closing = trimmed(text, {words.end, whole.end});
        QList<Edit> edits{{{whole.begin, whole.begin + level}, hashes}};
        return closing.size() == level ? edits << Edit{closing, hashes} : edits;
    }
    if (style.isEmpty())
        return {newLevel <= 2
                    ? Edit{under, QString(under.size(), newLevel == 1 ? u'=' : u'-')}
                    : Edit{whole, writtenHeading(QString(title).replace(u'\n', u' '), newLevel, {})}};
    const QString line(std::max(displayWidth(title), under.size()), newStyle.front());
    if (newStyle.size() == style.size())
        return over.isEmpty() ? QList{Edit{under, line}} : QList{Edit{over, line}, Edit{under, line}};
    const QString lineEnd = u'\n' + Range{lineAt(text, under.begin).begin, under.begin}.of(text).toString();
    return {{whole, (newStyle.size() == 2 ? line + lineEnd : QString()) + title + lineEnd + line}};
}

Index Heading::width(const QString& text) const {
    const Range line = lineAt(text, words.begin);
    return displayWidth(line.of(text)) - (under.begin - lineAt(text, under.begin).begin);
}

QList<Edit> Heading::fittedTo(const QString& text, Index newWidth) const {
    QList<Edit> edits;
    const bool follows = under.size() == width(text) ? newWidth > 0 : under.size() < newWidth;
    for (const Range line : {over, under}) {
        if (!style.isEmpty() && !line.isEmpty() && follows && newWidth != line.size())
            edits.append({line, QString(newWidth, style.front())});
    }
    return edits;
}

int levelWithin(const Node& node, int outer) {
    if (node.kind != Kind::Section)
        return node.kind == Kind::Conditional ? outer : 0;
    return node.has("level") ? node.get("level").toInt() : outer + 1 - node.get("rise").toInt();
}

QList<Heading> headingsOf(const ParsedDocument& document) {
    QList<Heading> headings;
    collect(document.text, document.tree.root, &document.tree.root, 0, headings);
    return headings;
}

QString styleOfLevel(const QList<Heading>& headings, const Node* scope, int level, const QString& preferred) {
    QStringList free = preferred.isEmpty() ? QStringList() : QStringList{preferred};
    for (const QChar mark : QStringView(uR"(=-~^"'+*#:._`<>!$%&,;?@)"))
        free.append(mark);
    QString elsewhere;
    for (const Heading& heading : headings) {
        if (heading.level == level && heading.scope == scope && !heading.style.isEmpty())
            return heading.style;
        elsewhere = heading.level == level && elsewhere.isEmpty() ? heading.style : elsewhere;
        free.removeAll(heading.style);
    }
    const bool isTaken = std::ranges::any_of(
        headings, [&](const Heading& each) { return each.scope == scope && each.style == elsewhere; });
    return elsewhere.isEmpty() || isTaken ? free.value(0, u"|"_s) : elsewhere;
}

QString writtenHeading(const QString& words, int level, const QString& style) {
    if (style.isEmpty())
        return QString(level, u'#') + u' ' + words;
    const QString line(displayWidth(words), style.front());
    return (style.size() == 2 ? line + u'\n' : QString()) + words + u'\n' + line;
}

bool mayBeInTitle(const QString& text, Index offset) {
    const Index below = lineAt(text, offset).end + 1;
    return below < text.size() && rst::isAdornment(lineAt(text, below).of(text).trimmed());
}

} // namespace diglot
