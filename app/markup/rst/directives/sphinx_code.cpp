#include "markup/rst/directive.h"

namespace diglot::rst {
namespace {

// The numbers from 0 that a list such as "1,3,5-10,20-" picks among `count` lines.
QList<Index> listedLines(const QString& list, Index count) {
    QList<Index> numbers;
    for (const QString& part : list.split(u',', Qt::SkipEmptyParts)) {
        // A line may be listed twice, but "1-,1-,1-" must not multiply the file.
        if (numbers.size() > count + list.size())
            break;
        const QString end = part.section(u'-', -1).trimmed();
        for (Index line = std::max<Index>(part.section(u'-', 0, 0).toLongLong(), 1);
             line <= std::min(end.isEmpty() ? count : end.toLongLong(), count); ++line)
            numbers.append(line - 1);
    }
    return numbers;
}

Nodes captionedCode(const Directive& directive, Lines lines, const QString& language) {
    if (directive.has("dedent")) {
        const int width = directive.option("dedent").toInt();
        for (Line& line : lines)
            line = line.mid(std::max(width, 0));
        if (directive.option("dedent").isEmpty())
            lines = dedented(lines);
    }
    lines = directive.options.value("prepend") + lines + directive.options.value("append");
    Node code = directive.element(Kind::LiteralBlock, textOf(lines));
    QStringList emphasized;
    for (const Index line : listedLines(directive.option("emphasize-lines"), lines.size()))
        emphasized.append(QString::number(line));
    if (!emphasized.isEmpty())
        code.set("emphasized", emphasized.join(u' '));
    code.set("language", language.isEmpty() ? directive.context.highlightLanguage : language);
    if (directive.has("linenos") || directive.has("lineno-start"))
        code.set("first-line", directive.has("lineno-start") ? directive.option("lineno-start") : u"1"_s);
    if (directive.option("caption").isEmpty())
        return {code};
    Nodes messages;
    Node wrapper(Kind::Container, directive.place);
    wrapper.addClass("literal-block-wrapper")
        .add(directive.readInline(Kind::Caption, directive.options["caption"], messages));
    // The name goes with the caption, which a reference then shows.
    wrapper.addName(code.get("names"));
    code.attributes.removeIf([](const Attribute& each) { return each.name == "names"; });
    wrapper.add(std::move(code));
    return Nodes{wrapper} + messages;
}

Nodes codeBlock(Directive& directive) {
    if (directive.argument().simplified().contains(u' '))
        return directive.fail(Tr::tr("Put a blank line between “%1” and its code.").arg(directive.name));
    return captionedCode(directive, directive.content, directive.argument());
}

Nodes literalInclude(Directive& directive) {
    const auto file = directive.context.readIncluded(directive.argument(), directive.source);
    if (!file)
        return failToRead(directive, file.failure(), Level::Warning);
    Lines lines = splitLines(directive.context.keep(*file));
    if (const auto& find = directive.context.options.findPythonObject; directive.has("pyobject") && find) {
        const auto range = find(file->text(), directive.option("pyobject"));
        if (!range)
            return directive.fail(
                Tr::tr("“%1” is not in the included file.").arg(directive.option("pyobject")),
                Level::Warning);
        lines.removeIf([&range](const Line& line) {
            return line.span().end < range->begin || line.span().begin > range->end;
        });
    }
    for (const char* option : {"start-at", "start-after", "end-at", "end-before"}) {
        if (!directive.has(option))
            continue;
        const QString marker = directive.option(option);
        const auto found = std::ranges::find_if(std::as_const(lines),
                                                [&](const Line& line) { return line.text.contains(marker); });
        if (found == lines.cend())
            return directive.fail(Tr::tr("“%1” is not in the included file.").arg(marker), Level::Warning);
        const QLatin1StringView name(option);
        const Index cut = found - lines.cbegin() + (name == "start-after"_L1 || name == "end-at"_L1 ? 1 : 0);
        lines = name.startsWith("start"_L1) ? lines.mid(cut) : lines.first(cut);
    }
    if (directive.has("lines")) {
        const Lines all = std::exchange(lines, {});
        for (const Index line : listedLines(directive.option("lines"), all.size()))
            lines.append(all[line]);
    }
    return captionedCode(directive, lines, directive.option("language"));
}

// The blocks of sphinx.ext.doctest, whose argument is a group and not a language.
Nodes testedCode(Directive& directive) {
    return directive.has("hide") ? Nodes()
                                 : captionedCode(directive, directive.content,
                                                 directive.name == u"testoutput" ? "text" : "python");
}

// That of sphinxcontrib-mermaid, whose argument is a file with the diagram.
Nodes mermaidDiagram(Directive& directive) {
    if (directive.argument().isEmpty())
        return captionedCode(directive, directive.content, "mermaid");
    if (!directive.content.isEmpty() || directive.argument().contains(u'\n'))
        return directive.fail(Tr::tr("Put a blank line between “%1” and its code.").arg(directive.name));
    const auto file = directive.context.readIncluded(directive.argument(), directive.source);
    return file ? captionedCode(directive, splitLines(directive.context.keep(*file)), "mermaid")
                : failToRead(directive, file.failure(), Level::Warning);
}

Nodes highlight(Directive& directive) {
    directive.context.highlightLanguage = directive.argument();
    return {};
}

} // namespace

void addSphinxCodeDirectives(DirectiveTable& table) {
    using enum DirectiveSpec::Arguments;
    using enum DirectiveSpec::Content;
    table["code-block"] =
        table["sourcecode"] = {codeBlock, OptionalArgument, OptionalContent,
                               "force linenos dedent lineno-start emphasize-lines caption class name"};
    table["code"].options = "class name number-lines force";
    table["literalinclude"] = {literalInclude, RequiredArgument, NoContent, "*"};
    for (const char* name : {"doctest", "testcode", "testoutput"})
        table[name] = {testedCode, OptionalArgument, OptionalContent, "*"};
    table["mermaid"] = {mermaidDiagram, OptionalArgument, OptionalContent, "*"};
    table["highlight"] = {highlight, RequiredArgument, NoContent, "force linenothreshold"};
}

} // namespace diglot::rst
