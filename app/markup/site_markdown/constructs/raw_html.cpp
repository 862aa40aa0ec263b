#include "markup/site_markdown/constructs/raw_html.h"

#include "markup/site_markdown/constructs/components.h"
#include "markup/site_markdown/constructs/shortcodes.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

QString macroHtml(const QString& label) {
    return "<span class=\"macro\">" + label.toHtmlEscaped() + "</span>";
}

// `{textAlign: 'center', width: 20}`
QString styleOfObject(const QString& script) {
    static const QRegularExpression member(
        R"-((?<![\w-])([\w-]++)['"]?\s*+:\s*+(?|'([^']*+)'|"([^"]*+)"|(\d++)()))-");
    static const QRegularExpression hump("([A-Z])");
    QStringList style;
    for (const auto& match : member.globalMatch(script)) {
        const QString name = match.captured(1).replace(hump, "-\\1").toLower();
        style.append(name + u':' + match.captured(2) +
                     (match.hasCaptured(3) && name != u"font-weight" && name != u"zoom" ? "px" : ""));
    }
    return style.join(u';');
}

QString htmlOfJsx(const Reading& reading, const Call& tag) {
    if (tag.form == Call::End)
        return "</" + tag.name + u'>';
    QString html = u'<' + tag.name;
    for (const Argument& argument : tag.arguments) {
        const auto value = argument.name == u"style" && argument.isComputed ? styleOfObject(argument.value)
                                                                            : literalOf(reading, argument);
        if (value && !argument.name.isEmpty())
            html += u' ' + (argument.name == u"className" ? u"class"_s : argument.name) + "=\"" +
                    QString(*value).replace(u'"', "&quot;") + u'"';
    }
    const bool isVoid =
        tag.isNamed({u"br", u"hr", u"img", u"input", u"col", u"wbr", u"source", u"meta", u"link"});
    return html + u'>' + (tag.form == Call::Empty && !isVoid ? "</" + tag.name + u'>' : QString());
}

// Within a tag, a value that only the build knows leaves its attribute empty.
QString withShortcodesInHtml(const Reading& reading, const QString& html) {
    static const QRegularExpression unknownValue(
        R"-(=(?:"[^"<>\x{F7F5}]*+\x{F7F5}[^"<>]*+"|'[^'<>\x{F7F5}]*+\x{F7F5}[^'<>]*+'))-");
    QString result;
    Index copied = 0;
    bool isInTag = false;
    for (const Call& call : Lexer(html).shortcodes(0)) {
        const QStringView before = Range{copied, call.range.begin}.of(html);
        if (const Index opened = before.lastIndexOf(u'<'), closed = before.lastIndexOf(u'>');
            opened != closed)
            isInTag = opened > closed;
        result += before;
        if (const auto value = shortcodeValue(reading, call, html))
            result += value->toHtmlEscaped();
        else if (isInTag)
            result += Draft::filler;
        else if (call.partner.isEmpty() && call.form != Call::End)
            result += macroHtml(call.argument({u"text"}) ? call.value(u"text") : call.name);
        copied = call.range.end;
    }
    return copied == 0 ? html
                       : (result + html.mid(copied)).replace(unknownValue, "=\"\"").remove(Draft::filler);
}

QString withVueShown(const Reading& reading, const QString& html) {
    if (html.contains(u"v-pre"))
        return html;
    Lexer lexer(html);
    QString result;
    Index copied = 0;
    const auto replace = [&](Range range, const QString& shown) {
        result += Range{copied, range.begin}.of(html) + shown;
        copied = range.end;
    };
    for (Index at = 0; at < html.size();) {
        const Index end =
            QStringView(html).sliced(at).startsWith(u"{{") ? lexer.endOf(u"}}", at + 2, html.size()) : -1;
        const auto tag = html[at] == u'<' ? lexer.tagAt(at, html.size()) : std::nullopt;
        if (end >= 0) {
            const QString script = html.mid(at + 2, end - at - 4).trimmed();
            const auto value = script.startsWith(u"$frontmatter.")
                                   ? reading.pageValue(script.section(u'.', 1))
                                   : std::nullopt;
            replace({at, end}, value ? value->toHtmlEscaped() : macroHtml(script));
        } else if (tag && isComponent(reading, *tag)) {
            replace(tag->range, tag->form != Call::Empty
                                    ? QString()
                                    : macroHtml(tag->argument({u"text"}) ? tag->value(u"text") : tag->name));
        }
        at = tag ? tag->range.end : std::max(end, at + 1);
    }
    return result + html.mid(copied);
}

} // namespace

bool isBlockElement(QStringView name) {
    static const QStringList names =
        u"address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt fieldset "
        "figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu menuitem "
        "nav noframes ol optgroup option p param pre search section summary table tbody td textarea tfoot th thead title tr track ul"_s
            .split(u' ');
    return names.contains(name, Qt::CaseInsensitive);
}

Node htmlTag(const Reading& reading, const Call& tag) {
    const QString written = reading.written(tag.range);
    const QString html = reading.isJsx                      ? htmlOfJsx(reading, tag)
                         : reading.flavour == Flavour::Hugo ? withShortcodesInHtml(reading, written)
                                                            : written;
    if (html != written)
        reading.mark(tag);
    Node node(Kind::Raw, reading.place(tag.range), html);
    node.set("format", "html");
    return isBlockElement(tag.name) ? node.set("block") : node;
}

Node htmlBlock(const Reading& reading, Range range, const QString& html) {
    const QString shown = reading.flavour == Flavour::Hugo        ? withShortcodesInHtml(reading, html)
                          : reading.flavour == Flavour::VitePress ? withVueShown(reading, html)
                                                                  : html;
    return Node(Kind::Raw, reading.place(range), shown + u'\n').set("format", "html");
}

} // namespace diglot::site_markdown
