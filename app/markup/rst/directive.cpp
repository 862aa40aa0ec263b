#include "markup/rst/directive.h"

#include "markup/markdown/markdown_reader.h"
#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/inline_parser.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

// In a manual that is built in Chinese, docutils knows its directives by Chinese names too.
QString englishName(const Context& context, const QString& name) {
    static const QHash<QString, QString> names{
        {"注意", "attention"},    {"小心", "caution"},        {"危险", "danger"},     {"错误", "error"},
        {"提示", "hint"},         {"重要", "important"},      {"注解", "note"},       {"技巧", "tip"},
        {"警告", "warning"},      {"忠告", "admonition"},     {"侧框", "sidebar"},    {"主题", "topic"},
        {"醒目", "rubric"},       {"铭文", "epigraph"},       {"要点", "highlights"}, {"图片", "image"},
        {"图例", "figure"},       {"包含", "include"},        {"目录", "contents"},   {"表格", "table"},
        {"csv表格", "csv-table"}, {"列表表格", "list-table"}, {"容器", "container"},  {"原文", "raw"}};
    const bool isChinese =
        context.options.settings.language.startsWith(u"zh") && !context.options.readsAsFirstRelease;
    return isChinese ? names.value(name, name) : name;
}

DirectiveTable makeTable(bool sphinx) {
    DirectiveTable table;
    for (const auto add : {addBodyDirectives, addImageDirectives, addTableDirectives, addDocumentDirectives,
                           addIncludeDirectives})
        add(table);
    if (sphinx) {
        for (const auto add : {addSphinxDirectives, addSphinxCodeDirectives, addObjectDirectives,
                               addDesignDirectives, addConditionalDirectives})
            add(table);
    }
    return table;
}

} // namespace

Directive::Directive(Context& context, const QString& name, Place place, const Source& source)
    : context(context), name(englishName(context, name.toLower())), place(place), source(source),
      marker_(place) {}

const DirectiveTable& sphinxDirectives() {
    static const DirectiveTable table = makeTable(true);
    return table;
}

const DirectiveSpec* Directive::findSpec() const {
    static const DirectiveTable docutils = makeTable(false);
    static const DirectiveSpec unknown{unknownDirective, DirectiveSpec::OptionalArgument,
                                       DirectiveSpec::OptionalContent, "*"};
    const DirectiveTable& table = context.options.sphinx ? sphinxDirectives() : docutils;
    if (context.options.readsAsFirstRelease && (name == u"ifconfig" || name == u"list" || name == u"mermaid"))
        return &unknown;
    // Projects derive their own kinds of autosummary, under names that end alike.
    const auto found = table.find(name.endsWith(u"autosummary") ? u"autosummary"_s : name);
    return found != table.end() ? &*found : context.options.sphinx ? &unknown : nullptr;
}

Nodes Directive::run(const Lines& block) {
    written_ = block;
    const DirectiveSpec* spec = findSpec();
    if (!spec)
        return fail(Tr::tr("There is no directive “%1”.").arg(name));
    const Lines lines = block.first().isBlank() ? block.mid(1) : block;
    const bool takesOptions = *spec->options != '\0';
    Index headEnd = 0;
    while ((takesOptions || spec->arguments != DirectiveSpec::NoArgument) && headEnd < lines.size() &&
           !lines[headEnd].isBlank())
        ++headEnd;
    Index optionsStart = takesOptions ? 0 : headEnd;
    while (optionsStart < headEnd && fieldMarkerSize(lines[optionsStart].text) == 0)
        ++optionsStart;
    (spec->arguments == DirectiveSpec::NoArgument ? content : argumentLines) = lines.first(optionsStart);
    content = withoutBlankEnds(content + lines.mid(headEnd));
    optionLines = lines.mid(optionsStart, headEnd - optionsStart);
    const QString mistake = readOptions(*spec);
    return mistake.isEmpty() || spec->build == unknownDirective ? build(*spec) : fail(mistake);
}

Nodes Directive::runFenced(const Line& argumentLine, const Lines& block) {
    isMarkdown = true;
    written_ = Lines{argumentLine} + block;
    const DirectiveSpec& spec = *findSpec();
    const bool isYaml = !block.isEmpty() && block.first().text == u"---";
    // The items of a list may begin with a condition, which looks like an option.
    const bool hasOptions = name != u"list" || spec.build == unknownDirective;
    Index at = isYaml ? 1 : 0;
    for (; hasOptions && at < block.size() &&
           (isYaml ? block[at].text != u"---" : fieldMarkerSize(block[at].text) > 0);
         ++at)
        optionLines.append(block[at]);
    if (!argumentLine.isBlank())
        (spec.arguments == DirectiveSpec::NoArgument ? content : argumentLines).append(argumentLine);
    content = withoutBlankEnds(content + block.mid(isYaml ? at + 1 : at));
    if (!isYaml) {
        const QString mistake = readOptions(spec);
        return mistake.isEmpty() || (spec.build == unknownDirective && !context.options.readsAsFirstRelease)
                   ? build(spec)
                   : fail(mistake);
    }
    // A YAML library would not give each value's range, and options are only ever one level deep.
    for (const Line& line : std::as_const(optionLines)) {
        if (const Index colon = line.text.indexOf(u':'); colon > 0 && !line.isIndented())
            options.insert(line.text.first(colon).toString(), {line.mid(colon + 1).trimmed()});
    }
    return build(spec);
}

// Returns what is wrong with them, if anything.
QString Directive::readOptions(const DirectiveSpec& spec) {
    const Lines& lines = optionLines;
    QStringList accepted = lines.isEmpty() ? QStringList() : QString(spec.options).split(u' ');
    if (isMarkdown && !context.options.readsAsFirstRelease)
        accepted += QString(spec.markdownOptions).split(u' ', Qt::SkipEmptyParts);
    for (Index at = 0; at < lines.size();) {
        const Index size = fieldMarkerSize(lines[at].text);
        if (size == 0)
            return Tr::tr("Put a blank line between the options of “%1” and its content.").arg(name);
        const Line marker = lines[at].mid(0, size);
        const QString key = marker.text.sliced(1).chopped(1).toString().toLower();
        context.mark(marker.place(), Mark::Option);
        Lines value{lines[at++].mid(size)};
        while (at < lines.size() && lines[at].isIndented())
            value.append(lines[at++]);
        if (!accepted.contains(key) && !accepted.contains(u"*"))
            return Tr::tr("“%1” has no option “%2”.").arg(name, key);
        if (options.contains(key))
            return Tr::tr("The option “%1” is given twice.").arg(key);
        options.insert(key, withoutBlankEnds(dedented(value, 1)));
    }
    return {};
}

Nodes Directive::build(const DirectiveSpec& spec) {
    for (const Line& line : std::as_const(argumentLines))
        context.mark(line.place(), Mark::Argument);
    if (spec.arguments == DirectiveSpec::RequiredArgument && argumentLines.isEmpty())
        return fail(Tr::tr("“%1” needs an argument after its name.").arg(name));
    if (spec.content == DirectiveSpec::NoContent && !content.isEmpty())
        return fail(Tr::tr("“%1” takes no content. Unindent the text below it.").arg(name));
    if (spec.content == DirectiveSpec::RequiredContent && content.isEmpty())
        return fail(Tr::tr("“%1” is empty. Indent its content below it, after a blank line.").arg(name));
    if (has("class") && classNames(option("class")).isEmpty())
        return failOption("class");
    return spec.build(*this);
}

QString Directive::option(const char* name) const {
    return textOf(options.value(QLatin1StringView(name)));
}

Node Directive::element(Kind kind, const QString& text) const {
    Node node(kind, place, text);
    node.addClass(classNames(option("class"))).addName(normalizedName(option("name")));
    return node;
}

void Directive::readBlocks(const Lines& lines, Node& parent, Titles titles) const {
    if (isMarkdown)
        markdown::readBlocks(context, lines, parent);
    else
        rst::readBlocks(context, lines, parent, titles);
}

Node Directive::readInline(Kind kind, const Lines& lines, Nodes& messages) const {
    if (!isMarkdown)
        return inlineElement(kind, context, lines, messages);
    Node element(kind, placeOf(lines));
    readBlocks(lines, element);
    if (const Node* paragraph = element.child(Kind::Paragraph))
        element.children = Nodes(paragraph->children);
    else
        element.children = {{Kind::Text, element.place, textOf(lines)}};
    context.noteMessage(element, lines);
    return element;
}

Nodes Directive::fail(const QString& message, Level level) const {
    return {keptAsWritten(context.report("directive", level, marker_, message))};
}

Node Directive::keptAsWritten(Node message) const {
    if (withoutBlankEnds(written_).isEmpty())
        return message;
    QString text = ((isMarkdown ? u"{%1} "_s : u".. %1:: "_s).arg(name) + written_.first().text).trimmed();
    for (const Line& line : written_.sliced(1))
        text.append(isMarkdown || line.isBlank() ? "\n" : "\n   ").append(line.text);
    if (name == u"include" || name == u"literalinclude" || has("file") || has("url"))
        message.set("include");
    return message.set("source", text.trimmed());
}

Nodes Directive::failOption(const char* key) const {
    return fail(
        Tr::tr("“%1” is not a valid value for the option “%2”.").arg(option(key), QLatin1StringView(key)));
}

Nodes failToRead(const Directive& directive, const Failure& failure, Level level) {
    return {directive.fail(failure.message(), level).first().set("missing", failure.path)};
}

QString classNames(const QString& text) {
    static const QRegularExpression others("[^a-z0-9]+");
    static const QRegularExpression edges("^[-0-9]+|-+$");
    static const QRegularExpression beyondAscii("[^\\x00-\\x7f]");
    QStringList names = text.left(maxNameSize).simplified().toLower().split(u' ', Qt::SkipEmptyParts);
    for (QString& name : names)
        name = name.normalized(QString::NormalizationForm_KD)
                   .remove(beyondAscii)
                   .replace(others, "-")
                   .remove(edges);
    return names.contains(QString()) ? QString() : names.join(u' ');
}

} // namespace diglot::rst
