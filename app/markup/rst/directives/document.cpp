// Directives that set something up for the document, or that fill a substitution.

#include "markup/rst/directive.h"
#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/roles.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>

#include <ctime>

namespace diglot::rst {
namespace {

// Work that needs the whole tree is left as a node for `app/resolve`.
Node pending(const Directive& directive, const QString& job) {
    Node node(Kind::Pending, directive.place);
    node.set("job", job);
    for (const char* name : {"depth", "local", "prefix", "suffix", "start"}) {
        if (directive.has(name))
            node.set(name, directive.option(name));
    }
    return node;
}

Nodes contents(Directive& directive) {
    if (directive.isNested)
        return directive.fail(Tr::tr("“%1” cannot stand inside an indented block.").arg(directive.name));
    Node topic(Kind::Topic, directive.place);
    topic.addClass("contents")
        .addClass(classNames(directive.option("class")))
        .addClass(directive.has("local") ? "local" : "");
    Nodes messages;
    if (!directive.argumentLines.isEmpty())
        topic.add(directive.readInline(Kind::Title, directive.argumentLines, messages));
    else if (!directive.has("local"))
        topic.add(Kind::Title, "Contents");
    const QString name = topic.children.isEmpty() ? u"contents"_s : normalizedName(topic.plainText());
    if (!directive.context.titleNames.contains(name))
        topic.addName(*directive.context.titleNames.insert(name));
    topic.add(pending(directive, "contents"));
    return Nodes{topic} + messages;
}

Nodes classes(Directive& directive) {
    const QString names = classNames(directive.argument());
    if (names.isEmpty())
        return directive.fail(Tr::tr("“%1” cannot be a class name.").arg(directive.argument()));
    if (directive.content.isEmpty())
        return {pending(directive, "class").set("class", names)};
    Node content;
    directive.readContent(content);
    for (Node& node : content.children)
        node.addClass(names);
    return content.children;
}

Nodes decoration(Directive& directive) {
    const Kind kind = directive.name == u"header" ? Kind::Header : Kind::Footer;
    Nodes& parts = directive.context.decoration.children;
    if (!directive.context.decoration.child(kind))
        parts.insert(kind == Kind::Header ? 0 : parts.size(), {kind, directive.place});
    Node content;
    directive.readContent(content);
    (kind == Kind::Header ? parts.first() : parts.last()).children += content.children;
    return {};
}

Nodes meta(Directive& directive) {
    Node content;
    directive.readContent(content);
    if (content.children.size() != 1 || content.children[0].kind != Kind::FieldList)
        return directive.fail(Tr::tr("“meta” must hold fields, such as “:keywords: text”."));
    for (const Node& field : std::as_const(content.children[0].children)) {
        directive.context.metadata.emplace_back(Kind::Meta, field.place)
            .set("field", field.children[0].plainText())
            .set("content", field.children[1].plainText().simplified());
    }
    return {};
}

Nodes role(Directive& directive) {
    static const QRegularExpression declaration(R"(\A([\w.+:-]+)\s*(?:\(\s*([\w.+:-]+)\s*\))?\z)",
                                                QRegularExpression::UseUnicodePropertiesOption);
    const auto match = declaration.match(directive.argument());
    if (!match.hasMatch())
        return directive.fail(Tr::tr("A role is declared as “name” or “name(base)”."));
    if (!directive.content.isEmpty())
        return directive.fail(
            Tr::tr("“%1” takes no content. Unindent the text below it.").arg(directive.name));
    Context& context = directive.context;
    const QString base = match.captured(2).toLower();
    if (!base.isEmpty() && !isKnownRole(context, base))
        return directive.fail(Tr::tr("There is no role “%1”.").arg(base));
    CustomRole custom = context.roles.value(base, {base});
    custom.classes = classNames(directive.has("class") ? directive.option("class") : match.captured(1));
    if (directive.has("format"))
        custom.format = directive.option("format");
    if (directive.has("language"))
        custom.language = directive.option("language");
    context.roles.insert(match.captured(1).toLower(), custom);
    return {};
}

Nodes defaultRole(Directive& directive) {
    if (!directive.argument().isEmpty() && !isKnownRole(directive.context, directive.argument()))
        return directive.fail(Tr::tr("There is no role “%1”.").arg(directive.argument()));
    directive.context.defaultRole = directive.argument();
    return {};
}

Nodes replacement(Directive& directive) {
    Node content;
    directive.readContent(content);
    Nodes messages;
    while (!content.children.isEmpty() && content.children.last().kind == Kind::SystemMessage)
        messages.prepend(content.children.takeLast());
    if (content.children.size() != 1 || content.children[0].kind != Kind::Paragraph)
        return directive.fail(Tr::tr("“replace” must hold a single paragraph."));
    return messages + content.children[0].children;
}

Nodes unicode(Directive& directive) {
    static const QRegularExpression comment(R"((^|\s)\.\. .*)",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression hexadecimal(
        R"(\A(?i)(?|(?:0x|\\?x|U\+?|\\u)([0-9a-f]+)|&#x([0-9a-f]+);)\z)");
    QString text;
    for (const QString& code : directive.argument().remove(comment).simplified().split(u' ')) {
        const QString digits = hexadecimal.match(code).captured(1);
        bool isCode = false;
        const char32_t character = digits.isEmpty() ? code.toUInt(&isCode) : digits.toUInt(&isCode, 16);
        if (isCode && character > QChar::LastValidCodePoint)
            return directive.fail(Tr::tr("“%1” is not a character code.").arg(code));
        text += isCode ? QString::fromUcs4(&character, 1) : code;
    }
    for (const char* side : {"ltrim", "rtrim"}) {
        if (directive.has(side) || directive.has("trim"))
            directive.substitution->set(side);
    }
    return {{Kind::Text, directive.place, text}};
}

Nodes date(Directive& directive) {
    const QByteArray format = directive.content.isEmpty() ? "%Y-%m-%d" : textOf(directive.content).toUtf8();
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 256> text{};
    const auto size = std::strftime(text.data(), text.size(), format.constData(), localtime_r(&now, &local));
    return {{Kind::Text, directive.place, QString::fromUtf8(text.data(), Index(size))}};
}

template <auto build>
Nodes inSubstitution(Directive& directive) {
    if (!directive.substitution)
        return directive.fail(
            Tr::tr("“%1” can only define a substitution, as in “.. |name| %1::”.").arg(directive.name));
    return build(directive);
}

} // namespace

void addDocumentDirectives(DirectiveTable& table) {
    using enum DirectiveSpec::Arguments;
    using enum DirectiveSpec::Content;
    table["contents"] = {contents, OptionalArgument, NoContent, "depth local backlinks class"};
    table["sectnum"] = table["section-numbering"] = {
        [](Directive& directive) { return Nodes{pending(directive, "sectnum")}; }, NoArgument, NoContent,
        "depth start prefix suffix"};
    table["target-notes"] = {[](Directive& directive) { return Nodes{pending(directive, "target-notes")}; },
                             NoArgument, NoContent, "class name"};
    table["class"] = {classes, RequiredArgument, OptionalContent};
    table["header"] = table["footer"] = {decoration, NoArgument, RequiredContent};
    table["meta"] = {meta, NoArgument, RequiredContent};
    table["title"] = {[](Directive& directive) {
                          directive.context.tree.root.set("title", directive.argument());
                          return Nodes();
                      },
                      RequiredArgument, NoContent};
    table["role"] = {role, RequiredArgument, OptionalContent, "class format language"};
    table["default-role"] = {defaultRole, OptionalArgument, NoContent};
    table["replace"] = {inSubstitution<replacement>, NoArgument, RequiredContent};
    table["unicode"] = {inSubstitution<unicode>, RequiredArgument, NoContent, "trim ltrim rtrim"};
    table["date"] = {inSubstitution<date>, NoArgument, OptionalContent};
}

} // namespace diglot::rst
