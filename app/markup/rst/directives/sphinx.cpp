#include "markup/rst/directive.h"
#include "markup/rst/references.h"

namespace diglot::rst {
namespace {

// A toctree or an autosummary: one name to a line.
Nodes nameList(Directive& directive) {
    Node list = directive.element(directive.name == u"toctree" ? Kind::Toctree : Kind::Autosummary);
    list.set("module", directive.context.currentModule);
    for (const char* name : {"caption", "hidden", "glob", "reversed"}) {
        if (directive.has(name))
            list.set(name, directive.option(name));
    }
    for (const Line& line : std::as_const(directive.content)) {
        if (line.isBlank() || line.trimmed().text.startsWith(u".. "))
            continue;
        const auto [title, target] = splitTitleAndTarget(line.trimmed().text);
        list.add({Kind::ListedName, line.trimmed().place(), title.toString()})
            .set("target", target.toString());
    }
    return {list};
}

Nodes math(Directive& directive) {
    const QString formula = (directive.argument() + "\n\n" + textOf(directive.content)).trimmed();
    Node node = directive.element(Kind::MathBlock, formula);
    node.addName(normalizedName(directive.option("label")));
    if (directive.has("nowrap") || directive.has("no-wrap"))
        node.set("nowrap");
    return {node};
}

Nodes seeAlso(Directive& directive) {
    Node node = directive.element(Kind::Admonition);
    directive.readContent(node.set("type", "seealso"));
    return {node};
}

Nodes versionNote(Directive& directive) {
    Node node(Kind::Admonition, directive.place);
    Lines text = directive.argumentLines;
    const Index space = text[0].text.indexOf(u' ');
    const QStringView version = text[0].text.left(space);
    text[0] = text[0].mid(version.size()).trimmed();
    node.set("type", directive.name).set("version", version.toString());
    directive.readBlocks(text, node);
    directive.readContent(node);
    return {node};
}

Nodes only(Directive& directive) {
    const QStringList words =
        directive.argument().replace(u'(', u' ').replace(u')', u' ').simplified().split(u' ');
    const bool namesHtml =
        words.contains(u"html") || words.contains(u"format_html") || words.contains(u"builder_html");
    Node content;
    directive.readContent(content, Titles::Allowed);
    // The page is shown as HTML: "html" and "not latex" hold, and other tags are unset.
    return namesHtml != (words.first() == u"not") ? content.children : Nodes();
}

Nodes wrapper(Directive& directive) {
    Node node(Kind::Container, directive.place);
    directive.readContent(node.addClass(directive.name));
    return {node};
}

Nodes centered(Directive& directive) {
    Nodes messages;
    Node paragraph(Kind::Paragraph, directive.place);
    paragraph.addClass("centered").add(directive.readInline(Kind::Strong, directive.argumentLines, messages));
    return Nodes{paragraph} + messages;
}

Nodes invisible(Directive&) {
    return {};
}

} // namespace

void addSphinxDirectives(DirectiveTable& table) {
    using enum DirectiveSpec::Arguments;
    using enum DirectiveSpec::Content;
    table["toctree"] = {nameList, NoArgument, OptionalContent,
                        "maxdepth name class caption glob hidden includehidden numbered titlesonly reversed"};
    table["autosummary"] = {nameList, NoArgument, OptionalContent, "*"};
    table["math"] = {math, OptionalArgument, OptionalContent, "label name class nowrap no-wrap"};
    table["seealso"] = {seeAlso, NoArgument, RequiredContent, "class name"};
    for (const char* name : {"versionadded", "versionchanged", "versionremoved", "deprecated"})
        table[name] = {versionNote, RequiredArgument, OptionalContent};
    table["only"] = {only, RequiredArgument, OptionalContent};
    table["glossary"] = {wrapper, NoArgument, OptionalContent, "sorted"};
    table["hlist"] = {wrapper, NoArgument, RequiredContent, "columns"};
    table["centered"] = {centered, RequiredArgument, NoContent};
    table["rubric"].options = "class name heading-level";
    table["rst-class"] = table["cssclass"] = table["class"];
    for (const char* name : {"index", "tabularcolumns", "sectionauthor", "moduleauthor", "codeauthor",
                             "default-domain", "program", "todo", "todolist"})
        table[name] = {invisible, OptionalArgument, OptionalContent, "*"};
}

} // namespace diglot::rst
