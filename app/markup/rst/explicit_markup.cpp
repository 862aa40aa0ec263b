#include "markup/rst/constructs.h"
#include "markup/rst/directive.h"
#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/references.h"
#include "markup/rst/inlines/standalone_links.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

struct DirectiveMarker {
    QString name;
    Index size = 0;
};

// "name::" at `from`, and the spaces after it.
DirectiveMarker directiveMarker(QStringView line, Index from) {
    const Index end = simpleNameEnd(line, from);
    const Index colons = end + (line.sliced(end).startsWith(u' ') ? 1 : 0);
    const Index size = end > from ? markerSize(line.sliced(colons), u"::") : 0;
    return size > 0 ? DirectiveMarker{Range{from, end}.of(line).toString(), colons + size}
                    : DirectiveMarker();
}

// A target ends at the first blank line.
Lines takeTargetLines(BlockParser& parser) {
    Index count = 1;
    while (parser.line(count).isIndented())
        ++count;
    return parser.take(count);
}

void setDestination(Node& target, const QString& marked) {
    const QString text = marked.simplified();
    const bool isPhrase = text.size() > 3 && text.startsWith(u'`') && text.endsWith(u"`_");
    if (isPhrase || (text.size() > 1 && text.endsWith(u'_') && simpleNameEnd(text, 0) == text.size() - 1))
        target.set("refname", normalizedName(unescaped(isPhrase ? text.mid(1).chopped(2) : text.chopped(1))));
    else if (!text.isEmpty())
        target.set("refuri", target.has("anonymous") ? joinedUri(marked) : withMailScheme(joinedUri(marked)));
}

void readAnonymousTarget(BlockParser& parser) {
    const Lines lines = takeTargetLines(parser);
    Node target(Kind::Target, placeOf(lines));
    setDestination(target.set("anonymous"), withEscapesMarked(textOf(lines).mid(2)));
    parser.add(std::move(target));
}

void readTarget(BlockParser& parser, Index nameStart) {
    static const QRegularExpression label(
        R"(\A(?:_|`(?![ `])(.+?)(?<![\s\x00])`|(?![_ `])(.+?)(?<![\s\x00])(?<!(?<!\x00):)) ?:(?=\s|\z))",
        QRegularExpression::DotMatchesEverythingOption);
    const Lines lines = takeTargetLines(parser);
    const QString marked = withEscapesMarked(textOf(lines).mid(nameStart));
    const auto match = label.match(marked);
    if (!match.hasMatch()) {
        parser.add({Kind::Comment, placeOf(lines), textOf(dedented(lines, 1)).mid(nameStart - 1)});
        parser.refuse(
            lines, "target", Level::Warning, lines.first().place(),
            Tr::tr(
                "A label is written “.. _name:”, with a colon at the end and a space before any address."));
        return;
    }
    Node target(Kind::Target, placeOf(lines));
    if (const QString name = match.captured(1) + match.captured(2); name.isEmpty())
        target.set("anonymous");
    else
        target.addName(normalizedName(unescaped(name)));
    setDestination(target, marked.mid(match.capturedEnd()));
    parser.add(std::move(target));
}

bool readFootnote(BlockParser& parser, Index labelStart) {
    const Line line = parser.line();
    const Index labelEnd = footnoteLabelEnd(line.text, labelStart);
    const Index closing = markerSize(line.text.sliced(labelEnd), u"]");
    if (labelEnd == labelStart || closing == 0)
        return false;
    const QString label = Range{labelStart, labelEnd}.of(line.text).toString();
    const Node reference = footnoteReference({}, label);
    Node note(isCitationLabel(label) ? Kind::Citation : Kind::Footnote, line.place());
    note.addName(reference.get("refname"));
    if (reference.has("auto"))
        note.set("auto", reference.get("auto"));
    else
        note.add(Kind::Label, label);
    parser.context.mark(line.mid(0, labelEnd + 1).place(), Mark::Keyword);
    readBlocks(parser.context, parser.takeHanging(labelEnd + closing), note);
    parser.add(std::move(note));
    return true;
}

Nodes readDirective(BlockParser& parser, const Line& line, const DirectiveMarker& marker, const Lines& block,
                    Node* substitution) {
    parser.context.mark(line.mid(0, marker.size).place(), Mark::Keyword);
    Directive directive(parser.context, marker.name, line.place(), *line.source);
    directive.place.range.end = std::max(directive.place.range.end, placeOf(block).range.end);
    directive.parser = &parser;
    directive.substitution = substitution;
    directive.isNested = !parser.allowsTitles();
    const Nodes nodes = directive.run(block);
    if (!directive.linesToInclude.isEmpty())
        parser.insert(directive.linesToInclude);
    return nodes;
}

bool isInline(Kind kind) {
    return kind == Kind::Text || kind == Kind::Image || kind == Kind::Raw || kind == Kind::Target ||
           (kind >= Kind::Emphasis && kind <= Kind::CrossReference);
}

void readSubstitution(BlockParser& parser, Index nameStart) {
    static const QRegularExpression name(R"(\G(.+?)(?<![\s\\])\|(?: +|$))");
    const Line first = parser.line();
    const auto match = name.matchView(first.text, nameStart);
    Lines block = parser.takeHanging(match.hasMatch() ? match.capturedEnd() : nameStart - 1);
    Lines unread = Lines{first} + block.sliced(1);
    const auto refuse = [&] {
        parser.refuse(
            unread, "substitution", Level::Warning, first.place(),
            Tr::tr(
                "A substitution is written “.. |name| replace:: text”, or with another directive that gives text or an image."));
    };
    if (!match.hasMatch()) {
        parser.add({Kind::Comment, placeOf(block), textOf(withoutBlankEnds(block))});
        return refuse();
    }
    parser.context.mark(first.mid(0, match.capturedEnd()).place(), Mark::Keyword);
    if (block.size() > 1 && block.constFirst().isBlank())
        block.removeFirst();
    const Line line = block.takeFirst();
    const DirectiveMarker marker = directiveMarker(line.text, 0);
    if (marker.size == 0)
        return refuse();
    block.prepend(line.mid(marker.size));
    Node definition(Kind::SubstitutionDefinition, first.place());
    definition.addName(unescaped(withEscapesMarked(match.capturedView(1))).simplified());
    for (Node& node : readDirective(parser, line, marker, block, &definition)) {
        // The page shows these already.
        if (node.kind == Kind::Unknown || node.has("source"))
            unread.clear();
        if (isInline(node.kind))
            definition.add(std::move(node));
        else
            parser.add(std::move(node));
    }
    if (definition.children.isEmpty())
        return refuse();
    bool isRepeatable = true;
    visit(std::as_const(definition), [&isRepeatable](const Node& node) {
        isRepeatable = isRepeatable && node.kind != Kind::Problematic &&
                       node.kind != Kind::FootnoteReference && node.kind != Kind::CitationReference &&
                       !node.has("anonymous") &&
                       (node.kind != Kind::Target || node.has("refuri") || node.has("refname"));
    });
    if (!isRepeatable) {
        return parser.refuse(
            unread, "substitution", Level::Error, first.place(),
            Tr::tr("A substitution cannot hold a mistake, a target, a footnote or an anonymous link."));
    }
    parser.add(std::move(definition));
}

void readComment(BlockParser& parser, Index markerSize) {
    const Line first = parser.line();
    // A lone ".." before a blank line only separates: what is indented after it is a quote.
    const bool isEmpty = first.text.size() == markerSize && parser.line(1).isBlank();
    const Lines lines =
        isEmpty ? Lines{parser.take(1).constFirst().mid(markerSize)} : parser.takeHanging(markerSize);
    parser.add({Kind::Comment, placeOf(Lines{first} + lines), textOf(withoutBlankEnds(lines))});
}

bool readOne(BlockParser& parser) {
    const Line line = parser.line();
    if (markerSize(line.text, u"__") > 0) {
        readAnonymousTarget(parser);
        return true;
    }
    const Index start = markerSize(line.text, u"..");
    if (start == 0)
        return false;
    const QStringView rest = line.text.sliced(start);
    const bool isJoined = rest.size() > 1 && rest[1] != u' ';
    if (rest.startsWith(u'[') && readFootnote(parser, start + 1))
        return true;
    if (isJoined && rest[0] == u'_')
        readTarget(parser, start + 1);
    else if (isJoined && rest[0] == u'|')
        readSubstitution(parser, start + 1);
    else if (const DirectiveMarker marker = directiveMarker(line.text, start); marker.size > 0)
        parser.add(readDirective(parser, line, marker, parser.takeHanging(marker.size), nullptr));
    else
        readComment(parser, start);
    return true;
}

} // namespace

bool readExplicitMarkup(BlockParser& parser) {
    if (!readOne(parser))
        return false;
    while (readOne(parser)) {
    }
    parser.requireBlankLine();
    return true;
}

} // namespace diglot::rst
