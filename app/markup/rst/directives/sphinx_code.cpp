#include "markup/rst/directive.h"

namespace diglot::rst {
namespace {

Nodes captionedCode(const Directive& directive, Lines lines, const QString& language) {
    if (directive.has("dedent")) {
        const int width = directive.option("dedent").toInt();
        for (Line& line : lines)
            line = line.mid(std::max(width, 0));
        if (directive.option("dedent").isEmpty())
            lines = dedented(lines);
    }
    Node code = directive.element(Kind::LiteralBlock, textOf(lines));
    code.set("language", language.isEmpty() ? directive.context.highlightLanguage : language);
    if (directive.has("linenos") || directive.has("lineno-start"))
        code.set("first-line", directive.has("lineno-start") ? directive.option("lineno-start") : u"1"_s);
    if (directive.option("caption").isEmpty())
        return {code};
    Nodes messages;
    Node wrapper(Kind::Container, directive.place);
    wrapper.addClass("literal-block-wrapper")
        .add(directive.readInline(Kind::Caption, directive.options["caption"], messages));
    wrapper.add(std::move(code));
    return Nodes{wrapper} + messages;
}

Nodes codeBlock(Directive& directive) {
    if (directive.argument().simplified().contains(u' '))
        return directive.fail(Tr::tr("Put a blank line between “%1” and its code.").arg(directive.name));
    return captionedCode(directive, directive.content, directive.argument());
}

// Picks lines by a list such as "1,3,5-10,20-".
Lines numberedLines(const Lines& lines, const QString& list) {
    Lines chosen;
    for (const QString& part : list.split(u',')) {
        const Index first = std::max<Index>(part.section(u'-', 0, 0).toLongLong(), 1);
        const QString end = part.section(u'-', -1).trimmed();
        const Index last = end.isEmpty() ? lines.size() : end.toLongLong();
        chosen += lines.mid(first - 1, std::max<Index>(last - first + 1, 0));
    }
    return chosen;
}

Nodes literalInclude(Directive& directive) {
    const auto file = directive.context.readIncluded(directive.argument(), directive.source);
    if (!file)
        return directive.fail(file.failure().message(), Level::Warning);
    Lines lines = splitLines(directive.context.keep(*file));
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
    if (directive.has("lines"))
        lines = numberedLines(lines, directive.option("lines"));
    return captionedCode(directive, lines, directive.option("language"));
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
    table["highlight"] = {highlight, RequiredArgument, NoContent, "force linenothreshold"};
}

} // namespace diglot::rst
