#include "assist/snippets/snippet.h"

#include <QRegularExpression>

#include <algorithm>

namespace diglot {
namespace {

// `rest` follows the opening brackets. Gives the field its name and choices, writes any text that these
// imply, and returns how much of `rest` that took.
Index openField(QStringView rest, Snippet& snippet, SnippetField& field,
                const QHash<QString, Range>& originals) {
    static const QRegularExpression form(
        R"(\A(?:\$(\w+)(?::|(?=\]\])))?(?:\?([^\]\n]*\|[^\]\n]*)(?=\]\]))?)");
    const auto match = form.matchView(rest.left(1000));
    field = {{snippet.text.size(), 0}, match.captured(1), match.captured(2).split(u'|', Qt::SkipEmptyParts)};
    if (!field.choices.isEmpty())
        snippet.text += field.choices.first();
    else if (!field.name.isEmpty() && originals.contains(field.name) &&
             rest.sliced(match.capturedEnd()).startsWith(u"]]"))
        snippet.text += originals[field.name].of(snippet.text).left(1000).toString();
    return match.capturedEnd();
}

} // namespace

Snippet Snippet::expand(QStringView pattern, const QHash<QString, Snippet>& variables) {
    Snippet snippet;
    std::optional<SnippetField> field;
    QHash<QString, Range> originals;
    for (Index at = 0, known = 0; at < pattern.size();) {
        for (; known < snippet.fields.size(); ++known) {
            if (const SnippetField& each = snippet.fields.at(known); !originals.contains(each.name))
                originals.insert(each.name, each.range);
        }
        const QStringView rest = pattern.sliced(at);
        const Index nameEnd = rest.startsWith(u"{{") ? rest.left(32).indexOf(u"}}") : -1;
        if (const QString name = nameEnd < 0 ? QString() : rest.sliced(2, nameEnd - 2).toString();
            variables.contains(name)) {
            // Fields do not nest.
            snippet.append(field ? Snippet{variables[name].text} : variables[name]);
            at += nameEnd + 2;
        } else if (!field && rest.startsWith(u"[[")) {
            at += 2 + openField(rest.sliced(2), snippet, field.emplace(), originals);
        } else if (field && rest.startsWith(u"]]")) {
            field->range.end = snippet.text.size();
            snippet.fields.append(*std::exchange(field, {}));
            at += 2;
        } else {
            snippet.text += pattern[at++];
        }
    }
    return snippet;
}

void Snippet::append(const Snippet& other) {
    for (const SnippetField& field : other.fields)
        fields.emplace_back(field).range = {text.size() + field.range.begin, text.size() + field.range.end};
    text += other.text;
}

Snippet Snippet::indented(const QString& indent, const QString& step) const {
    Snippet result{{}, fields};
    QList<Index> moved;
    bool isInMargin = false;
    for (Index at = 0; at < text.size();) {
        if ((at == 0 || text[at - 1] == u'\n') && text[at] != u'\n') {
            result.text += indent;
            isInMargin = true;
        }
        isInMargin = isInMargin && QStringView(text).sliced(at).startsWith(u"    ");
        moved.insert(moved.size(), isInMargin ? 4 : 1, result.text.size());
        result.text += isInMargin ? step : text[at];
        at = moved.size();
    }
    moved.append(result.text.size());
    for (SnippetField& field : result.fields)
        field.range = {moved[field.range.begin], moved[field.range.end]};
    return result;
}

} // namespace diglot
