#include "markup/placeholders.h"
#include "markup/rst/directive.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

// The part of the text that the options choose, or nothing if a marker is not in it.
std::optional<Range> chosenPart(const Directive& directive, const QString& text) {
    const LineIndex lines(text);
    const Index count = lines.count() - (text.endsWith(u'\n') ? 1 : 0);
    const auto lineStart = [&](const char* option) {
        const Index written = directive.option(option).toLongLong();
        const Index line = written < 0 ? count + written : written;
        return line >= count ? text.size() : lines.line(line).begin;
    };
    Range part{lineStart("start-line"), directive.has("end-line") ? lineStart("end-line") : text.size()};
    part.end = std::max(part.begin, part.end);
    for (const char* option : {"start-after", "end-before"}) {
        const QString marker = directive.option(option);
        if (marker.isEmpty())
            continue;
        const Index found = part.of(text).indexOf(marker);
        if (found < 0)
            return {};
        if (option == "start-after"_L1)
            part.begin += found + marker.size();
        else
            part.end = part.begin + found;
    }
    return part;
}

// MyST takes the paths in an included file as the page's own, except for those that the options name.
void applyMystOptions(const Directive& directive, int included, Node& content) {
    const int offset = directive.option("heading-offset").toInt();
    const QString prefix = directive.option("relative-docs");
    visit(content, [&](Node& node) {
        if (node.kind == Kind::Section && node.has("level") && offset > 0)
            node.set("level", QString::number(node.get("level").toInt() + std::min(offset, maxNesting)));
        const bool isFromPage = node.kind == Kind::Image
                                    ? !directive.has("relative-images")
                                    : node.kind == Kind::Reference && node.has("refuri") &&
                                          (prefix.isEmpty() || !node.get("refuri").startsWith(prefix));
        if (isFromPage && node.place.document == included)
            node.set("from-page");
    });
}

// A path with a placeholder names a file for each build. Nothing if no such file can be read.
Nodes includeForEachBuild(const Directive& directive) {
    Context& context = directive.context;
    const QString placeholder = placeholderIn(directive.argument());
    const auto values =
        context.options.settings.placeholders.value(placeholder.mid(1, placeholder.size() - 2));
    QStringList tags =
        context.options.readsAsFirstRelease || context.depth > maxNesting / 2 ? QStringList() : values.keys();
    tags.sort();
    Nodes bodies;
    for (const QString& tag : std::as_const(tags)) {
        if (const auto file = context.readIncluded(directive.argument().replace(placeholder, values[tag]),
                                                   directive.source))
            directive.readBlocks(
                context.linesOf(*file),
                bodies.emplace_back(Kind::Conditional, directive.place).set("condition", tag),
                Titles::Allowed);
    }
    return bodies;
}

Nodes include(Directive& directive) {
    Context& context = directive.context;
    if (const Nodes bodies = includeForEachBuild(directive); !bodies.isEmpty())
        return bodies;
    const bool isMyst = directive.isMarkdown && !context.options.readsAsFirstRelease;
    if (bool isNumber = false; isMyst && directive.has("heading-offset") &&
                               (directive.option("heading-offset").toInt(&isNumber) < 0 || !isNumber))
        return directive.failOption("heading-offset");
    const auto file = context.readIncluded(directive.argument().remove(u'\n'), directive.source);
    if (!file)
        return failToRead(directive, file.failure(), Level::Severe);
    const auto part = chosenPart(directive, file->text());
    if (!part)
        return directive.fail(
            Tr::tr("The text of “start-after” or “end-before” is not in the included file."), Level::Severe);
    Source chosen{{}, file->document, file->includer};
    chosen.mapped.append(file->mapped, *part);
    const Lines lines = context.linesOf(
        chosen, directive.has("tab-width") ? std::clamp(directive.option("tab-width").toInt(), 1, 64) : 8);
    if (directive.has("literal") || directive.has("code")) {
        Node block = directive.element(Kind::LiteralBlock, textOf(lines));
        if (directive.has("code"))
            block.addClass("code")
                .addClass(directive.option("code"))
                .set("language", directive.option("code"));
        if (directive.has("number-lines"))
            block.set("first-line",
                      directive.option("number-lines").isEmpty() ? u"1"_s : directive.option("number-lines"));
        return {block};
    }
    int depth = 0;
    for (const Source* includer = &directive.source; includer; includer = includer->includer) {
        const bool isWhole = part->size() == file->text().size();
        if (++depth > maxNesting)
            return directive.fail(
                Tr::tr("Files include each other more than %1 levels deep.").arg(maxNesting));
        if (includer->document == file->document && isWhole)
            return directive.fail(
                Tr::tr("“%1” includes itself, directly or through other files.").arg(directive.argument()),
                Level::Warning);
    }
    directive.isMarkdown = directive.has("parser")
                               ? directive.option("parser").contains(QRegularExpression("myst|mark"))
                               : directive.isMarkdown;
    if (!directive.isMarkdown && !directive.has("parser")) {
        directive.linesToInclude = lines;
        return {};
    }
    Node content;
    directive.readBlocks(lines, content, Titles::Allowed);
    if (isMyst)
        applyMystOptions(directive, file->document, content);
    return content.children;
}

Nodes raw(Directive& directive) {
    Node node = directive.element(Kind::Raw, textOf(directive.content));
    node.set("format", normalizedName(directive.argument()));
    if (directive.has("url"))
        return directive.fail(Tr::tr("Diglot does not download content. Keep the file in the project."),
                              Level::Severe);
    if (directive.has("file")) {
        const auto file = directive.context.readIncluded(directive.option("file"), directive.source);
        if (!file)
            return failToRead(directive, file.failure(), Level::Severe);
        node.text = file->text();
    } else if (directive.content.isEmpty()) {
        return directive.fail(
            Tr::tr("“%1” is empty. Indent its content below it, after a blank line.").arg(directive.name));
    }
    return {node};
}

} // namespace

void addIncludeDirectives(DirectiveTable& table) {
    table["include"] = {
        include, DirectiveSpec::RequiredArgument, DirectiveSpec::NoContent,
        "literal code encoding parser tab-width start-line end-line start-after end-before number-lines class name",
        "relative-docs relative-images heading-offset"};
    table["raw"] = {raw, DirectiveSpec::RequiredArgument, DirectiveSpec::OptionalContent,
                    "file url encoding class"};
}

} // namespace diglot::rst
