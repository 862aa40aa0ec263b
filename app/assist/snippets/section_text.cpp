#include "assist/snippets/section_text.h"

#include "project/unfinished_marks.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

using Variables = QHash<QString, Snippet>;

QString unknownType(const SnippetSubject& subject) {
    return subject.language == Language::Chinese ? "类型" : "type";
}

Variables objectVariables(const SnippetSubject& subject) {
    static const QRegularExpression iterated(
        R"(\A(?:\w+\.)*(?:Async)?(?:(?:Iterator|Iterable)\[(.*)\]|Generator\[(.*),[^,]*,[^,]*\])\z)");
    QStringList required;
    for (const ApiItem& parameter : subject.parameters) {
        if (parameter.defaultValue.isEmpty() && !parameter.name.startsWith(u'*'))
            required.append(parameter.isKeyword ? parameter.name + u'=' + parameter.name : parameter.name);
    }
    const QString returns = subject.returns.isEmpty() ? unknownType(subject) : subject.returns;
    const auto element = iterated.match(returns);
    return {
        {"indent", {subject.bodyIndent}},
        {"object", {subject.name}},
        {"prompt", {subject.hasPrompts ? ">>> " : ""}},
        {"returns", {returns}},
        {"yields", {element.hasMatch() ? element.captured(1) + element.captured(2) : unknownType(subject)}},
        {"call",
         {subject.name.isEmpty() ? u"..."_s
                                 : subject.name.section(u'.', -1) + u'(' + required.join(", ") + u')'}}};
}

Snippet listOf(const SnippetSubject& subject, const QString& key, const QList<ApiItem>& items,
               Descriptions descriptions) {
    Snippet rows;
    for (const ApiItem& item : items.isEmpty() ? QList<ApiItem>(1) : items) {
        rows.append({rows.text.isEmpty() ? "" : "\n"});
        rows.append(itemText(subject, key, item, descriptions));
    }
    return rows;
}

Snippet filled(const SnippetSubject& subject, const QString& key, Descriptions descriptions) {
    Variables variables = objectVariables(subject);
    for (const auto& [name, text] : subject.variables.asKeyValueRange())
        variables[name] = {text};
    QList<ApiItem> parameters = subject.parameters;
    if (key == u"keywords")
        parameters.removeIf([](const ApiItem& each) { return !each.isKeyword; });
    variables["parameters"] = listOf(subject, "parameter", parameters, descriptions);
    variables["exceptions"] = listOf(subject, "exception", subject.exceptions, descriptions);
    variables["attributes"] = listOf(subject, "attribute", subject.attributes, descriptions);
    return Snippet::expand(
        subject.pattern(key == u"examples" && subject.hasExamplesInBlocks ? u"examples_block"_s : key),
        variables);
}

Snippet wholeDescription(const SnippetSubject& subject) {
    const std::pair<const char*, bool> parts[] = {{"summary", true},
                                                  {"args", !subject.parameters.isEmpty()},
                                                  {"returns", subject.returnsValue},
                                                  {"yields", subject.yields},
                                                  {"raises", !subject.exceptions.isEmpty()},
                                                  {"examples", true}};
    Snippet whole;
    for (const auto& [key, isNeeded] : parts) {
        if (isNeeded && !subject.pattern(key).isEmpty()) {
            whole.append({whole.text.isEmpty() ? "" : "\n\n"});
            whole.append(filled(subject, key, Descriptions::Fields));
        }
    }
    return whole;
}

} // namespace

QStringList snippetKeys(const SnippetSubject& subject) {
    static const QStringList pieces{"parameter",      "optional", "default", "exception", "attribute",
                                    "examples_block", "summary",  "head",    "body",      "member",
                                    "property",       "methods",  "section", "content"};
    QStringList keys{"args",     "keywords", "returns", "yields", "raises",
                     "examples", "note",     "warning", "shape",  "attributes"};
    for (const QString& qualified : subject.snippets.keys()) {
        if (subject.tables.contains(qualified.section(u'.', 0, 0)))
            keys.append(qualified.section(u'.', 1));
    }
    keys.removeIf(
        [&subject](const QString& key) { return pieces.contains(key) || subject.pattern(key).isEmpty(); });
    keys.append("docstring");
    keys.removeDuplicates();
    return keys;
}

Snippet sectionText(const SnippetSubject& subject, const QString& key, Descriptions descriptions) {
    const bool isComposed = key == u"docstring" && subject.pattern(key).isEmpty();
    return (isComposed ? wholeDescription(subject) : filled(subject, key, descriptions))
        .indented(subject.indent, subject.step);
}

Snippet itemText(const SnippetSubject& subject, const QString& key, const ApiItem& item,
                 Descriptions descriptions) {
    const bool escapesStars = !subject.tables.contains("docstring") || subject.tables.value(0) == u"fields";
    const QString unknownName = key == u"exception"                     ? "ValueError"
                                : subject.language == Language::Chinese ? "名称"
                                                                        : "name";
    Variables variables{
        {"indent", {subject.bodyIndent}},
        {"object", {subject.name}},
        {"name", item.name.isEmpty()
                     ? Snippet::expand(QString("[[$name:" + unknownName + "]]"), {})
                     : Snippet{escapesStars ? QString(item.name).replace("*", "\\*") : item.name}},
        {"type", {item.type.isEmpty() ? unknownType(subject) : item.type}},
        {"value", {item.defaultValue}}};
    for (const char* remark : {"optional", "default"})
        variables[remark] =
            item.defaultValue.isEmpty() ? Snippet() : Snippet::expand(subject.pattern(remark), variables);
    if (descriptions == Descriptions::Fields)
        return Snippet::expand(subject.pattern(key), variables);
    // Only the description stays a field, wherever the pattern has it.
    const QString pattern = subject.pattern(key).replace("[[{{type}}]]", "{{type}}");
    return withMarkedDescription(Snippet::expand(pattern, variables), item.description, subject.language);
}

Snippet withMarkedDescription(const Snippet& snippet, const QString& description, Language language) {
    if (snippet.fields.isEmpty())
        return snippet;
    const Range field = snippet.fields.last().range;
    const QStringView line = lineAt(snippet.text, field.begin).of(snippet.text);
    const QString margin = leadingSpace(line) + QString(line.trimmed().startsWith(u"- ") ? 2
                                                        : line.contains(u": ")           ? 4
                                                                                         : 0,
                                                        u' ');
    QStringList lines = description.split(u'\n');
    Index shared = std::numeric_limits<Index>::max();
    for (const QString& each : lines.mid(1))
        shared = each.trimmed().isEmpty() ? shared : std::min(shared, leadingSpace(each).size());
    for (Index at = 1; at < lines.size(); ++at)
        lines[at] = lines[at].trimmed().isEmpty() ? QString() : margin + lines[at].mid(shared);
    QString text = lines.join(u'\n');
    // The pattern has a full stop of its own.
    if (text.endsWith(u'.') || text.endsWith(u'。'))
        text.chop(1);
    return {
        QString(snippet.text)
            .replace(field.begin, field.size(),
                     text.isEmpty() ? undescribedMark(language) : untranslatedMark(language) + u' ' + text)};
}

} // namespace diglot
