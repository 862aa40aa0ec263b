#include "markup/html/html_content.h"

#include "markup/html/html_depth.h"

#include <gumbo.h>

namespace diglot {
namespace {

constexpr GumboTag anyTag = GUMBO_TAG_LAST;

using ElementVisitor = std::function<void(const GumboElement&)>;

void visitElements(const GumboNode& node, GumboTag tag, const ElementVisitor& visit) {
    if (node.type != GUMBO_NODE_ELEMENT)
        return;
    const GumboElement& element = node.v.element;
    if (tag == anyTag || (element.tag == tag && element.tag_namespace == GUMBO_NAMESPACE_HTML))
        visit(element);
    for (unsigned at = 0; at < element.children.length; ++at)
        visitElements(*static_cast<const GumboNode*>(element.children.data[at]), tag, visit);
}

void visitElements(const QString& html, GumboTag tag, const ElementVisitor& visit) {
    // Most pieces of authored HTML lack the element, and need no parser.
    if (!html.contains(QString(u'<' + QLatin1StringView(gumbo_normalized_tagname(tag))),
                       Qt::CaseInsensitive) ||
        isTooIntricate(html))
        return;
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const QByteArray bytes = html.toUtf8();
    GumboOutput* output = gumbo_parse_with_options(&options, bytes.constData(), bytes.size());
    visitElements(*output->root, tag, visit);
    gumbo_destroy_output(&options, output);
}

QStringList valuesIn(const QString& html, GumboTag tag, const char* attribute) {
    QStringList values;
    visitElements(html, tag, [&](const GumboElement& element) {
        if (const GumboAttribute* found = gumbo_get_attribute(&element.attributes, attribute);
            found && *found->value != 0)
            values.append(QString::fromUtf8(found->value));
    });
    return values;
}

} // namespace

QStringList imageSourcesIn(const QString& html) {
    return valuesIn(html, GUMBO_TAG_IMG, "src");
}

QStringList linkTargetsIn(const QString& html) {
    return valuesIn(html, GUMBO_TAG_A, "href");
}

QSet<QString> anchorsIn(const QString& html) {
    QSet<QString> anchors;
    visitElements(html, anyTag, [&anchors](const GumboElement& element) {
        for (const char* name : {"id", "name"}) {
            if (const GumboAttribute* anchor = gumbo_get_attribute(&element.attributes, name))
                anchors.insert(QString::fromUtf8(anchor->value));
        }
    });
    return anchors;
}

QString characterOfEntity(const QString& entity) {
    QString character;
    visitElements("<img alt=\"" + entity + "\">", GUMBO_TAG_IMG, [&character](const GumboElement& image) {
        character = QString::fromUtf8(gumbo_get_attribute(&image.attributes, "alt")->value);
    });
    return character;
}

QString titleOfHtml(const QString& html) {
    QStringList titles;
    visitElements(html, GUMBO_TAG_TITLE, [&titles](const GumboElement& title) {
        if (title.children.length > 0)
            titles.append(
                QString::fromUtf8(static_cast<const GumboNode*>(title.children.data[0])->v.text.text));
    });
    return titles.value(0).simplified();
}

} // namespace diglot
