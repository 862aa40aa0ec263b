// Text for some builds only: Sphinx's `only` and `ifconfig`, and Espressif's `list`.

#include "markup/conditions.h"
#include "markup/rst/directive.h"
#include "markup/rst/markers.h"

namespace diglot::rst {
namespace {

Nodes conditional(Directive& directive) {
    Node node(Kind::Conditional, directive.place);
    node.set("condition", directive.argument().simplified());
    if (directive.name == u"ifconfig")
        node.set("config");
    if (directive.isMarkdown) {
        directive.readContent(node);
    } else {
        const QStringList styles = readBlocks(directive.context, directive.content, node, Titles::Allowed);
        // Sphinx lifts the sections of `only` to the level that their style has outside it.
        const Index rise =
            node.has("config") || !directive.parser ? 0 : directive.parser->sectionsClosedBy(styles.value(0));
        if (rise > 0)
            visitSectionsUnder(node, [rise](Node& section) { section.set("rise", QString::number(rise)); });
    }
    // A placeholder becomes the name of the build itself, which always holds.
    if (const QString& prefix = directive.context.options.settings.placeholderPrefix;
        !prefix.isEmpty() && directive.argument().startsWith(u'{' + prefix) &&
        directive.argument().endsWith(u'}') && !directive.context.options.readsAsFirstRelease)
        return node.children;
    if (!directive.context.options.readsAsFirstRelease)
        return {node};
    const Condition condition = *conditionOf(node);
    return condition.isOfTags && holdFor({condition}, builderTags()) ? node.children : Nodes();
}

// A line such as ":tag: - Text" is an item for the builds with that tag.
Nodes filteredList(Directive& directive) {
    QHash<Index, QString> conditions;
    for (Line& line : directive.content) {
        const auto [condition, item] =
            splitCondition(directive.context, line.trimmed(), [](QStringView, QStringView rest) {
                return bulletSize(rest) > 0 || enumeratorOf(rest).has_value();
            });
        if (condition.isEmpty())
            continue;
        conditions.insert(item.place().range.begin, condition);
        line = item;
    }
    Node list(Kind::Container, directive.place);
    directive.readContent(list);
    visit(list, [&](Node& node) {
        if (node.kind == Kind::ListItem && node.place.document == directive.place.document &&
            conditions.contains(node.place.range.begin))
            node.set("condition", conditions.take(node.place.range.begin));
    });
    // A condition that no item took, as when a blank line is missing, would be lost with its meaning.
    if (!conditions.isEmpty())
        return {directive.keptAsWritten({Kind::SystemMessage, directive.place})};
    return {list};
}

} // namespace

std::pair<QString, Line> splitCondition(Context& context, const Line& line,
                                        bool (*isCondition)(QStringView name, QStringView rest)) {
    const Index size = fieldMarkerSize(line.text);
    const Line marker = line.mid(0, size);
    const QStringView name = size > 0 ? marker.text.sliced(1).chopped(1) : QStringView();
    if (size == 0 || line.mid(size).isBlank() || !isCondition(name, line.mid(size).text))
        return {{}, line};
    context.mark(marker.place(), Mark::Option);
    return {name.toString(), line.mid(size)};
}

void addConditionalDirectives(DirectiveTable& table) {
    using enum DirectiveSpec::Arguments;
    using enum DirectiveSpec::Content;
    table["only"] = table["ifconfig"] = {conditional, RequiredArgument, OptionalContent};
    table["list"] = {filteredList, NoArgument, OptionalContent};
}

} // namespace diglot::rst
