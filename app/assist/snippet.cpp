#include "assist/snippet.h"

namespace diglot {

Snippet Snippet::expand(QStringView pattern, const QHash<QString, Snippet>& variables) {
    Snippet snippet;
    Index fieldStart = -1;
    for (Index at = 0; at < pattern.size();) {
        const QStringView rest = pattern.sliced(at);
        const Index nameEnd = rest.startsWith(u"{{") ? rest.left(32).indexOf(u"}}") : -1;
        if (const QString name = nameEnd < 0 ? QString() : rest.sliced(2, nameEnd - 2).toString();
            variables.contains(name)) {
            snippet.append(variables[name]);
            at += nameEnd + 2;
        } else if (fieldStart < 0 && rest.startsWith(u"[[")) {
            fieldStart = snippet.text.size();
            at += 2;
        } else if (fieldStart >= 0 && rest.startsWith(u"]]")) {
            snippet.fields.append({std::exchange(fieldStart, -1), snippet.text.size()});
            at += 2;
        } else {
            snippet.text += pattern[at++];
        }
    }
    return snippet;
}

void Snippet::append(const Snippet& other) {
    for (const Range& field : other.fields)
        fields.append({text.size() + field.begin, text.size() + field.end});
    text += other.text;
}

Snippet Snippet::indented(const QString& indent) const {
    Snippet result;
    QList<Index> moved;
    for (Index at = 0; at < text.size(); ++at) {
        if ((at == 0 || text[at - 1] == u'\n') && text[at] != u'\n')
            result.text += indent;
        moved.append(result.text.size());
        result.text += text[at];
    }
    moved.append(result.text.size());
    for (const Range& field : fields)
        result.fields.append({moved[field.begin], moved[field.end]});
    return result;
}

} // namespace diglot
