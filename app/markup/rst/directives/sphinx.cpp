#include "markup/rst/directive.h"
#include "markup/rst/inlines/references.h"

namespace diglot::rst {
namespace {

constexpr const char* toctreeOptions =
    "maxdepth name class caption glob hidden includehidden numbered titlesonly reversed";

// An option that stands below the blank line is a mistake, and no condition.
bool isNoToctreeOption(QStringView name, QStringView) {
    return !QString(toctreeOptions).split(u' ').contains(name);
}

// A toctree or an autosummary: one name to a line.
Nodes nameList(Directive& directive) {
    Node list = directive.element(directive.name == u"toctree" ? Kind::Toctree : Kind::Autosummary);
    list.set("module", directive.context.currentModule).set("directive", directive.name);
    for (const char* name : {"caption", "hidden", "glob", "reversed", "maxdepth", "titlesonly", "toctree",
                             "nosignatures", "template", "recursive"}) {
        if (directive.has(name))
            list.set(name, directive.option(name));
    }
    for (const Line& line : std::as_const(directive.content)) {
        if (line.isBlank() || line.trimmed().text.startsWith(u".. "))
            continue;
        const auto [condition, entry] =
            list.kind == Kind::Toctree ? splitCondition(directive.context, line.trimmed(), isNoToctreeOption)
                                       : std::pair(QString(), line.trimmed());
        const auto [title, target] = splitTitleAndTarget(entry.text);
        Node& listed =
            list.add({Kind::ListedName, entry.place(), title.toString()}).set("target", target.toString());
        if (!condition.isEmpty())
            listed.set("condition", condition);
    }
    return {list};
}

Nodes math(Directive& directive) {
    const QString formula = (directive.argument() + "\n\n" + textOf(directive.content)).trimmed();
    Node node = directive.element(Kind::MathBlock, formula);
    node.addName(normalizedName(directive.option("label")));
    if (directive.context.options.keepsMessages)
        node.set("formula", (directive.argumentLines.isEmpty() ? QString() : directive.argument() + "\n\n") +
                                textOf(directive.content));
    if (directive.has("nowrap") || directive.has("no-wrap"))
        node.set("nowrap");
    return {node};
}

Nodes seeAlso(Directive& directive) {
    Node node = directive.element(Kind::Admonition);
    directive.readContent(node.set("type", "seealso"));
    return {node};
}

// As in Sphinx, these notes are for the writers, unless `conf.py` asks that they be published.
Nodes todo(Directive& directive) {
    if (!directive.context.options.settings.showsTodos || directive.context.options.readsAsFirstRelease)
        return {};
    Node node = directive.element(Kind::Admonition);
    directive.readContent(node.set("type", "todo"));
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

// Unlike in a definition list, several terms may share one definition.
Nodes glossary(Directive& directive) {
    Node list(Kind::DefinitionList, directive.place);
    const Lines& lines = directive.content;
    for (Index at = 0; at < lines.size();) {
        Node item(Kind::DefinitionListItem, lines[at].place());
        Node definition(Kind::Definition, item.place);
        for (; at < lines.size() && !lines[at].isBlank() && !lines[at].isIndented(); ++at) {
            if (!lines[at].text.startsWith(u".. "))
                item.add(directive.readInline(Kind::Term, {lines[at].mid(0, lines[at].text.indexOf(u" : "))},
                                              definition.children))
                    .set("glossary");
        }
        Lines body;
        for (; at < lines.size() && (lines[at].isBlank() || lines[at].isIndented()); ++at)
            body.append(lines[at]);
        if (item.children.isEmpty())
            continue;
        directive.readBlocks(dedented(body), definition);
        item.add(std::move(definition));
        list.add(std::move(item));
    }
    if (directive.has("sorted"))
        std::ranges::stable_sort(
            list.children, {}, [](const Node& item) { return item.children.first().plainText().toLower(); });
    return {list};
}

Nodes horizontalList(Directive& directive) {
    Node node(Kind::Container, directive.place);
    directive.readContent(node.addClass(u"hlist columns-%1"_s.arg(
        directive.has("columns") ? std::clamp(directive.option("columns").toInt(), 1, 4) : 2)));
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
    table["toctree"] = {nameList, NoArgument, OptionalContent, toctreeOptions};
    table["autosummary"] = {nameList, NoArgument, OptionalContent, "*"};
    table["math"] = {math, OptionalArgument, OptionalContent, "label name class nowrap no-wrap"};
    table["seealso"] = {seeAlso, NoArgument, RequiredContent, "class name"};
    for (const char* name : {"versionadded", "versionchanged", "versionremoved", "deprecated"})
        table[name] = {versionNote, RequiredArgument, OptionalContent};
    table["todo"] = {todo, NoArgument, OptionalContent, "*"};
    table["glossary"] = {glossary, NoArgument, OptionalContent, "sorted"};
    table["hlist"] = {horizontalList, NoArgument, RequiredContent, "columns"};
    table["centered"] = {centered, RequiredArgument, NoContent};
    table["rubric"].options = "class name heading-level";
    table["rst-class"] = table["cssclass"] = table["class"];
    for (const char* name :
         {"index", "tabularcolumns", "sectionauthor", "moduleauthor", "codeauthor", "default-domain",
          "program", "todolist", "testsetup", "testcleanup", "c:namespace", "c:namespace-push",
          "c:namespace-pop", "cpp:namespace", "cpp:namespace-push", "cpp:namespace-pop"})
        table[name] = {invisible, OptionalArgument, OptionalContent, "*"};
}

} // namespace diglot::rst
