// The blocks around an edit are read alone, before it and after it. If they read alone as they did in the
// page, and the two readings differ only in one node's words, then so do the two readings of the page.

#include "markup/rewording/rewording.h"

#include "markup/page_weight.h"
#include "markup/rewording/excerpt.h"
#include "text/limits.h"
#include "text/line_index.h"
#include "text/marks.h"

namespace diglot {
namespace {

Place shifted(Place place, Index by) {
    return {{place.range.begin + by, place.range.end + by}, place.document};
}

bool haveSameAttributes(const Node& one, const Node& other) {
    return std::ranges::equal(one.attributes, other.attributes, [](const Attribute& a, const Attribute& b) {
        return a.name == b.name && a.value == b.value;
    });
}

// Attributes are left out. They hold what the page had declared by then, such as the current module.
bool readsAlike(const Node& inPage, const Node& alone, Index begin) {
    return inPage.kind == alone.kind && inPage.text == alone.text && inPage.place.document == 0 &&
           inPage.place == shifted(alone.place, begin) &&
           std::ranges::equal(inPage.children, alone.children,
                              [begin](const Node& a, const Node& b) { return readsAlike(a, b, begin); });
}

bool isSame(const Node& one, const Node& other) {
    return one.kind == other.kind && one.place == other.place && one.text == other.text &&
           haveSameAttributes(one, other) && std::ranges::equal(one.children, other.children, isSame);
}

bool isSame(const Tree& one, const Tree& other) {
    return isSame(one.root, other.root) && one.documents == other.documents &&
           one.problems == other.problems && one.unknownNames == other.unknownNames &&
           one.slips == other.slips &&
           std::ranges::equal(one.marks, other.marks, [](const Mark& a, const Mark& b) {
               return a.range == b.range && a.role == b.role;
           });
}

/// Leaves both paths at the first node whose text differs. False if there is none.
bool findOtherWords(NodePath& before, NodePath& after) {
    const Node& was = *before.constLast();
    const Node& now = *after.constLast();
    if (was.text != now.text)
        return true;
    for (Index at = 0; at < std::min(was.children.size(), now.children.size()); ++at) {
        before.append(&was.children[at]);
        after.append(&now.children[at]);
        if (findOtherWords(before, after))
            return true;
        before.removeLast();
        after.removeLast();
    }
    return false;
}

// Titles, terms and links give names to things, and a role means what the page has declared it to.
bool isProseOrCode(NodePath path, QStringView text, bool isMarkdown) {
    using enum Kind;
    const Node& node = *path.takeLast();
    if (!node.children.isEmpty() || node.place.document != 0 || path.isEmpty())
        return false;
    if (isOneOf(node, {LiteralBlock, DoctestBlock, MathBlock}))
        return true;
    while (isOneOf(*path.constLast(), {Emphasis, Strong, Strikethrough}))
        path.removeLast();
    const QStringView source = node.place.range.of(text);
    const bool isRole = source.startsWith(u'{') || source.endsWith(u':') ||
                        !(isMarkdown || source.startsWith(u'*') || source.startsWith(u"``"));
    return path.constLast()->kind == Paragraph &&
           (node.kind == Text || (isOneOf(node, {Emphasis, Strong, Literal, Math}) && !isRole));
}

QStringView withoutSpacesAtEnd(QStringView line) {
    while (line.endsWith(u' '))
        line.chop(1);
    return line;
}

bool reaches(const Node& node, Index position) {
    return (node.place.document == 0 && std::max(node.place.range.begin, node.place.range.end) >= position) ||
           std::ranges::any_of(node.children,
                               [position](const Node& child) { return reaches(child, position); });
}

// What lies before `first` stays shared with the earlier tree.
void applyTo(Node& node, const Rewording& rewording, Index first) {
    if (rewording.changes(node))
        node.text = rewording.after.text;
    if (node.place.document == 0)
        node.place.range = rewording.moved(node.place.range);
    if (std::ranges::none_of(std::as_const(node.children),
                             [first](const Node& child) { return reaches(child, first); }))
        return;
    for (Node& child : node.children)
        applyTo(child, rewording, first);
}

bool isFarFromLimits(const ParsedDocument& earlier, const QString& text, const Edit& edit) {
    const auto marksInLine = [&edit](QStringView each) {
        return countMarks(lineAt(each, edit.range.begin).of(each));
    };
    const Tree& tree = earlier.tree;
    return (marksInLine(text) <= marksInLine(earlier.text) || requireFewMarks({}, text, maxPageMarks)) &&
           tree.problems.size() < maxProblems && refusalOf(tree).isEmpty() &&
           weightOf(tree.root) < maxPageWeight / 2;
}

} // namespace

std::optional<Rewording> Rewording::between(const ParsedDocument& earlier, const QString& text) {
    const Edit edit = difference(earlier.text, text);
    const auto excerpt = excerptAround(earlier, edit);
    if (!excerpt || !isFarFromLimits(earlier, text, edit))
        return {};
    const Index begin = excerpt->begin;
    const QString wasText = excerpt->of(earlier.text).toString();
    const QString nowText = text.sliced(begin, excerpt->size() + edit.growth());
    const Tree was = ParsedDocument::of(earlier.id, wasText, earlier.reader).tree;
    if (!std::ranges::equal(blocksWithin(earlier.tree, *excerpt), blocksWithin(was, {0, wasText.size()}),
                            [begin](const Node* a, const Node* b) { return readsAlike(*a, *b, begin); }))
        return {};

    const Tree now = ParsedDocument::of(earlier.id, nowText, earlier.reader).tree;
    Rewording rewording{edit.shifted(-begin)};
    if (NodePath before{&was.root}, after{&now.root}; findOtherWords(before, after)) {
        if (!isProseOrCode(before, wasText, earlier.isMarkdown()))
            return {};
        rewording.before = *before.constLast();
        rewording.after = *after.constLast();
    } else if (withoutSpacesAtEnd(lineAt(earlier.text, edit.range.begin).of(earlier.text)) !=
               withoutSpacesAtEnd(lineAt(text, edit.range.begin).of(text))) {
        // A directive may leave no node, and still change how the rest of the page is read.
        return {};
    }
    if (!isSame(rewording.appliedTo(was), now))
        return {};

    rewording.edit = edit;
    if (rewording.before) {
        rewording.before->place = shifted(rewording.before->place, begin);
        rewording.after.place = shifted(rewording.after.place, begin);
    }
    return rewording;
}

Index Rewording::moved(Index position) const {
    // Spaces at the end of a line are no part of a node, until a word follows them.
    if (before && position == before->place.range.end)
        return after.place.range.end;
    return position <= edit.range.begin ? position : position + edit.growth();
}

bool Rewording::changes(const Node& node) const {
    return before && node.place == before->place && node.kind == before->kind && node.text == before->text;
}

Tree Rewording::appliedTo(Tree tree) const {
    applyTo(tree.root, *this,
            std::min(edit.range.begin, before ? before->place.range.end : edit.range.begin));
    for (Mark& mark : tree.marks)
        mark.range = moved(mark.range);
    for (Problem& problem : tree.problems) {
        if (problem.document == tree.documents.constFirst())
            problem.range = moved(problem.range);
    }
    for (QList<Place>& places : tree.slips) {
        for (Place& place : places)
            place.range = place.document == 0 ? moved(place.range) : place.range;
    }
    return tree;
}

} // namespace diglot
