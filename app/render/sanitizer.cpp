#include "render/sanitizer.h"
#include "markup/html/html_depth.h"
#include "render/safe_urls.h"

#include <QRegularExpression>
#include <QSet>

#include <gumbo.h>

namespace diglot {
namespace {

QSet<QString> wordSet(const char* words) {
    const QStringList list = QString(words).split(u' ');
    return {list.begin(), list.end()};
}

QString safeStyle(const QString& style) {
    static const QSet<QString> properties = wordSet(
        "color background-color text-align vertical-align width height max-width max-height min-width font-weight font-style "
        "font-size text-decoration white-space zoom border border-collapse padding");
    static const QRegularExpression plainValue(R"(\A(?:[-\w\s#%.,]|(?:rgba?|hsla?)\([\d\s%.,]*\))+\z)");
    QStringList kept;
    for (const QString& declaration : style.split(u';')) {
        if (properties.contains(declaration.section(u':', 0, 0).trimmed().toLower()) &&
            plainValue.match(declaration.section(u':', 1)).hasMatch())
            kept.append(declaration.trimmed());
    }
    return kept.join(u';');
}

class Writer {
public:
    explicit Writer(const UrlFilter& filter) : filter_(filter) {}

    void writeChildren(const GumboElement& element) {
        for (unsigned at = 0; at < element.children.length; ++at) {
            const auto* node = static_cast<const GumboNode*>(element.children.data[at]);
            if (node->type == GUMBO_NODE_ELEMENT)
                writeElement(node->v.element);
            else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
                html += QString::fromUtf8(node->v.text.text).toHtmlEscaped();
        }
    }

    QString html;

private:
    void writeElement(const GumboElement& element) {
        static const QSet<QString> allowed = wordSet(
            "a abbr aside b big blockquote br caption center cite code col colgroup dd del details dfn div dl dt em figcaption figure font "
            "h1 h2 h3 h4 h5 h6 hr i img input ins kbd label li mark nav ol p pre q rp rt ruby s samp section small span strike strong sub summary sup "
            "table tbody td tfoot th thead tr tt u ul var wbr");
        static const QSet<QString> dropped =
            wordSet("script style title textarea select iframe object noscript noembed noframes");
        static const QSet<QString> empty = wordSet("br col hr img input wbr");
        const QString tag = QString::fromLatin1(gumbo_normalized_tagname(element.tag));
        if (element.tag_namespace != GUMBO_NAMESPACE_HTML || dropped.contains(tag))
            return;
        if (!allowed.contains(tag))
            return writeChildren(element);
        // Tabs are made of radio buttons. No other control has a place in a page.
        const GumboAttribute* type = gumbo_get_attribute(&element.attributes, "type");
        if (tag == u"input" && (!type || type->value != "radio"_L1))
            return;
        const QString attributes = attributesOf(element, tag);
        if (tag == u"img" && !attributes.contains(u" src=\""))
            return writeAbsentImage(element);
        html += u'<' + tag + attributes + u'>';
        if (!empty.contains(tag)) {
            writeChildren(element);
            html += "</" + tag + u'>';
        }
    }

    void writeAbsentImage(const GumboElement& image) {
        const auto valueOf = [&image](const char* name) {
            const GumboAttribute* attribute = gumbo_get_attribute(&image.attributes, name);
            return attribute ? QString::fromUtf8(attribute->value) : QString();
        };
        QString size = valueOf("style");
        for (const char* name : {"width", "height"}) {
            if (const QString length = valueOf(name); !length.isEmpty())
                size += u";%1:%2%3"_s.arg(QLatin1StringView(name), length,
                                          length.back().isDigit() ? u"px"_s : QString());
        }
        const QString source = valueOf("src");
        const QString text = valueOf("alt").isEmpty() ? source : valueOf("alt");
        html += "<span class=\"absent-image\"";
        if (isRemoteImage(source))
            html += u" title=\"%1\" data-size=\"%2\""_s.arg(source.toHtmlEscaped(),
                                                            safeStyle(size).toHtmlEscaped());
        html += u'>' + text.section(u'/', -1).left(80).toHtmlEscaped() + "</span>";
    }

    QString attributesOf(const GumboElement& element, const QString& tag) const {
        static const QSet<QString> plain = wordSet(
            "align alt checked class color colspan data-number data-s height id lang open rowspan size start title type valign width");
        QString written;
        for (unsigned at = 0; at < element.attributes.length; ++at) {
            const auto* attribute = static_cast<const GumboAttribute*>(element.attributes.data[at]);
            QString name = QString::fromUtf8(attribute->name);
            QString value = QString::fromUtf8(attribute->value);
            if ((name == u"href" && tag == u"a") || (name == u"src" && tag == u"img"))
                value = filter_(value, tag == u"img");
            else if (name == u"style" || name == u"data-size")
                value = safeStyle(value);
            else if (name == u"name" && tag == u"a")
                name = "id";
            else if (!plain.contains(name) && !(name == u"name" && tag == u"input"))
                continue;
            if (!value.isEmpty() || name == u"open" || name == u"checked")
                written += u' ' + name + "=\"" + value.toHtmlEscaped() + u'"';
        }
        return written;
    }

    const UrlFilter& filter_;
};

} // namespace

QString sanitizeHtml(const QString& html, const UrlFilter& filter) {
    if (isTooIntricate(html))
        return "<pre>" + html.toHtmlEscaped() + "</pre>";
    GumboOptions options = kGumboDefaultOptions;
    options.fragment_context = GUMBO_TAG_DIV;
    options.max_errors = 0;
    const QByteArray bytes = html.toUtf8();
    GumboOutput* output = gumbo_parse_with_options(&options, bytes.constData(), bytes.size());
    Writer writer(filter);
    writer.writeChildren(output->root->v.element);
    gumbo_destroy_output(&options, output);
    return writer.html;
}

int openElementCount(const QString& html) {
    static const QRegularExpression tag(
        R"(<(/?)(?:div|details|center|table|blockquote|figure|section|ul|ol)\b)",
        QRegularExpression::CaseInsensitiveOption);
    int count = 0;
    for (const auto& match : tag.globalMatch(html))
        count += match.capturedLength(1) == 0 ? 1 : -1;
    return count;
}

} // namespace diglot
