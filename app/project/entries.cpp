#include "project/entries.h"

#include "markup/conditions.h"

#include <QRegularExpression>

namespace diglot {

QList<Entry> entriesOf(const Tree& tree) {
    static const QRegularExpression call(R"(\A([A-Za-z_]\w*) ?[(（].*[)）]\z)");
    QList<Entry> entries;
    QString currentClass;
    Index excludedEnd = 0;
    visit(tree.root, [&](const Node& node) {
        if (node.place.document != 0 || node.place.range.begin < excludedEnd)
            return;
        excludedEnd = isExcluded(node) ? node.place.range.end : excludedEnd;
        if (node.kind == Kind::Object && node.get("domain") == u"py" &&
            node.children.first().has("fullname")) {
            const Node& signature = node.children.first();
            entries.append({signature.get("fullname"), signature.text, node.place.range});
            if (node.get("objtype") != u"method" && node.get("objtype") != u"property")
                currentClass = node.get("objtype") == u"class" ? entries.last().name : QString();
        } else if (node.kind == Kind::Section && !currentClass.isEmpty()) {
            if (const auto match = call.match(node.children.first().plainText()); match.hasMatch())
                entries.append(
                    {currentClass + u'.' + match.captured(1), match.captured(), node.place.range, true});
        }
    });
    return entries;
}

Index entryAt(const QList<Entry>& entries, Index offset) {
    Index above = entries.isEmpty() ? -1 : 0;
    for (Index at = 0; at < entries.size() && entries[at].range.begin <= offset; ++at)
        above = at;
    return above;
}

} // namespace diglot
