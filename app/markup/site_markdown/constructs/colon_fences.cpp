#include "markup/site_markdown/constructs/colon_fences.h"

#include "markup/python_markdown/attribute_lists.h"
#include "markup/rst/directive.h"
#include "markup/site_markdown/constructs/boxes.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

Node titledAdmonition(const Reading& reading, Range range, const QString& type, bool hasTitle) {
    return hasTitle ? Node(Kind::Admonition, reading.place(range)).addClass(type)
                    : admonition(reading, range, type);
}

Node containerNamed(const Reading& reading, Range range, const BoxHead& head,
                    const python_markdown::AttributeList& attributes) {
    const Place place = reading.place(range);
    if (reading.flavour == Flavour::VitePress) {
        if (head.name == u"details")
            return panel(reading, Kind::Dropdown, range, {}, attributes.values.contains("open"));
        if (head.name == u"code-group")
            return {Kind::TabSet, place};
        if (head.name == u"raw" || head.name == u"v-pre")
            return {Kind::Container, place};
    }
    const bool hasTitle = !head.title.isEmpty() || attributes.values.contains("no-title");
    if (const QString type = admonitionType(head.name); !type.isEmpty())
        return titledAdmonition(reading, range, type, hasTitle);
    if (reading.option("admonitions").toStringList().contains(head.name))
        return titledAdmonition(reading, range, rst::classNames(head.name), hasTitle);
    return Node(Kind::Unknown, place).addClass("component").set("name", head.name);
}

BoxHead withBox(BoxHead head, Node box) {
    head.piece = Piece::opening(std::move(box));
    head.piece.hasContent = true;
    head.piece.isTitled = !head.title.isEmpty();
    return head;
}

} // namespace

std::optional<BoxHead> BoxHead::ofColons(const Reading& reading, Range line) {
    static const QRegularExpression opening(R"(\A(:{3,}+)([ \t]*+)([A-Za-z][\w-]*+))");
    static const QRegularExpression ending(R"(\{((?:[#.\w][^{}]*+)?)\}\z)");
    const auto match = opening.matchView(line.of(reading.text));
    // Docusaurus allows no space before the name.
    if (!match.hasMatch() || reading.flavour == Flavour::Hugo ||
        (reading.flavour == Flavour::Mdx && match.capturedLength(2) > 0))
        return {};
    const Range name{line.begin + match.capturedStart(3), line.begin + match.capturedEnd(3)};
    BoxHead head{
        {}, match.captured(3), withoutSpace(reading.text, {name.end, line.end}), match.capturedLength(1)};
    reading.mark({line.begin, line.begin + head.colons}, Mark::Keyword);
    reading.mark(name, Mark::Argument);
    python_markdown::AttributeList attributes;
    if (const auto braces = ending.matchView(head.title.of(reading.text)); braces.hasMatch()) {
        attributes = python_markdown::AttributeList::of(braces.capturedView(1));
        reading.mark({head.title.end - braces.capturedLength(), head.title.end}, Mark::Option);
        head.title = withoutSpace(reading.text, {head.title.begin, head.title.end - braces.capturedLength()});
    }
    if (const QStringView title = head.title.of(reading.text); reading.flavour == Flavour::Mdx &&
                                                               head.title.begin == name.end &&
                                                               title.startsWith(u'[') && title.endsWith(u']'))
        head.title = withoutSpace(reading.text, {head.title.begin + 1, head.title.end - 1});
    Node box = containerNamed(reading, line, head, attributes);
    if (attributes.values.contains("id"))
        box.set("anchor", attributes.values["id"]);
    if (box.kind == Kind::Unknown || box.kind == Kind::TabSet)
        box.set("argument", reading.written(std::exchange(head.title, {})));
    return withBox(head, std::move(box));
}

std::optional<BoxHead> BoxHead::ofAlert(const Reading& reading, Range line) {
    static const QRegularExpression opening(R"(\A\[!([A-Za-z]{1,20}+)\][+-]?(?![(\[]))");
    const auto match = opening.matchView(line.of(reading.text));
    const QString type = admonitionType(match.captured(1));
    if (type.isEmpty())
        return {};
    const Index markEnd = line.begin + match.capturedLength();
    reading.mark({line.begin, markEnd}, Mark::Keyword);
    const Range title = withoutSpace(reading.text, {markEnd, line.end});
    BoxHead head = withBox({{}, type, title}, titledAdmonition(reading, line, type, !title.isEmpty()));
    head.piece.isAlert = true;
    return head;
}

} // namespace diglot::site_markdown
