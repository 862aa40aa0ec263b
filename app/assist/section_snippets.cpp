#include "assist/section_snippets.h"

#include "project/entries.h"
#include "text/address.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

/// What is being described at the cursor.
struct Subject {
    /// The tables of snippets that apply, the most particular first.
    QStringList tables;
    QString name;
    std::optional<python::Signature> signature;
    /// The indentation that a snippet's lines all get, and that of the entry's body.
    QString indent;
    QString bodyIndent;
};

std::optional<Subject> docstringSubject(const SnippetSite& site) {
    const Address address = Address::parse(site.address);
    python::Library library = site.project.library();
    python::Symbol symbol = library.at(address.path, address.symbol.value_or(QString()));
    if (symbol && !address.symbol) {
        symbol.definition = &symbol.module->definitionAt(site.cursor);
        if (!symbol.definition->docstring.contains({site.cursor - 1, site.cursor + 1}))
            return {};
    }
    if (!symbol)
        return {};
    return Subject{{"docstring"},
                   symbol.definition->name,
                   library.signatureOf(symbol),
                   address.symbol ? QString() : symbol.definition->bodyIndent};
}

Subject pageSubject(const SnippetSite& site, const QString& lineIndent) {
    const bool isMarkdown = formatOf(site.address) == Format::Markdown;
    Subject subject{{(isMarkdown ? "markdown_" : "rst_") + languageCode(site.language)}, {}, {}, lineIndent};
    python::Library library = site.project.library();
    const QList<Entry> entries =
        site.project.linked(entriesOf(readDocument(site.address, site.text, {})), library);
    const Index number = entryAt(entries, site.cursor);
    if (number < 0)
        return subject;
    const Entry& entry = entries[number];
    const python::Symbol symbol = library.find(entry.name);
    subject.name = entry.name;
    subject.signature = symbol ? library.signatureOf(symbol) : python::readSignature(entry.signature);
    if (site.language == Language::Chinese && !isMarkdown) {
        subject.tables = entry.isHeading ? QStringList{"method", "entry"} : QStringList{"entry"};
        subject.indent.clear();
        subject.bodyIndent =
            leadingSpace(lineAt(site.text, entry.range.begin).of(site.text)).toString() + "    ";
    }
    return subject;
}

QString typeOf(const python::Parameter& parameter, const QString& unknown) {
    static const QRegularExpression optional(R"(\A(?:typing\.)?Optional\[(.*)\]\z|\A(.*?) *\| *None\z)");
    static const std::pair<QRegularExpression, const char*> literals[] = {
        {QRegularExpression(R"(\A(True|False)\z)"), "bool"},
        {QRegularExpression(R"(\A-?\d+\z)"), "int"},
        {QRegularExpression(R"(\A-?[\d.]+(e-?\d+)?\z)"), "float"},
        {QRegularExpression(R"(\A['"])"), "str"}};
    if (const auto match = optional.match(parameter.annotation); match.hasMatch())
        return match.captured(1) + match.captured(2);
    for (const auto& [pattern, type] : literals) {
        if (parameter.annotation.isEmpty() && pattern.match(parameter.defaultValue).hasMatch())
            return type;
    }
    return parameter.annotation.isEmpty() ? unknown : parameter.annotation;
}

Snippet fill(const SnippetSite& site, const Subject& subject, Section section) {
    const auto pattern = [&](const QString& key) {
        for (const QString& table : subject.tables) {
            if (const auto found = site.project.dialect.snippets.constFind(table + u'.' + key);
                found != site.project.dialect.snippets.cend())
                return *found;
        }
        return QString();
    };
    const bool isChinese = site.language == Language::Chinese;
    const QString unknownType = isChinese ? "类型" : "type";
    const Snippet unknownName = Snippet::expand(isChinese ? u"[[名称]]" : u"[[name]]", {});
    QList<python::Parameter> parameters = subject.signature.value_or(python::Signature()).parameters;
    parameters.removeIf(
        [](const python::Parameter& each) { return each.isMarker() || each.name == u"self"; });
    QHash<QString, Snippet> variables{{"indent", {subject.bodyIndent}}, {"object", {subject.name}}};
    Snippet rows;
    QStringList required;
    for (const python::Parameter& parameter :
         parameters.isEmpty() ? QList<python::Parameter>(1) : parameters) {
        const bool isOptional = !parameter.defaultValue.isEmpty();
        const bool isBare = subject.tables.first() == u"docstring";
        variables["name"] =
            parameter.name.isEmpty()
                ? unknownName
                : Snippet{isBare ? parameter.name : QString(parameter.name).replace("*", "\\*")};
        variables["type"] = {typeOf(parameter, unknownType)};
        variables["value"] = {parameter.defaultValue};
        for (const char* key : {"optional", "default"})
            variables[key] = isOptional ? Snippet::expand(pattern(key), variables) : Snippet();
        rows.append({rows.text.isEmpty() ? "" : "\n"});
        rows.append(Snippet::expand(pattern("parameter"), variables));
        if (!isOptional && !parameter.name.startsWith(u'*'))
            required.append(parameter.name);
    }
    variables["parameters"] = rows;
    variables["returns"] = {subject.signature && !subject.signature->returns.isEmpty()
                                ? subject.signature->returns
                                : unknownType};
    variables["call"] = {subject.name.isEmpty()
                             ? u"..."_s
                             : subject.name.section(u'.', -1) + u'(' + required.join(", ") + u')'};
    return Snippet::expand(pattern(std::array{"args", "returns", "examples"}[int(section)]), variables)
        .indented(subject.indent);
}

std::optional<SnippetOffer> offer(const SnippetSite& site, Section section, bool replacesLine) {
    const QString& text = site.text;
    const Range line = lineAt(text, site.cursor);
    const QString indent = leadingSpace(line.of(text)).toString();
    const Format format = formatOf(site.address);
    const auto subject = format == Format::Docstring || format == Format::Python ? docstringSubject(site)
                                                                                 : pageSubject(site, indent);
    if (!subject)
        return {};
    const auto isWritten = [&text](Index offset) {
        return offset >= 0 && offset <= text.size() && !lineAt(text, offset).of(text).trimmed().isEmpty();
    };
    replacesLine = replacesLine || !isWritten(line.begin);
    SnippetOffer result{replacesLine ? line : Range{line.end, line.end},
                        {!replacesLine               ? "\n\n"
                         : isWritten(line.begin - 1) ? "\n"
                                                     : ""}};
    result.snippet.append(fill(site, *subject, section));
    if (isWritten(line.end + 1) && format != Format::Python)
        result.snippet.append({"\n"});
    return result;
}

} // namespace

std::optional<SnippetOffer> offerSection(const SnippetSite& site, Section section) {
    return offer(site, section, false);
}

std::optional<SnippetOffer> offerWhileTyping(const SnippetSite& site) {
    // Latin names work in a Chinese page too, so that the input method need not be on.
    static const std::pair<Section, QStringList> names[] = {
        {Section::Args, {"Args:", "Arguments:", "Parameters:", "参数：", "canshu"}},
        {Section::Returns, {"Returns:", "返回：", "fanhui"}},
        {Section::Examples, {"Examples:", "代码示例：", "示例：", "样例：", "daima"}}};
    const Range line = lineAt(site.text, site.cursor);
    const QStringView typed = line.of(site.text).trimmed();
    if (site.cursor != line.end || typed.isEmpty() || site.text[line.end - 1].isSpace() ||
        (typed.size() < 2 && !isHan(typed[0].unicode())))
        return {};
    for (const auto& [section, words] : names) {
        for (const QString& word : words) {
            if (word.startsWith(typed, Qt::CaseInsensitive) &&
                (site.language == Language::Chinese || word[0].isUpper()))
                return offer(site, section, true);
        }
    }
    return {};
}

} // namespace diglot
