#include "markup/syntax/markup_writer.h"

#include "markup/rst/inlines/boundaries.h"
#include "markup/syntax/list_items.h"
#include "markup/syntax/margins.h"
#include "markup/syntax/text_table.h"
#include "text/characters.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QString directive(const QString& name, const QString& argument, const QString& body) {
    return QString(".. " + name + ":: " + argument).trimmed() +
           (body.isEmpty() ? QString() : withMargin("\n\n" + body, "    "));
}

QString backquotesAround(const QString& text, Index least) {
    QString fence(least, u'`');
    while (text.contains(fence))
        fence += u'`';
    return fence;
}

} // namespace

QString MarkupWriter::block(const Node& node) {
    const bool isRst = markup_ == Rst;
    switch (node.kind) {
    case Kind::Paragraph:
        return isRst && node.children.size() == 1 && node.children[0].kind == Kind::Image
                   ? image(node.children[0], {})
                   : inlines(node);
    case Kind::BulletList:
    case Kind::EnumeratedList:
        return list(node);
    case Kind::LiteralBlock:
    case Kind::DoctestBlock: {
        const QString language = node.kind == Kind::DoctestBlock ? u"pycon"_s : node.get("language");
        return isRst ? directive("code-block", language, node.plainText())
                     : fenced(language, node.plainText());
    }
    case Kind::MathBlock:
        return isRst ? directive("math", {}, node.text) : "$$\n" + node.text + "\n$$";
    case Kind::Image:
        return image(node, {});
    case Kind::Figure:
        if (node.child(Kind::Image) && !node.child(Kind::Legend))
            return image(node.children.first(),
                         node.child(Kind::Caption) ? inlines(node.children.last()) : "");
        break;
    case Kind::Admonition:
        return admonition(node);
    case Kind::BlockQuote:
        return isRst ? directive("pull-quote", {}, content(node)) : "> " + withMargin(content(node), "> ");
    case Kind::Table:
        return table(node);
    case Kind::Raw:
        return isRst ? directive("raw", node.get("format"), node.text.trimmed()) : node.text.trimmed();
    case Kind::Target:
        if (!node.has("refuri") && node.has("names") && markup_ > Myst)
            return u"<a id=\"%1\"></a>"_s.arg(node.names().first().toHtmlEscaped());
        if (!node.has("refuri") && node.has("names"))
            return (isRst ? u".. _%1:"_s : u"(%1)="_s).arg(node.get("names"));
        break;
    default:
        break;
    }
    return unwritable(node);
}

QString MarkupWriter::content(const Node& parent) {
    QString text;
    for (const Node& node : parent.children) {
        if (node.kind == Kind::SystemMessage && !node.has("source"))
            continue;
        // In Markdown a blank line before a nested list would make the list around it loose.
        const bool isTight = markup_ != Rst && parent.kind == Kind::ListItem && node.kind == Kind::BulletList;
        text += (text.isEmpty() ? "" : isTight ? "\n" : "\n\n") + block(node);
    }
    return text;
}

QString MarkupWriter::inlines(const Node& parent) {
    QString text = leads_.value(&parent) + escaped(parent.text);
    bool followsMarkup = false;
    for (const Node& node : parent.children) {
        const QString piece = node.kind == Kind::Text ? escaped(node.text) : inlineMarkup(node);
        if (piece.isEmpty())
            continue;
        const bool isMarkup = node.kind != Kind::Text && !piece.front().isSpace();
        if (markup_ == Rst && ((isMarkup && !rst::mayPrecedeMarkup(characterBefore(text, text.size()))) ||
                               (followsMarkup && !rst::mayFollowMarkup(characterAt(piece, 0)))))
            text += u' ';
        text += piece;
        followsMarkup = isMarkup;
    }
    return text;
}

QString MarkupWriter::inlineMarkup(const Node& node) {
    static const QRegularExpression role(R"(\A(?|:([\w:+.-]+):|\{([\w:+.-]+)\})(`[^`]+`)\z)");
    static const QRegularExpression lineBreak(R"(\A<br\s*/?>\z)");
    const bool isRst = markup_ == Rst;
    // reST cannot nest its inline markup.
    const auto between = [&](const QString& mark) {
        return mark + (isRst ? escaped(node.plainText().trimmed()) : inlines(node)) + mark;
    };
    if (const auto match = role.matchView(source_.sourceOf(node));
        match.hasMatch() && (isRst || markup_ == Myst) && node.kind != Kind::Math)
        return (isRst ? u":%1:%2"_s : u"{%1}%2"_s).arg(match.captured(1), match.captured(2));
    switch (node.kind) {
    case Kind::Emphasis:
        return between("*");
    case Kind::Strong:
        return between("**");
    case Kind::Literal:
    case Kind::TitleReference:
    case Kind::CrossReference: {
        const QString code = node.plainText().trimmed();
        const QString fence = backquotesAround(code, isRst ? 2 : 1);
        return isRst              ? "``" + code + "``"
               : fence.size() > 1 ? fence + u' ' + code + u' ' + fence
                                  : fence + code + fence;
    }
    case Kind::Math:
        return (isRst ? u":math:`%1`"_s : u"$%1$"_s).arg(node.text);
    case Kind::Reference:
        return link(node);
    case Kind::Target:
        return escaped(node.text);
    case Kind::Problematic:
    case Kind::Inline:
        return escaped(node.plainText());
    case Kind::LineBreak:
        return isRst ? "\n" : markup_ == PythonMarkdown ? "<br>\n" : "\\\n";
    case Kind::Raw:
        return !isRst ? node.text : lineBreak.match(node.text).hasMatch() ? u" "_s : unwritable(node);
    default:
        return unwritable(node);
    }
}

QString MarkupWriter::link(const Node& node) {
    const QString address = node.get("refuri");
    const QString words = node.plainText();
    if (address.isEmpty() || node.child(Kind::Image))
        return unwritable(node);
    if (address == words && address.contains(u"://"))
        return markup_ == Rst ? address : u'<' + address + u'>';
    // Two underscores let the same words lead to several places.
    if (markup_ == Rst)
        return u"`%1 <%2>`__"_s.arg(escaped(words), address);
    return (address.contains(u' ') ? u"[%1](<%2>)"_s : u"[%1](%2)"_s).arg(inlines(node), address);
}

QString MarkupWriter::hangingUnder(const QString& marker, Markup markup) {
    return {markup == PythonMarkdown ? 4 : marker.size() + 1, u' '};
}

QString MarkupWriter::list(const Node& node) {
    const bool isNumbered = node.kind == Kind::EnumeratedList;
    QString marker = isNumbered ? (node.has("start") ? node.get("start") : u"1"_s) + u'.' : u"-"_s;
    QString text;
    bool isSpacedOut = isSpaced(source_, node);
    for (const Node& item : node.children) {
        text += text.isEmpty() ? "" : isSpacedOut ? "\n\n" : "\n";
        text += marker + u' ' + withMargin(content(item), hangingUnder(marker, markup_));
        isSpacedOut = isSpaced(source_, node) || (markup_ == Rst && item.children.size() > 1);
        marker = nextMarker(marker);
    }
    return text;
}

QString MarkupWriter::table(const Node& node) {
    QList<QStringList> rows;
    for (const Node* row : rowsOf(node)) {
        QStringList& cells = rows.emplace_back();
        for (const Node& cell : row->children) {
            const bool fits = !cell.has("morerows") && !cell.has("morecols") &&
                              (markup_ == Rst || std::ranges::all_of(cell.children, [](const Node& each) {
                                   return each.kind == Kind::Paragraph;
                               }));
            cells.append(fits ? content(cell) : unwritable(cell));
        }
    }
    const Node* title = node.child(Kind::Title);
    return (title ? inlines(*title) + "\n\n" : QString()) +
           TextTable::ofRows(markup_ == Rst ? TableSource::Grid : TableSource::Pipes, rows).drawn().text;
}

QString MarkupWriter::admonition(const Node& node) {
    static const QStringList alerts{"note", "tip", "important", "warning", "caution"};
    const QString type = node.get("type");
    if (type.isEmpty() || node.has("version"))
        return unwritable(node);
    if (markup_ == Rst)
        return directive(type, {}, content(node));
    if (markup_ == Myst)
        return fenced(u'{' + type + u'}', content(node));
    if (markup_ == PythonMarkdown)
        return "!!! " + type + withMargin("\n\n" + content(node), "    ");
    if (markup_ == Mdx || markup_ == VitePress) {
        const QString body = content(node);
        QString fence(3, u':');
        while (body.contains(fence))
            fence += u':';
        const bool isShared = QStringList{"tip", "warning", "danger"}.contains(type);
        return fence +
               (markup_ == Mdx ? (isShared ? type : u"note"_s) : u' ' + (isShared ? type : u"info"_s)) +
               "\n\n" + body + "\n\n" + fence;
    }
    return withMargin(
        "> [!" + (alerts.contains(type) ? type : alerts.first()).toUpper() + "]\n" + content(node), "> ");
}

QString MarkupWriter::image(const Node& node, const QString& caption) const {
    const QString alt = node.get("alt").simplified();
    if (markup_ != Rst)
        return u"![%1](%2)"_s.arg(escaped(alt), node.get("uri").replace(u' ', u"%20"_s)) +
               (caption.isEmpty() ? QString() : "\n\n" + caption);
    return directive(caption.isEmpty() ? "image" : "figure",
                     node.get("uri") + (alt.isEmpty() ? QString() : "\n    :alt: " + alt), caption);
}

QString MarkupWriter::fenced(const QString& info, const QString& body) const {
    const QString fence = backquotesAround(body, 3);
    return fence + info + u'\n' + body + u'\n' + fence;
}

QString MarkupWriter::escaped(QString text) const {
    static const QRegularExpression inRst(R"(([\\*`|]|_(?![A-Za-z0-9])))");
    static const QRegularExpression inMarkdown(R"(([\\*`|\[\]<$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])))");
    text.replace(markup_ == Rst ? inRst : inMarkdown, u"\\\\1"_s);
    // Python-Markdown would show the backslash before these, and the others take a brace for code.
    if (markup_ == PythonMarkdown)
        return text.replace("\\<", "&lt;").replace("\\$", "&#36;").replace("\\|", "&#124;");
    return markup_ > PythonMarkdown ? text.replace(u'{', u"\\{"_s) : text;
}

QString MarkupWriter::unwritable(const Node& node) {
    constexpr Index mostQuoted = 40;
    const QStringView source =
        node.place.document == 0 ? source_.sourceOf(node).left(mostQuoted) : QStringView();
    if (!failure)
        failure = Failure{source_.id.spelling(), Tr::tr("The other page's markup has no way to write “%1”.")
                                                     .arg(source.left(source.indexOf(u'\n')))};
    return {};
}

} // namespace diglot
