#include "assist/snippets/snippet_subject.h"

#include "assist/snippets/site_snippets.h"
#include "markup/read.h"
#include "project/mkdocstrings/options.h"
#include "python/body.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using python::Definition;

QString typeOf(const python::Parameter& parameter) {
    static const QRegularExpression optional(R"(\A(?:typing\.)?Optional\[(.*)\]\z|\A(.*?) *\| *None\z)");
    static const QRegularExpression quoted(R"(\A(["'])([^"']*)\1\z)");
    static const std::pair<QRegularExpression, const char*> literals[] = {
        {QRegularExpression(R"(\A(True|False)\z)"), "bool"},
        {QRegularExpression(R"(\A-?\d+\z)"), "int"},
        {QRegularExpression(R"(\A-?[\d.]+(e-?\d+)?\z)"), "float"},
        {QRegularExpression(R"(\A['"])"), "str"}};
    const QString annotation = QString(parameter.annotation).replace(quoted, "\\2");
    if (const auto match = optional.match(annotation); match.hasMatch())
        return match.captured(1) + match.captured(2);
    for (const auto& [pattern, type] : literals) {
        if (annotation.isEmpty() && pattern.match(parameter.defaultValue).hasMatch())
            return type;
    }
    return annotation;
}

// The default is written afresh from the code, so the other language's remark on it is left out.
QString descriptionOf(const ListedParameter& listed, const QString& text) {
    Range range = listed.isIncluded ? Range() : listed.description;
    if (!listed.defaults.isEmpty() && range.end - listed.defaults.last().remark.end <= 2)
        range.end = std::max(range.begin, listed.defaults.last().remark.begin);
    return range.of(text).trimmed().toString();
}

QList<ApiItem> parametersOf(const EntryReading& entry, const Description& other) {
    QList<ApiItem> items;
    bool isKeyword = false;
    for (const python::Parameter& parameter : entry.signature().value_or(python::Signature()).parameters) {
        const ListedParameter* listed = other.parameter(parameter.bareName());
        if (!parameter.isMarker()) {
            items.append({parameter.name,
                          listed && !listed->type.isEmpty() ? listed->type : typeOf(parameter),
                          parameter.defaultValue, listed ? descriptionOf(*listed, other.text) : QString(),
                          listed ? listed->role == u"keywords" : isKeyword});
        }
        isKeyword = isKeyword || parameter.name.startsWith(u'*');
    }
    return items;
}

void readCode(SnippetSubject& subject, const python::Symbol& symbol) {
    const bool isClass = symbol.definition->kind == Definition::Class;
    const Definition* function =
        isClass ? symbol.module->find(symbol.definition->name + ".__init__") : symbol.definition;
    python::Body body =
        function && function->hasKeyword() ? python::Body::of(*symbol.module, *function) : python::Body();
    subject.returns = typeOf({{}, symbol.definition->signature.returns});
    subject.yields = body.yields;
    subject.returnsValue = !isClass && !body.yields &&
                           (subject.returns.isEmpty() ? body.returnsValue : subject.returns != u"None");
    for (const QString& name : std::as_const(body.raised))
        subject.exceptions.append({name});
    QList<python::Parameter> attributes;
    for (const Index number : isClass ? symbol.definition->members : QList<Index>()) {
        if (const Definition& member = symbol.module->definitions[number];
            member.kind == Definition::Variable)
            attributes.append({member.name.section(u'.', -1), member.signature.returns,
                               member.value.of(symbol.module->text).toString()});
    }
    for (const python::Parameter& attribute : attributes + body.attributes) {
        // `self.size = size` has the type of that parameter.
        const auto given = std::ranges::find(subject.parameters, attribute.defaultValue, &ApiItem::name);
        if (!attribute.name.startsWith(u'_') &&
            std::ranges::find(subject.attributes, attribute.name, &ApiItem::name) == subject.attributes.end())
            subject.attributes.append(
                {attribute.name, given != subject.parameters.end() && attribute.annotation.isEmpty()
                                     ? given->type
                                     : typeOf(attribute)});
    }
}

void readOtherLanguage(SnippetSubject& subject, const Description& other) {
    for (const Block& block : other.blocks) {
        if (block.role == u"returns" && !block.typeName.isEmpty())
            subject.returns = block.typeName;
        if (block.role != u"raises" || block.type != Block::Parameter || !block.isOwn())
            continue;
        const auto known = std::ranges::find_if(subject.exceptions, [&block](const ApiItem& each) {
            return each.name == block.name && each.description.isEmpty();
        });
        ApiItem& exception =
            known == subject.exceptions.end() ? subject.exceptions.emplace_back(ApiItem{block.name}) : *known;
        const auto head = readParameterHead(block.whole.of(other.text));
        exception.description = block.whole.of(other.text).mid(head ? head->end : 0).toString();
    }
}

// Where nothing has been written yet, the style is the one that mkdocstrings reads, and examples are fenced.
void assumeMarkdown(Habits& own, const Habits& habits, const MarkupSettings& settings) {
    const QString style = mkdocstrings::Options(settings).text("docstring_style");
    const std::pair<QString, QString> ways[] = {{"docstring-style", style == u"sphinx"  ? u"fields"_s
                                                                    : style == u"numpy" ? style
                                                                                        : u"google"_s},
                                                {"example-form", "block"},
                                                {"example-prompts", "omitted"}};
    for (const auto& [habit, way] : ways) {
        if (habits.votes.value(habit).isEmpty())
            own.assumed.insert(habit, way);
    }
}

// The file's own docstrings decide, and the project's habits where it has none with sections.
void followFileStyle(SnippetSubject& subject, const Habits& habits, const MarkupSettings& settings,
                     const QString& source) {
    static const QRegularExpression sign(
        R"(^([ \t]*)(?:(?:Args|Arguments|Parameters|Returns|Raises):\n\1([ \t]+)\S|((?:Parameters|Returns|Raises)\n\1---)|(:(?:param|returns?)[ :])|)"
        R"(Examples?:?\s+(?:-+\s+)?(?:(>>>)|(\.\. code-block::.*\n(?:\s*:.*\n)*\s*|```.*\n\s*)(>>>)?)))",
        QRegularExpression::MultilineOption);
    Habits own{{},
               {{"docstring-style", habits.commonest("docstring-style")},
                {"example-form", habits.commonest("example-form")},
                {"example-prompts", habits.commonest("example-prompts")},
                {"step", subject.step}},
               habits.declared};
    const bool isMarkdown = settings.flavour == Flavour::PythonMarkdown;
    if (isMarkdown)
        assumeMarkdown(own, habits, settings);
    for (const auto& match : sign.globalMatch(source)) {
        if (match.hasCaptured(6) && match.captured(6).startsWith(u'`') != isMarkdown)
            continue;
        if (match.hasCaptured(2))
            ++own.votes["step"][match.captured(2)];
        if (match.hasCaptured(6))
            ++own.votes["example-prompts"][match.hasCaptured(7) ? "written" : "omitted"];
        if (match.hasCaptured(5) || match.hasCaptured(6))
            ++own.votes["example-form"][match.hasCaptured(5) ? "doctest" : "block"];
        else
            ++own.votes["docstring-style"][match.hasCaptured(2)   ? "google"
                                           : match.hasCaptured(3) ? "numpy"
                                                                  : "fields"];
    }
    const QString style = own.commonest("docstring-style");
    subject.tables = isMarkdown ? QStringList{"markdown_" + style, style, "markdown_docstring", "docstring"}
                                : QStringList{style, "docstring"};
    subject.step = own.commonest("step");
    subject.hasExamplesInBlocks = own.commonest("example-form") == u"block";
    subject.hasPrompts = own.commonest("example-prompts") != u"omitted";
}

} // namespace

SnippetSubject SnippetSubject::of(const Project& project, const EntryReading& entry, Language language) {
    const Description& other = entry.described[otherLanguage(language)];
    SnippetSubject subject{project.settings.dialect.snippets, {}, {}, language, entry.entry.name,
                           parametersOf(entry, other)};
    if (entry.symbol)
        readCode(subject, entry.symbol);
    readOtherLanguage(subject, other);
    if (language == Language::English) {
        followFileStyle(subject, project.settings.habits,
                        project.siteOf(entry.symbol ? entry.symbol.docstringId() : DocumentId()).markup,
                        entry.symbol ? entry.symbol.module->text : QString());
        return subject;
    }
    const QString& text = entry.described.chinese.text;
    subject.tables = entry.entry.isHeading ? QStringList{"method", "entry"} : QStringList{"entry"};
    subject.bodyIndent = leadingSpace(lineAt(text, entry.entry.range.begin).of(text)) + subject.step;
    return subject;
}

void SnippetSubject::adaptToPage(const Project& project, const DocumentId& id, const QString& text,
                                 const QString& lineIndent) {
    tables = snippetTablesOf(project.files, project.siteOf(id));
    if (!tables.isEmpty()) {
        variables = siteVariables(text, language);
        step = "    ";
    }
    tables.append((formatOf(id) == Format::Markdown ? "markdown_" : "rst_") + languageCode(language));
    indent = lineIndent;
    hasExamplesInBlocks = false;
}

QString SnippetSubject::pattern(const QString& key) const {
    for (const QString& table : tables) {
        if (const auto found = snippets.constFind(table + u'.' + key); found != snippets.cend())
            return *found;
    }
    return {};
}

} // namespace diglot
