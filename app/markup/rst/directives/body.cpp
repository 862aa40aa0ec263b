#include "markup/rst/constructs.h"
#include "markup/rst/directive.h"

namespace diglot::rst {
namespace {

Nodes namedAdmonition(Directive& directive) {
    Node node = directive.element(Kind::Admonition);
    directive.readContent(node.set("type", directive.name));
    return {node};
}

Nodes titledBox(Directive& directive) {
    const Kind kind = directive.name == u"topic"     ? Kind::Topic
                      : directive.name == u"sidebar" ? Kind::Sidebar
                                                     : Kind::Admonition;
    if (kind != Kind::Admonition && directive.isNested)
        return directive.fail(Tr::tr("“%1” cannot stand inside an indented block.").arg(directive.name));
    Node node = directive.element(kind);
    Nodes messages;
    if (!directive.argumentLines.isEmpty())
        node.add(directive.readInline(Kind::Title, directive.argumentLines, messages));
    if (directive.has("subtitle"))
        node.add(directive.readInline(Kind::Subtitle, directive.options["subtitle"], messages));
    if (kind == Kind::Admonition && !directive.has("class"))
        node.addClass(classNames("admonition-" + directive.argument().simplified().replace(u' ', u'-')));
    node.children += messages;
    // A sidebar may hold topics, like a small page.
    directive.readContent(node, kind == Kind::Sidebar ? Titles::Allowed : Titles::Forbidden);
    return {node};
}

Nodes inlineBlock(Directive& directive) {
    const bool isRubric = directive.name == u"rubric";
    Nodes messages;
    Node node = directive.element(isRubric ? Kind::Rubric : Kind::LiteralBlock);
    node.children =
        directive.readInline(node.kind, isRubric ? directive.argumentLines : directive.content, messages)
            .children;
    if (isRubric)
        directive.context.noteMessage(node, directive.argumentLines);
    return Nodes{node} + messages;
}

Nodes lineBlock(Directive& directive) {
    Nodes lines;
    Nodes messages;
    QList<Index> indents;
    for (const Line& line : std::as_const(directive.content)) {
        indents.append(line.isBlank() ? indents.constLast() : line.indent());
        lines.append(directive.readInline(Kind::Line, {line.trimmed()}, messages));
    }
    Node node = directive.element(Kind::LineBlock);
    node.children = nestedLineBlock(directive.place, lines, indents).children;
    return Nodes{node} + messages;
}

Nodes code(Directive& directive) {
    if (directive.argument().simplified().contains(u' '))
        return directive.fail(Tr::tr("Put a blank line between “%1” and its code.").arg(directive.name));
    Node node(Kind::LiteralBlock, directive.place, textOf(directive.content));
    node.addClass("code").addClass(directive.argument()).addClass(classNames(directive.option("class")));
    node.addName(normalizedName(directive.option("name"))).set("language", directive.argument());
    if (directive.has("number-lines"))
        node.set("first-line",
                 directive.option("number-lines").isEmpty() ? u"1"_s : directive.option("number-lines"));
    return {node};
}

Nodes math(Directive& directive) {
    Nodes formulas;
    for (const QString& formula : textOf(directive.content).split("\n\n", Qt::SkipEmptyParts))
        formulas.append(directive.element(Kind::MathBlock, formula));
    return formulas;
}

Nodes quotation(Directive& directive) {
    Nodes nodes = blockQuotes(directive.context, directive.content);
    for (Node& node : nodes) {
        if (node.kind == Kind::BlockQuote)
            node.addClass(directive.name);
    }
    return nodes;
}

Nodes group(Directive& directive) {
    Node node = directive.element(directive.name == u"compound" ? Kind::Compound : Kind::Container);
    directive.readContent(node.addClass(classNames(directive.argument())));
    return {node};
}

} // namespace

void addBodyDirectives(DirectiveTable& table) {
    using enum DirectiveSpec::Arguments;
    using enum DirectiveSpec::Content;
    for (const char* name :
         {"attention", "caution", "danger", "error", "hint", "important", "note", "tip", "warning"})
        table[name] = {namedAdmonition, NoArgument, RequiredContent, "class name"};
    table["admonition"] = {titledBox, RequiredArgument, RequiredContent, "class name"};
    table["topic"] = {titledBox, RequiredArgument, RequiredContent, "class name"};
    table["sidebar"] = {titledBox, OptionalArgument, RequiredContent, "class name subtitle"};
    table["rubric"] = {inlineBlock, RequiredArgument, NoContent, "class name"};
    table["parsed-literal"] = {inlineBlock, NoArgument, RequiredContent, "class name"};
    table["line-block"] = {lineBlock, NoArgument, RequiredContent, "class name"};
    for (const char* name : {"code", "code-block", "sourcecode"})
        table[name] = {code, OptionalArgument, RequiredContent, "class name number-lines"};
    table["math"] = {math, NoArgument, RequiredContent, "class name"};
    for (const char* name : {"epigraph", "highlights", "pull-quote"})
        table[name] = {quotation, NoArgument, RequiredContent};
    table["compound"] = {group, NoArgument, RequiredContent, "class name"};
    table["container"] = {group, OptionalArgument, RequiredContent, "name"};
}

} // namespace diglot::rst
