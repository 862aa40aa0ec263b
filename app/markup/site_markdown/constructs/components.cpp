#include "markup/site_markdown/constructs/components.h"

#include "markup/site_markdown/constructs/boxes.h"
#include "markup/site_markdown/constructs/code_blocks.h"
#include "markup/site_markdown/constructs/includes.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

std::optional<QString> stringIn(QStringView script) {
    static const QRegularExpression escape(R"(\\([\\`'"$]))");
    script = script.trimmed();
    if (script.size() < 2 || !QStringView(u"'\"`").contains(script.front()) ||
        script.back() != script.front())
        return {};
    const QString inside = script.sliced(1).chopped(1).toString();
    if (QString(inside).remove(escape).contains(script.front()))
        return {};
    return QString(inside).replace(escape, "\\1");
}

Argument wordsIn(const Reading& reading, Argument argument) {
    const auto words = literalOf(reading, argument);
    argument.value = words.value_or(argument.value);
    return argument;
}

// `<Tabs values={[{label: 'A', value: 'a'}]}>` names its tabs itself.
Argument labelOfTab(const Reading& reading, const Call& tab, const Call& set) {
    static const QRegularExpression member(R"-((label|value)['"]?\s*+:\s*+(?|'([^']*+)'|"([^"]*+)"))-");
    Argument label = wordsIn(reading, tab.argument({u"label", u"value"}));
    if (label.name != u"value")
        return label;
    for (const QString& item : set.value(u"values").left(4 * maxNameSize).split(u'}')) {
        QHash<QString, QString> members;
        for (const auto& match : member.globalMatch(item))
            members.insert(match.captured(1), match.captured(2));
        if (members.value("value") == label.value && members.contains("label"))
            return {{}, members["label"], label.range};
    }
    return label;
}

std::optional<Piece> codeComponent(Reading& reading, const Call& tag, Index limit) {
    const QStringView closer = u"</CodeBlock>";
    const Index end = tag.form == Call::Start ? reading.lexer.endOf(closer, tag.range.end, limit) : -1;
    if (end < 0)
        return {};
    const Range whole{tag.range.begin, end};
    reading.mark({end - closer.size(), end}, Mark::Keyword);
    QString code = reading.written({tag.range.end, end - closer.size()});
    if (const QString content = code.trimmed(); content.startsWith(u'{') && content.endsWith(u'}')) {
        const QString script = content.sliced(1).chopped(1).trimmed();
        const QString path = includedPath(reading, reading.imports.value(script).section(u'!', -1));
        if (path.isEmpty()) {
            code = stringIn(script).value_or(code);
        } else {
            const auto text = includedText(reading, path);
            if (!text)
                return Piece::of(includeFailure(reading, whole, text.failure().message()));
            code = *text;
        }
    }
    CodeOptions options{literalOf(reading, tag.argument({u"language"}))
                            .value_or(tag.value(u"className").section(u"language-"_s, 1)),
                        wordsIn(reading, tag.argument({u"title"}))};
    options.read(tag.value(u"metastring"));
    if (tag.isOn(u"showLineNumbers"))
        options.firstLine = 1;
    return Piece::of(codeBlock(reading, whole, dedentedCode(code), options));
}

// One that the bundler loads is named from the page's file, like Markdown's.
std::optional<Node> imageComponent(const Reading& reading, const Call& tag) {
    const Argument source = tag.argument({u"src", u"img"});
    const auto uri = literalOf(reading, source);
    if (!tag.isNamed({u"img", u"Image"}) || !source.isComputed || !uri)
        return {};
    Node image(Kind::Image, reading.place(tag.range));
    image.set("uri", *uri).set("alt", literalOf(reading, tag.argument({u"alt"})).value_or(QString()));
    for (const char* name : {"width", "height"}) {
        if (const auto size = literalOf(reading, tag.argument({QString(name)})))
            image.set(name, *size);
    }
    return image;
}

std::optional<Piece> docusaurusBlock(Reading& reading, const Call& tag, const Call& parent, Index limit) {
    const Place place = reading.place(tag.range);
    if (const QString path = includedPath(reading, reading.imports.value(tag.name));
        formatOf(path) == Format::Markdown)
        return Piece{Piece::Whole, tag.range, includedPage(reading, tag.range, path)};
    if (tag.name == u"Tabs")
        return Piece::opening({Kind::TabSet, place});
    if (tag.name == u"TabItem") {
        const bool isDefault = tag.isOn(u"default") || (tag.argument({u"value"}) &&
                                                        tag.value(u"value") == parent.value(u"defaultValue"));
        return Piece::opening(
            panel(reading, Kind::Tab, tag.range, labelOfTab(reading, tag, parent), isDefault));
    }
    if (tag.isNamed({u"details", u"Details"}))
        return Piece::opening(panel(reading, Kind::Dropdown, tag.range,
                                    wordsIn(reading, tag.argument({u"summary"})), tag.isOn(u"open")));
    if (tag.name == u"summary")
        return Piece::opening(Node(Kind::Container, place).addClass("summary"));
    if (tag.name == u"Admonition") {
        const QString type = admonitionType(tag.value(u"type"));
        return Piece::opening(admonition(reading, tag.range, type.isEmpty() ? u"info"_s : type,
                                         wordsIn(reading, tag.argument({u"title"}))));
    }
    if (tag.name == u"TOCInline")
        return Piece::of(tableOfContents(reading, tag.range));
    if (const auto image = imageComponent(reading, tag))
        return Piece::of(*image);
    return tag.name == u"CodeBlock" ? codeComponent(reading, tag, limit) : std::nullopt;
}

} // namespace

bool isComponent(const Reading& reading, const Call& tag) {
    if (reading.isJsx)
        return tag.name[0].isUpper() || tag.name.contains(u'.') || imageComponent(reading, tag);
    return reading.flavour == Flavour::VitePress &&
           ((tag.name[0].isUpper() && !tag.isNamed({u"BR", u"A", u"B", u"P"})) || tag.name.contains(u'-') ||
            tag.isNamed({u"template", u"component"}));
}

bool isAlwaysBlock(const Reading& reading, const Call& tag) {
    return reading.isJsx && tag.isNamed({u"Tabs", u"TabItem", u"details", u"Details", u"summary",
                                         u"Admonition", u"CodeBlock"});
}

bool isAlwaysInline(const Call& tag) {
    return tag.name == u"Badge";
}

Piece componentBlock(Reading& reading, const Call& tag, const Call& parent, Index limit) {
    reading.mark(tag);
    if (auto known = reading.isJsx ? docusaurusBlock(reading, tag, parent, limit) : std::nullopt)
        return *known;
    if (tag.isNamed({u"template", u"ClientOnly"}))
        return Piece::opening({Kind::Container, reading.place(tag.range)});
    return neutralBox(reading, tag);
}

Piece componentSpan(Reading& reading, const Call& tag) {
    reading.mark(tag);
    const Place place = reading.place(tag.range);
    if (tag.name == u"Badge" && !reading.isJsx) {
        const QString type = admonitionType(tag.value(u"type"));
        return Piece::opening(Node(Kind::Inline, place, tag.value(u"text"))
                                  .addClass("badge")
                                  .addClass(type.isEmpty() ? u"tip"_s : type)
                                  .set("slugged", ""));
    }
    if (const auto address = literalOf(reading, tag.argument({u"to", u"href"}));
        address && tag.name == u"Link" && reading.isJsx)
        return Piece::opening(Node(Kind::Reference, place).set("refuri", *address));
    if (const auto image = imageComponent(reading, tag))
        return Piece::of(*image);
    if (tag.isNamed({u"template", u"ClientOnly"}))
        return Piece::opening({Kind::Inline, place});
    return neutralSpan(reading, tag);
}

Node expressionNode(const Reading& reading, Range range) {
    static const QRegularExpression pageValue(R"(\A(?:frontMatter|\$frontmatter)\.([\w.]++)\z)");
    const Index braces = reading.isJsx ? 1 : 2;
    const QString script = reading.written({range.begin + braces, range.end - braces});
    const QString words = script.trimmed();
    const bool isComment = words.isEmpty() ||
                           (words.startsWith(u"/*") && words.indexOf(u"*/") == words.size() - 2) ||
                           (words.startsWith(u"//") && !words.contains(u'\n'));
    if (isComment)
        return unseen(reading, range).set("slugged", script);
    reading.mark(range, Mark::Argument);
    const auto named = pageValue.match(words);
    const auto value = named.hasMatch() ? reading.pageValue(named.captured(1)) : stringIn(words);
    // Before MDX 2 a brace was text, so the braces stay.
    Node node = value ? Node(Kind::Inline, reading.place(range), *value)
                      : macro(reading, range, reading.isJsx ? reading.written(range) : words);
    return node.set("slugged", reading.isJsx ? script : reading.written(range));
}

void noteImports(Reading& reading, Range statements) {
    static const QRegularExpression import(
        R"(\bimport\s++([\w$]++)\s*+(?:,\s*+\{[^{}]{0,1000}+\}\s*+)?from\s*+['"]([^'"\n]{1,400}+)['"])");
    for (const auto& match : import.globalMatchView(statements.of(reading.text)))
        reading.imports.insert(match.captured(1), match.captured(2));
}

std::optional<QString> literalOf(const Reading& reading, const Argument& argument) {
    static const QRegularExpression loaded(
        R"(\A(require|useBaseUrl)\(\s*+['"]([^'"]++)['"]\s*+\)(?:\.default)?\z)");
    static const QRegularExpression plain(R"(\A(?:[\d.]++|true|false)\z)");
    if (!argument || !argument.isComputed)
        return argument ? std::optional(argument.value) : std::nullopt;
    const QString script = argument.value.trimmed();
    if (const auto match = loaded.match(script); match.hasMatch()) {
        const QString path = match.captured(2);
        return match.capturedView(1) == u"useBaseUrl" && !path.startsWith(u'/') && !path.contains(u"://")
                   ? u'/' + path
                   : path;
    }
    if (const QString path = reading.imports.value(script);
        path.startsWith(u'.') || path.startsWith(u"@site/"))
        return path;
    if (plain.match(script).hasMatch())
        return script;
    return script.contains(u"${") ? std::nullopt : stringIn(script);
}

} // namespace diglot::site_markdown
