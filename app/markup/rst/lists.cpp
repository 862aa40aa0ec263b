#include "markup/rst/constructs.h"
#include "markup/rst/inlines/inline_parser.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

Node readOptionGroup(const Line& line, const OptionMarker& marker) {
    Node group(Kind::OptionGroup, line.mid(0, marker.size).place());
    for (const auto& [name, argument] : marker.options) {
        const Line written = line.mid(name.begin, name.size());
        Node& option = group.add({Kind::Option, written.place()});
        option.add(Kind::OptionString, written.text.toString());
        if (argument.isEmpty())
            continue;
        const Line value = line.mid(argument.begin, argument.size());
        option.add({Kind::OptionArgument, value.place(), value.text.toString().simplified()})
            .set("delimiter", Range{name.end, argument.begin}.of(line.text).toString());
    }
    return group;
}

// An option with no description is ordinary text.
std::optional<OptionMarker> describedOption(const BlockParser& parser) {
    auto marker = optionMarkerOf(parser.line().text);
    if (!marker || marker->size < parser.line().text.size())
        return marker;
    Index next = 1;
    while (!parser.atEnd(next) && parser.line(next).isBlank())
        ++next;
    return parser.line(next).isIndented() ? marker : std::nullopt;
}

// " : " divides a term from its classifiers, but not inside inline markup or when it is escaped.
void addTerm(Context& context, const Line& line, Node& item, Nodes& messages) {
    static const QRegularExpression divider("(?<! ) +: +");
    const Source source = joinLines({line});
    item.add({Kind::Term, line.place()});
    Index start = 0;
    for (const InlinePiece& piece : readInlinePieces(context, source, messages)) {
        Index begin = piece.span.begin;
        if (piece.node.kind != Kind::Text) {
            item.children.last().add(piece.node);
            continue;
        }
        for (const auto& match : divider.globalMatchView(line.text.first(piece.span.end), begin)) {
            if (match.capturedStart() > begin)
                item.children.last().add(textNode(source, {begin, match.capturedStart()}));
            context.noteMessage(item.children.last(), {line.mid(start, match.capturedStart() - start)});
            start = begin = match.capturedEnd();
            item.add({Kind::Classifier, source.place({begin, begin})});
        }
        if (begin < piece.span.end)
            item.children.last().add(textNode(source, {begin, piece.span.end}));
    }
    context.noteMessage(item.children.last(), {line.mid(start)});
}

} // namespace

bool readBulletList(BlockParser& parser) {
    if (bulletSize(parser.line().text) == 0)
        return false;
    const QChar bullet = parser.line().text[0];
    Node list(Kind::BulletList, parser.line().place());
    list.set("bullet", bullet);
    while (const Index marker = markerSize(parser.line().text, {&bullet, 1})) {
        parser.context.mark(parser.line().mid(0, marker).place(), Mark::Punctuation);
        Node& item = list.add({Kind::ListItem, parser.line().place()});
        readBlocks(parser.context, parser.takeAligned(marker), item);
    }
    parser.add(std::move(list));
    parser.requireBlankLine();
    return true;
}

bool readFieldList(BlockParser& parser) {
    if (fieldMarkerSize(parser.line().text) == 0)
        return false;
    Node list(Kind::FieldList, parser.line().place());
    while (const Index size = fieldMarkerSize(parser.line().text)) {
        const Line marker = parser.line().mid(0, size);
        parser.context.mark(marker.place(), Mark::Option);
        Node& field = list.add({Kind::Field, parser.line().place()});
        const Lines lines = parser.takeHanging(size);
        Node body(Kind::FieldBody, placeOf(lines));
        field.add(inlineElement(Kind::FieldName, parser.context,
                                {Line{marker.source, marker.text.sliced(1).chopped(1)}}, body.children));
        readBlocks(parser.context, lines, body);
        field.add(std::move(body));
    }
    parser.add(std::move(list));
    parser.requireBlankLine();
    return true;
}

bool readOptionList(BlockParser& parser) {
    if (!describedOption(parser))
        return false;
    Node list(Kind::OptionList, parser.line().place());
    while (const auto marker = describedOption(parser)) {
        Node& item = list.add({Kind::OptionListItem, parser.line().place()});
        parser.context.mark(item.add(readOptionGroup(parser.line(), *marker)).place, Mark::Option);
        const Lines lines = parser.takeHanging(marker->size);
        readBlocks(parser.context, lines, item.add({Kind::Description, placeOf(lines)}));
    }
    parser.add(std::move(list));
    parser.requireBlankLine();
    return true;
}

bool readDefinitionList(BlockParser& parser) {
    if (!parser.line(1).isIndented())
        return false;
    Node list(Kind::DefinitionList, parser.line().place());
    do {
        const Line term = parser.take(1).constFirst();
        const Lines lines = parser.takeIndented();
        Node& item = list.add({Kind::DefinitionListItem, term.place()});
        Node definition(Kind::Definition, placeOf(lines));
        addTerm(parser.context, term, item, definition.children);
        readBlocks(parser.context, lines, definition);
        item.add(std::move(definition));
    } while (parser.line(1).isIndented() && isPlainText(parser.line().text));
    parser.add(std::move(list));
    parser.requireBlankLine();
    return true;
}

} // namespace diglot::rst
