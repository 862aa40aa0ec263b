// Tabs, dropdowns, cards and grids, as sphinx-design and sphinx-tabs write them.

#include "markup/rst/directive.h"

namespace diglot::rst {
namespace {

Nodes titledPanel(Directive& directive) {
    const bool isTab = directive.name.contains(u"tab");
    Node panel(isTab                           ? Kind::Tab
               : directive.name == u"dropdown" ? Kind::Dropdown
                                               : Kind::Container,
               directive.place);
    panel.addName(normalizedName(directive.option("name")));
    Nodes messages;
    if (panel.kind == Kind::Container)
        panel.addClass("card");
    if (panel.kind != Kind::Container || !directive.argumentLines.isEmpty())
        panel.add(directive.argumentLines.isEmpty()
                      ? Node(Kind::Title, directive.place, "…")
                      : directive.readInline(Kind::Title, directive.argumentLines, messages));
    if (directive.has("open") || directive.has("selected"))
        panel.set("open");
    if (directive.has("link") && panel.child(Kind::Title)) {
        const QString type = directive.option("link-type");
        Node& title = panel.children.first();
        Node link(type.isEmpty() || type == u"url" ? Kind::Reference : Kind::CrossReference, title.place);
        if (link.kind == Kind::Reference)
            link.set("refuri", directive.option("link"));
        else
            link.set("refdomain", "std")
                .set("reftype", type)
                .set("reftarget", directive.option("link"))
                .set("refexplicit");
        link.children = title.children;
        title.children = {link};
        if (title.has("msgid"))
            title.set("linked");
    }
    // "^^^" ends a card's header and "+++" starts its footer.
    Lines part;
    for (const Line& line : std::as_const(directive.content)) {
        if (panel.kind != Kind::Container ||
            !(line.text.startsWith(u"^^^") || line.text.startsWith(u"+++"))) {
            part.append(line);
            continue;
        }
        directive.readBlocks(std::exchange(part, {}), panel);
        panel.add({Kind::Transition, line.place()});
    }
    directive.readBlocks(part, panel);
    return Nodes{panel} + messages;
}

Nodes codeTab(Directive& directive) {
    const QString language = directive.argument().section(u' ', 0, 0);
    const QString label = directive.argument().section(u' ', 1);
    Node tab(Kind::Tab, directive.place);
    tab.add({Kind::Title, directive.argumentLines.first().place(), label.isEmpty() ? language : label});
    tab.add(Kind::LiteralBlock, textOf(directive.content)).set("language", language);
    return {tab};
}

Nodes tabSet(Directive& directive) {
    Node set(Kind::TabSet, directive.place);
    directive.readContent(set);
    for (Node& child : set.children) {
        if (child.kind != Kind::LiteralBlock)
            continue;
        Node tab(Kind::Tab, child.place);
        tab.add(Kind::Title, child.get("language").toUpper());
        tab.add(child);
        child = tab;
    }
    return {set};
}

Nodes layout(Directive& directive) {
    Node box(Kind::Container, directive.place);
    // A grid gives its columns for four screen widths, and a page is about as wide as the third.
    const QStringList columns = directive.argument().simplified().split(u' ');
    if (directive.name == u"grid" || directive.name == u"card-carousel")
        box.addClass(u"grid columns-%1"_s.arg(std::clamp(columns.value(2, columns.last()).toInt(), 0, 4)));
    directive.readContent(box);
    return {box};
}

Nodes button(Directive& directive) {
    Node paragraph(Kind::Paragraph, directive.place);
    Node& link =
        paragraph.add(directive.name == u"button-link" ? Kind::Reference : Kind::CrossReference,
                      directive.content.isEmpty() ? directive.argument() : textOf(directive.content));
    if (link.addClass("guilabel").kind == Kind::Reference)
        link.set("refuri", directive.argument());
    else
        link.set("refdomain", "std").set("reftype", "any").set("reftarget", directive.argument());
    if (!directive.content.isEmpty())
        link.set("refexplicit");
    return {paragraph};
}

} // namespace

void addDesignDirectives(DirectiveTable& table) {
    using enum DirectiveSpec::Arguments;
    using enum DirectiveSpec::Content;
    for (const char* name : {"tabs", "tab-set", "tab-set-code"})
        table[name] = {tabSet, NoArgument, RequiredContent, "*"};
    for (const char* name : {"tab", "group-tab", "tab-item", "dropdown", "card", "grid-item-card"})
        table[name] = {titledPanel, OptionalArgument, OptionalContent, "*"};
    table["code-tab"] = {codeTab, RequiredArgument, OptionalContent, "*"};
    for (const char* name : {"grid", "card-carousel", "div"})
        table[name] = {layout, OptionalArgument, OptionalContent, "*"};
    table["grid-item"] = {layout, NoArgument, OptionalContent, "*"};
    table["button-link"] = table["button-ref"] = {button, RequiredArgument, OptionalContent, "*"};
}

} // namespace diglot::rst
