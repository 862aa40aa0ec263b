#include "markup/rst/directive.h"
#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/references.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

// The name of the first option whose value is wrong, or null.
const char* wrongOption(const Directive& directive, bool isInline) {
    static const QRegularExpression height(R"(\A[0-9.]+ *(em|ex|px|in|cm|mm|pt|pc)?\z)");
    static const QRegularExpression width(R"(\A[0-9.]+ *(em|ex|px|in|cm|mm|pt|pc|%)?\z)");
    static const QRegularExpression figureWidth(R"(\A([0-9.]+ *(em|ex|px|in|cm|mm|pt|pc|%)?|image)\z)");
    static const QRegularExpression scale(R"(\A[0-9]+ *%?\z)");
    static const QRegularExpression across(R"(\A(?i)(left|center|right)\z)");
    static const QRegularExpression upright(R"(\A(?i)(top|middle|bottom)\z)");
    const std::pair<const char*, const QRegularExpression*> rules[] = {
        {"height", &height},
        {"width", &width},
        {"figwidth", &figureWidth},
        {"scale", &scale},
        {"align", isInline ? &upright : &across}};
    for (const auto& [name, pattern] : rules) {
        if (directive.has(name) && !pattern->match(directive.option(name)).hasMatch())
            return name;
    }
    return nullptr;
}

Node linkedImage(const Directive& directive) {
    Node image = directive.element(Kind::Image);
    image.set("uri", joinedUri(withEscapesMarked(directive.argument())));
    if (directive.has("alt") || directive.substitution)
        image.set("alt",
                  directive.has("alt") ? directive.option("alt") : directive.substitution->get("names"));
    for (const char* name : {"height", "width", "align", "loading"}) {
        if (directive.has(name) && (directive.name == u"image" || name != "align"_L1))
            image.set(name, directive.option(name).remove(u' ').toLower());
    }
    if (directive.has("scale"))
        image.set("scale", directive.option("scale").remove(u'%').trimmed());
    if (!directive.has("target"))
        return image;
    const QString target = directive.option("target").simplified();
    Node link(Kind::Reference, directive.place);
    if (target.endsWith(u'_') && !target.contains(u'/')) {
        link = namedReference(directive.place, target.chopped(1).remove(u'`'), false);
        link.text.clear();
    } else {
        link.set("refuri", joinedUri(withEscapesMarked(target)));
    }
    link.add(std::move(image));
    return link;
}

Nodes image(Directive& directive) {
    const char* wrong = wrongOption(directive, directive.substitution != nullptr);
    return wrong ? directive.failOption(wrong) : Nodes{linkedImage(directive)};
}

Nodes figure(Directive& directive) {
    if (const char* wrong = wrongOption(directive, false))
        return directive.failOption(wrong);
    Node figure(Kind::Figure, directive.place);
    figure.addClass(classNames(directive.option("figclass")));
    if (directive.has("figwidth") && directive.option("figwidth") != u"image") {
        const QString width = directive.option("figwidth").remove(u' ');
        figure.set("width", width.back().isDigit() ? width + "px" : width);
    }
    if (directive.has("align"))
        figure.set("align", directive.option("align").toLower());
    // Sphinx gives the name to the figure, so that a reference can show its caption.
    if (directive.context.options.sphinx)
        figure.addName(normalizedName(textOf(directive.options.take("name"))));
    figure.add(linkedImage(directive));
    Node legend(Kind::Legend, placeOf(directive.content));
    directive.readContent(legend);
    if (legend.children.isEmpty())
        return {figure};
    Node first = legend.children.takeFirst();
    if (first.kind == Kind::Paragraph) {
        first.kind = Kind::Caption;
        figure.add(std::move(first));
    } else if (first.kind != Kind::Comment || !first.text.isEmpty()) {
        return Nodes{figure} +
               directive.fail(Tr::tr("A figure's content must start with its caption, as a paragraph."));
    }
    if (!legend.children.isEmpty())
        figure.add(std::move(legend));
    return {figure};
}

} // namespace

void addImageDirectives(DirectiveTable& table) {
    table["image"] = {image, DirectiveSpec::RequiredArgument, DirectiveSpec::NoContent,
                      "alt height width scale align target loading class name"};
    table["figure"] = {figure, DirectiveSpec::RequiredArgument, DirectiveSpec::OptionalContent,
                       "alt height width scale align target loading class name figwidth figclass"};
}

} // namespace diglot::rst
