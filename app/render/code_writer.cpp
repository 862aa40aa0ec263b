#include "render/code_highlighter.h"
#include "render/element_writer.h"
#include <QRegularExpression>

namespace diglot {

namespace {

// What is in a Python session only for doctest, which Sphinx does not publish.
Node withoutDoctestFlags(Node code) {
    static const QRegularExpression flags(R"([ \t]*#\s*doctest:.+$|^[ \t]*<BLANKLINE>)",
                                          QRegularExpression::MultilineOption);
    static const QStringList pythons{"", "py", "python", "py3", "python3", "default"};
    const QString language = code.get("language");
    if (code.kind == Kind::DoctestBlock || language.startsWith(u"pycon") ||
        (pythons.contains(language) && code.text.startsWith(u">>>")))
        code.text.remove(flags);
    return code;
}

} // namespace

void ElementWriter::writeCode(const Node& written) {
    const bool keepsFlags =
        settings_.project.siteOf(settings_.tree.documents.first()).markup.keepsDoctestFlags;
    const Node node = keepsFlags ? written : withoutDoctestFlags(written);
    QHash<QString, QString> marked;
    for (const char* mark : {"emphasized", "inserted", "deleted"}) {
        for (const QString& line : node.get(mark).split(u' ', Qt::SkipEmptyParts))
            marked.insert(line, mark);
    }
    const bool isRuled = node.has("first-line") || node.has("emphasized") || !marked.isEmpty();
    open(u"pre", node, isRuled ? "ruled" : "",
         node.get("language") == u"mermaid" && !node.text.isEmpty() ? " data-diagram" : "");
    // Numbers and emphasis lie in a layer behind the code, so that its colours need not be cut into lines.
    if (isRuled) {
        block_.html += "<span class=\"rules\">";
        for (Index line = 0, count = node.text.count(u'\n') + 1; line < count; ++line) {
            block_.html +=
                "<span" + htmlAttribute("class", marked.value(QString::number(line))) +
                htmlAttribute("data-number", node.has("first-line")
                                                 ? QString::number(node.get("first-line").toInt() + line)
                                                 : QString()) +
                "></span>";
        }
        block_.html += "</span>";
    }
    block_.html += "<code>";
    Index copied = 0;
    for (const CodeSpan& span :
         node.text.isEmpty() ? QList<CodeSpan>() : highlightCode(node.text, node.get("language"))) {
        block_.html += node.text.mid(copied, span.range.begin - copied).toHtmlEscaped();
        writeLabel(u"span", styleClass(span.style), span.range.of(node.text).toString());
        copied = span.range.end;
    }
    block_.html += node.text.mid(copied).toHtmlEscaped();
    for (const Node& child : node.children)
        write(child);
    block_.html += "</code></pre>";
}

} // namespace diglot
