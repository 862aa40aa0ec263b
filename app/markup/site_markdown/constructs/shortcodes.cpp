#include "markup/site_markdown/constructs/shortcodes.h"

#include "markup/site_markdown/constructs/boxes.h"
#include "markup/site_markdown/constructs/code_blocks.h"
#include "markup/site_markdown/constructs/includes.h"
#include "markup/site_markdown/stages.h"
#include "text/paths.h"

namespace diglot::site_markdown {
namespace {

bool isCallout(const Call& call) {
    return call.isNamed({u"alert", u"pageinfo", u"callout", u"notice", u"hint", u"admonition"}) ||
           !admonitionType(call.name).isEmpty();
}

Node calloutOf(const Reading& reading, const Call& call) {
    QString type = admonitionType(call.name);
    if (type.isEmpty())
        type = admonitionType(call.argument({u"color", u"type", u"style", u"context", u"0"}).value);
    return admonition(reading, call.range, type.isEmpty() ? u"note"_s : type,
                      call.argument({u"title", u"1"}));
}

Range pairOf(const Call& call) {
    return {call.range.begin, std::max(call.range.end, call.partner.end)};
}

QString contentOf(const Reading& reading, const Call& call) {
    reading.mark(call.partner, Mark::Keyword);
    return dedentedCode(withShortcodeValues(reading, reading.written({call.range.end, call.partner.begin})));
}

// The language of the code that a pair holds. Nothing if it holds Markdown.
std::optional<QString> codeLanguageOf(const Call& call, const Call& parent) {
    static const QStringList usual =
        u"bash sh shell console yaml json toml xml html plain text go python java"_s.split(u' ');
    const QString given = call.argument({u"lang", u"codelang", u"language", u"syntax"}).value;
    const QString first = call.argument({u"0"}).value;
    if (call.partner.isEmpty())
        return {};
    if (call.isNamed({u"mermaid", u"katex", u"math"}))
        return call.name;
    if (call.name.endsWith(u".inline"))
        return u"text"_s;
    if (call.isNamed({u"highlight", u"card-code"}) || call.isOn(u"code") || call.argument({u"codelang"}))
        return given.isEmpty() ? first : given;
    if (call.name == u"tab" && parent.name == u"tabpane") {
        if (call.holdsMarkdown || (call.argument({u"text"}) ? call.isOn(u"text") : parent.isOn(u"text")) ||
            call.value(u"code") == u"false" || parent.value(u"code") == u"false")
            return {};
        return !given.isEmpty()                   ? given
               : parent.isOn(u"langEqualsHeader") ? call.argument({u"header", u"0"}).value.toLower()
                                                  : parent.value(u"lang");
    }
    const QString named = given.isEmpty() ? first : given;
    return !call.holdsMarkdown && standingOf(call) == Standing::Either && usual.contains(named)
               ? std::optional(named)
               : std::nullopt;
}

Node codeOfPair(const Reading& reading, const Call& call, const QString& language) {
    CodeOptions options{language};
    options.read(call.name == u"highlight" ? call.argument({u"1"}).value : call.value(u"highlight"));
    return codeBlock(reading, pairOf(call), contentOf(reading, call), options);
}

Node figureOf(const Reading& reading, const Call& call) {
    Node figure(Kind::Figure, reading.place(call.range));
    Node& image = figure.add(Kind::Image)
                      .set("uri", call.argument({u"src", u"0"}).value)
                      .set("alt", call.value(u"alt"));
    image.set("width", call.value(u"width")).set("height", call.value(u"height"));
    for (const QStringView key : {QStringView(u"title"), QStringView(u"caption"), QStringView(u"attr")}) {
        if (const Argument words = call.argument({key}))
            figure.add(quotedWords(reading, Kind::Caption, words));
    }
    return figure;
}

Node cardOf(const Reading& reading, const Call& call) {
    Node card(Kind::Container, reading.place(call.range));
    card.addClass(call.isNamed({u"blocks/cover", u"blocks/lead"}) ? "lead"
                  : call.name == u"blocks/section"                ? ""
                                                                  : "card");
    for (const Argument& words : call.arguments) {
        if (words && QStringList{"header", "title", "subtitle", "footer"}.contains(words.name))
            card.add(quotedWords(reading, words.name == u"footer" ? Kind::Caption : Kind::Rubric, words));
    }
    return card;
}

// Themes look for the file in different places, so one that is not found is no mistake.
std::optional<Piece> fileOf(Reading& reading, const Call& call) {
    const QString name = "./" + call.argument({u"file", u"0"}).value;
    const QString page = reading.context.tree.documents[reading.source.document].path;
    for (const QString& folder : {folderOf(page), reading.option("config:folder").toString()}) {
        const QString path = joinPath(folder, name);
        const auto text = includedText(reading, path);
        if (!text)
            continue;
        if (!call.isOn(u"code") && formatOf(path) == Format::Markdown)
            return Piece{Piece::Whole, call.range, includedPage(reading, call.range, path)};
        const QString language = call.argument({u"lang"}) ? call.value(u"lang") : extensionOf(path);
        return Piece::of(codeBlock(reading, call.range, dedentedCode(*text), {language}));
    }
    return {};
}

Piece boxOf(Reading& reading, const Call& call) {
    const Place place = reading.place(call.range);
    if (isCallout(call) && !call.partner.isEmpty())
        return Piece::opening(calloutOf(reading, call));
    if (call.isNamed({u"tabpane", u"tabs"}))
        return Piece::opening({Kind::TabSet, place});
    if (call.name == u"tab")
        return Piece::opening(panel(reading, Kind::Tab, call.range,
                                    call.argument({u"header", u"name", u"title", u"tabName", u"0"}),
                                    call.isOn(u"selected")));
    if (call.isNamed({u"details", u"expand"}))
        return Piece::opening(panel(reading, Kind::Dropdown, call.range,
                                    call.argument({u"summary", u"title", u"0"}), call.isOn(u"open")));
    if (call.isNamed({u"cardpane", u"cards"}))
        return Piece::opening(Node(Kind::Container, place).addClass("grid"));
    if (call.isNamed(
            {u"card", u"card-code", u"blocks/cover", u"blocks/lead", u"blocks/section", u"blocks/feature"}))
        return Piece::opening(cardOf(reading, call));
    if (call.name == u"figure" && call.argument({u"src", u"0"}))
        return Piece::opening(figureOf(reading, call));
    if (call.name == u"toc")
        return Piece::of(tableOfContents(reading, call.range));
    if (call.name == u"blocks/link-down")
        return Piece::of(unseen(reading, call.range));
    const auto file = call.name == u"readfile" ? fileOf(reading, call) : std::nullopt;
    return file ? *file : neutralBox(reading, call);
}

} // namespace

Standing standingOf(const Call& call) {
    if (call.isEscaped || call.isNamed({u"ref", u"relref", u"param"}) ||
        call.argument({u"1"}).value.contains(u"hl_inline"))
        return Standing::Inline;
    const bool isBlock =
        isCallout(call) || call.name.startsWith(u"blocks/") ||
        call.isNamed({u"tabpane", u"tabs", u"tab", u"details", u"expand", u"cardpane", u"cards", u"card",
                      u"card-code", u"figure", u"toc", u"readfile", u"highlight", u"mermaid"});
    return isBlock ? Standing::Block : Standing::Either;
}

Piece shortcodeBlock(Reading& reading, const Call& call, const Call& parent) {
    if (call.name == u"comment")
        return Piece::of(unseen(reading, pairOf(call)));
    reading.mark(call);
    const auto language = codeLanguageOf(call, parent);
    if (language && call.isNamed({u"highlight", u"mermaid", u"katex", u"math"}))
        return Piece::of(codeOfPair(reading, call, *language));
    Piece piece = boxOf(reading, call);
    if (language && piece.role == Piece::Opening) {
        Node& box = piece.nodes.first();
        box.place.range = piece.range = pairOf(call);
        box.add(codeOfPair(reading, call, *language));
    }
    return piece;
}

Piece shortcodeSpan(Reading& reading, const Call& call) {
    if (call.name == u"comment")
        return Piece::of(unseen(reading, pairOf(call)));
    if (!call.isEscaped)
        reading.mark(call);
    if (const auto value = shortcodeValue(reading, call, reading.text)) {
        const bool isAddress = call.isNamed({u"ref", u"relref"});
        Piece piece = Piece::of(isAddress ? macro(reading, call.range, call.argument({u"path", u"0"}).value)
                                          : Node(Kind::Inline, reading.place(call.range), *value));
        piece.value = value;
        return piece;
    }
    if (!call.partner.isEmpty() && call.isNamed({u"highlight", u"katex", u"math"}))
        return Piece::of({call.name == u"highlight" ? Kind::Literal : Kind::Math, reading.place(pairOf(call)),
                          contentOf(reading, call)});
    if (call.name == u"figure" && call.argument({u"src", u"0"}))
        return Piece::of(figureOf(reading, call).children.first());
    return neutralSpan(reading, call);
}

std::optional<QString> shortcodeValue(const Reading& reading, const Call& call, QStringView text) {
    if (call.isEscaped) {
        QString shown = call.range.of(text).toString();
        shown.remove(shown.lastIndexOf(u"*/"), 2);
        return shown.remove(shown.indexOf(u"/*"), 2);
    }
    const Argument first = call.argument({u"path", u"0"});
    if (first && call.isNamed({u"ref", u"relref"}))
        return first.value.startsWith(u'#') ? first.value : "/@ref/" + first.value;
    return first && call.name == u"param" ? reading.pageValue(first.value) : std::nullopt;
}

QString withShortcodeValues(const Reading& reading, const QString& code) {
    QString result;
    Index copied = 0;
    for (const Call& call : Lexer(code).shortcodes(0)) {
        if (const auto value =
                call.isNamed({u"ref", u"relref"}) ? std::nullopt : shortcodeValue(reading, call, code)) {
            result += Range{copied, call.range.begin}.of(code) + *value;
            copied = call.range.end;
        }
    }
    return result + code.mid(copied);
}

} // namespace diglot::site_markdown
