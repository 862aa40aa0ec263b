#include "markup/rst/inlines/escapes.h"

namespace diglot::rst {

QString withEscapesMarked(QStringView text) {
    QString marked = text.toString();
    for (Index at = marked.indexOf(u'\\'); at >= 0; at = marked.indexOf(u'\\', at + 2))
        marked[at] = escapeMark;
    return marked;
}

QString unescaped(QStringView marked) {
    if (!marked.contains(escapeMark))
        return marked.toString();
    QString text;
    for (Index at = 0; at < marked.size(); ++at) {
        if (marked[at] != escapeMark)
            text.append(marked[at]);
        else if (at + 1 < marked.size() && (marked[at + 1] == u' ' || marked[at + 1] == u'\n'))
            ++at;
    }
    return text;
}

QString withBackslashes(QStringView marked) {
    return marked.toString().replace(escapeMark, u'\\');
}

QString joinedUri(QStringView marked) {
    QString uri;
    for (Index at = 0; at < marked.size(); ++at) {
        if (marked[at].isSpace() && at > 0 && marked[at - 1] == escapeMark)
            uri.append(u' ');
        else if (!marked[at].isSpace() && marked[at] != escapeMark)
            uri.append(marked[at]);
    }
    return uri;
}

} // namespace diglot::rst
