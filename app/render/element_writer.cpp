#include "render/element_writer.h"

#include "render/joined_lines.h"
#include "render/page_words.h"
#include "render/sanitizer.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace diglot {
namespace {

constexpr QStringView ownUrlMark = u"diglot-url:";

struct PlainElement {
    QStringView tag;
    const char* classes = "";
};

// The kinds that are one element around their content. An empty tag writes the content alone.
std::optional<PlainElement> plainElement(Kind kind) {
    using enum Kind;
    static const QHash<Kind, PlainElement> elements{{Text, {}},
                                                    {Paragraph, {u"p"}},
                                                    {Title, {u"p", "title"}},
                                                    {Subtitle, {u"p", "subtitle"}},
                                                    {BlockQuote, {u"blockquote"}},
                                                    {Attribution, {u"p", "attribution"}},
                                                    {LineBlock, {u"div", "line-block"}},
                                                    {Line, {u"div", "line"}},
                                                    {BulletList, {u"ul"}},
                                                    {DefinitionList, {u"dl"}},
                                                    {DefinitionListItem, {}},
                                                    {Term, {u"dt"}},
                                                    {Classifier, {u"dt", "classifier"}},
                                                    {Definition, {u"dd"}},
                                                    {FieldList, {u"dl", "fields"}},
                                                    {Field, {}},
                                                    {FieldName, {u"dt"}},
                                                    {FieldBody, {u"dd"}},
                                                    {OptionList, {u"dl", "fields"}},
                                                    {OptionListItem, {}},
                                                    {OptionGroup, {u"dt"}},
                                                    {Option, {u"code", "option"}},
                                                    {OptionString, {}},
                                                    {Description, {u"dd"}},
                                                    {TableGroup, {}},
                                                    {TableBody, {u"tbody"}},
                                                    {Row, {u"tr"}},
                                                    {Footnote, {u"aside", "footnote"}},
                                                    {Citation, {u"aside", "footnote"}},
                                                    {Label, {u"span", "label"}},
                                                    {Figure, {u"figure"}},
                                                    {Caption, {u"p", "caption"}},
                                                    {Legend, {u"div", "legend"}},
                                                    {Topic, {u"aside", "topic"}},
                                                    {Sidebar, {u"aside", "topic"}},
                                                    {Rubric, {u"p", "rubric"}},
                                                    {Compound, {u"div"}},
                                                    {Container, {u"div"}},
                                                    {Header, {u"div", "legend"}},
                                                    {Footer, {u"div", "legend"}},
                                                    {Emphasis, {u"em"}},
                                                    {Strong, {u"strong"}},
                                                    {Literal, {u"code"}},
                                                    {FrontMatter, {u"div", "front-matter"}},
                                                    {Subscript, {u"sub"}},
                                                    {Superscript, {u"sup"}},
                                                    {TitleReference, {u"cite"}},
                                                    {Acronym, {u"abbr"}},
                                                    {Problematic, {u"span", "problematic"}},
                                                    {Strikethrough, {u"del"}},
                                                    {Math, {u"span", "math"}},
                                                    {SubstitutionReference, {}},
                                                    {ObjectBody, {u"div", "depth-1"}}};
    const auto found = elements.constFind(kind);
    return found == elements.cend() ? std::nullopt : std::optional(*found);
}

QStringView inlineTagOf(const Node& node) {
    const QString wanted = node.get("tag");
    for (const QStringView tag : {QStringView(u"mark"), QStringView(u"kbd"), QStringView(u"ins")}) {
        if (tag == wanted)
            return tag;
    }
    return u"span";
}

QString spanAttribute(const char* name, const QString& more) {
    return htmlAttribute(name, more.isEmpty() ? more : QString::number(more.toInt() + 1));
}

QString sizeStyle(const Node& image) {
    static const QRegularExpression length(R"(\A([0-9.]+)([a-z%]*)\z)");
    QStringList style;
    for (const char* name : {"width", "height"}) {
        if (const auto match = length.match(image.get(name)); match.hasMatch())
            style.append(QLatin1StringView(name) + u':' + match.captured(1) +
                         (match.capturedLength(2) > 0 ? match.captured(2) : u"px"_s));
    }
    if (image.has("scale"))
        style.append(u"zoom:%1%"_s.arg(image.get("scale").toInt()));
    return style.join(u';');
}

} // namespace

QString htmlAttribute(const char* name, const QString& value) {
    return value.isEmpty() ? QString()
                           : u' ' + QLatin1StringView(name) + "=\"" + value.toHtmlEscaped() + u'"';
}

ElementWriter::ElementWriter(const RenderSettings& settings)
    : settings_(settings),
      urls_(settings.project, settings.links, settings.tree.documents.first().spelling()) {}

void ElementWriter::open(QStringView tag, const Node& node, const QString& classes,
                         const QString& attributes) {
    QString& html = block_.html;
    html.append(u'<').append(tag).append(attributes);
    if (!classes.isEmpty() || !node.attributes.isEmpty()) {
        const QString alignment = node.has("align") ? " align-" + node.get("align") : QString();
        html += htmlAttribute("class", (classes + u' ' + node.get("classes") + alignment).simplified()) +
                htmlAttribute("id", node.get("ids"));
    }
    const bool isInline = node.kind >= Kind::Emphasis && node.kind <= Kind::CrossReference;
    if (settings_.marksSources && !isInline && node.kind != Kind::Target && node.place.document == 0) {
        html += " data-s=\"" + QString::number(block_.sources.size()) + u'"';
        block_.sources.append(node.place.range);
    }
    html += u'>';
}

void ElementWriter::close(QStringView tag) {
    block_.html.append(u"</").append(tag).append(u'>');
}

void ElementWriter::writeContent(const Node& node) {
    block_.html += node.text.toHtmlEscaped();
    static constexpr Kind wrapped[] = {Kind::Paragraph, Kind::Caption, Kind::Line, Kind::Attribution,
                                       Kind::Title};
    const auto joined =
        std::ranges::find(wrapped, node.kind) != std::end(wrapped) ? withLinesJoined(node) : std::nullopt;
    for (const Node& child : joined ? joined->children : node.children)
        write(child);
}

void ElementWriter::writeAs(QStringView tag, const Node& node, const QString& classes,
                            const QString& attributes) {
    open(tag, node, classes, attributes);
    writeContent(node);
    close(tag);
}

void ElementWriter::writeLabel(QStringView tag, QStringView classes, const QString& text) {
    block_.html += u"<%1 class=\"%2\">%3</%1>"_s.arg(tag, classes, text.toHtmlEscaped());
}

// The sanitizer would take our addresses for authored ones, so a number stands for each until the end.
QString ElementWriter::urlAttribute(const char* name, const QString& url) {
    ownUrls_.append(url);
    return htmlAttribute(name, ownUrlMark.toString() + QString::number(ownUrls_.size() - 1));
}

HtmlBlock ElementWriter::finish() {
    if (authoredIn_) {
        block_.html = sanitizeHtml(block_.html, [this](const QString& url, bool isImage) {
            if (!url.startsWith(ownUrlMark))
                return urls_.authored(url, isImage, *authoredIn_);
            const QString own = ownUrls_.value(url.mid(ownUrlMark.size()).toLongLong());
            return isImage && isWebUrl(own) ? QString() : own;
        });
        return block_;
    }
    static const QRegularExpression standIn(R"((?<= href="| src=")diglot-url:(\d+))");
    QString html;
    Index copied = 0;
    for (const auto& match : standIn.globalMatch(ownUrls_.isEmpty() ? QString() : block_.html)) {
        html += block_.html.mid(copied, match.capturedStart() - copied) +
                ownUrls_.value(match.captured(1).toLongLong()).toHtmlEscaped();
        copied = match.capturedEnd();
    }
    return {html + block_.html.mid(copied), block_.sources};
}

void ElementWriter::write(const Node& node) {
    if (const auto plain = plainElement(node.kind))
        return plain->tag.isEmpty() || node.has("bare") ? writeContent(node)
                                                        : writeAs(plain->tag, node, plain->classes);
    static const QHash<QString, QString> numbering{
        {"loweralpha", "a"}, {"upperalpha", "A"}, {"lowerroman", "i"}, {"upperroman", "I"}};
    switch (node.kind) {
    case Kind::Section:
        writeHeading(node, 3);
        std::for_each(node.children.begin() + 1, node.children.end(),
                      [this](const Node& child) { write(child); });
        return;
    case Kind::Object:
        writeSignatures(node);
        return write(node.children.last());
    case Kind::Inline:
        open(inlineTagOf(node), node);
        // Where only the build knows the words, the page names what makes them.
        if (node.text.isEmpty() && node.children.isEmpty())
            block_.html += node.get("label").toHtmlEscaped();
        writeContent(node);
        return close(inlineTagOf(node));
    case Kind::Transition:
        return open(u"hr", node);
    case Kind::LineBreak:
        block_.html += "<br>\n";
        return;
    case Kind::EnumeratedList:
        return writeAs(u"ol", node, {},
                       htmlAttribute("start", node.get("start")) +
                           htmlAttribute("type", numbering.value(node.get("enumtype"))));
    case Kind::ListItem:
        return writeListItem(node);
    case Kind::Conditional:
        return writeConditional(node);
    case Kind::SystemMessage:
        return writeUnread(node);
    case Kind::OptionArgument:
        block_.html += node.get("delimiter").toHtmlEscaped();
        return writeAs(u"var", node);
    case Kind::Abbreviation:
        return writeAs(u"abbr", node, {}, htmlAttribute("title", node.get("explanation")));
    case Kind::MathBlock:
        return writeAs(u"span", node,
                       node.has("nowrap") || node.has("language") ? "math display nowrap" : "math display",
                       htmlAttribute("data-number", node.get("number")));
    case Kind::TabSet:
        return writeTabs(node);
    case Kind::Tab:
    case Kind::Dropdown:
        return writeDropdown(node);
    case Kind::LiteralBlock:
    case Kind::DoctestBlock:
        return writeCode(node);
    case Kind::Raw:
        if (node.get("format").split(u' ').contains(u"html")) {
            authoredIn_ = settings_.tree.documents.value(node.place.document).path;
            block_.html += node.text;
        }
        return;
    case Kind::Target:
        return node.has("ids") ? writeAs(u"span", node) : writeContent(node);
    case Kind::Reference:
    case Kind::CrossReference:
        return writeLink(node);
    case Kind::FootnoteReference:
    case Kind::CitationReference:
        return writeLink(node, "note-reference");
    case Kind::Image:
        return writeImage(node);
    case Kind::Admonition:
        return writeAdmonition(node);
    case Kind::Table:
        return writeTable(node);
    case Kind::TableHead: {
        const QScopedValueRollback inHead(inTableHead_, true);
        return writeAs(u"thead", node);
    }
    case Kind::Cell:
        return writeAs(inTableHead_ ? u"th" : u"td", node, {},
                       spanAttribute("rowspan", node.get("morerows")) +
                           spanAttribute("colspan", node.get("morecols")));
    case Kind::Toctree:
        return node.has("hidden") ? void() : writeAs(u"nav", node, "toctree");
    case Kind::DocSection:
        return writeDocSection(node);
    case Kind::Parameter:
        return writeParameter(node);
    case Kind::Unknown:
        return writeUnknown(node);
    case Kind::CopiedExample:
        return writeAs(u"pre", node);
    default: // Comments and definitions are not part of the page.
        return;
    }
}

void ElementWriter::writeHeading(const Node& section, int level) {
    Node title = section.children.first();
    title.attributes = section.attributes;
    // A site's page may begin at the second level, or skip one.
    if (section.has("anchor") && section.has("level"))
        level = std::max(section.get("level").toInt(), 1);
    writeAs(u"h%1"_s.arg(std::min(level, 6)), title);
}

void ElementWriter::writeLink(const Node& node, const QString& classes) {
    const QString url = urls_.link(node);
    const bool isCode =
        node.kind == Kind::CrossReference &&
        (node.get("refdomain") != u"std" ||
         QStringList{"download", "option", "envvar", "confval", "keyword"}.contains(node.get("reftype")));
    const QStringView tag = url.isEmpty() ? u"span" : u"a";
    open(tag, node, classes,
         url.isEmpty() ? QString() : urlAttribute("href", url) + (node.has("download") ? " download" : ""));
    block_.html += isCode ? "<code>" : "";
    writeContent(node);
    block_.html += isCode ? "</code>" : "";
    close(tag);
}

void ElementWriter::writeImage(const Node& node) {
    if (const QString url = urls_.image(node); !url.isEmpty())
        return open(u"img", node, {},
                    urlAttribute("src", url) + htmlAttribute("alt", node.get("alt")) +
                        htmlAttribute("style", sizeStyle(node)));
    Node standIn = node;
    standIn.text = node.get("alt").isEmpty() ? fileNameOf(node.get("uri")).left(80) : node.get("alt");
    const QString uri = node.get("uri");
    writeAs(u"span", standIn, "absent-image",
            isRemoteImage(uri) ? htmlAttribute("title", uri) + htmlAttribute("data-size", sizeStyle(node))
                               : htmlAttribute("title", uri.left(200)));
}

void ElementWriter::writeAdmonition(const Node& node) {
    open(u"aside", node, "admonition " + node.get("type"));
    if (node.has("type"))
        writeLabel(u"p", u"title",
                   node.has("label")
                       ? node.get("label")
                       : pageWord(node.get("type"), settings_.language).replace("%1", node.get("version")));
    writeContent(node);
    close(u"aside");
}

void ElementWriter::writeTable(const Node& node) {
    const QScopedValueRollback outsideHead(inTableHead_, false);
    block_.html += "<div class=\"table\">";
    open(u"table", node);
    for (const Node& part : node.children) {
        if (part.kind == Kind::Title)
            writeAs(u"caption", part);
        else
            write(part);
    }
    block_.html += "</table></div>";
}

void ElementWriter::writeListItem(const Node& item) {
    open(u"li", item, !item.has("checked") ? "" : item.get("checked") == u"1" ? "task done" : "task");
    writeCondition(u"span", item);
    writeContent(item);
    close(u"li");
}

} // namespace diglot
