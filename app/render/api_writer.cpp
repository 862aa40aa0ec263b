// The sections of docstrings.

#include "render/element_writer.h"
#include "render/page_words.h"

#include <QRegularExpression>

namespace diglot {

namespace {

bool isTypeLink(const Node& node) {
    return node.kind == Kind::Reference && node.has("type");
}

// Parameters that share a description are shown one by one.
Nodes itemsOf(const Node& section) {
    const bool splits = section.get("role") == u"parameters" || section.get("role") == u"keywords";
    Nodes items;
    for (const Node& child : section.children) {
        const QStringList names = splits ? child.get("name").split(u',', Qt::SkipEmptyParts) : QStringList();
        if (names.size() < 2 && child.kind != Kind::Title)
            items.append(child);
        for (const QString& name : names.size() < 2 ? QStringList() : names)
            items.emplace_back(child).set("name", name.trimmed());
    }
    return items;
}

} // namespace

void ElementWriter::writeDocSection(const Node& node) {
    const Node* title = node.child(Kind::Title);
    static const QStringList renamed{"args",    "arguments", "keyword args", "return",
                                     "returns", "raise",     "raises",       "yield"};
    const QString role = node.get("role");
    Nodes items = itemsOf(node);
    const bool isResult = items.size() == 1 && (role == u"returns" || role == u"yields");
    const bool isList = node.child(Kind::Parameter) && !isResult;
    // As in Sphinx, the type of a single result stands under a title of its own.
    const QString resultType = isResult && role == u"returns" ? items[0].get("type") : QString();
    if (!resultType.isEmpty())
        items[0].set("type", {});
    open(u"div", node, "doc-section");
    writeLabel(u"p", u"title",
               title && !renamed.contains(title->text.toLower()) ? title->text
                                                                 : pageWord(role, settings_.language));
    block_.html += isList ? "<ul>" : "<div class=\"body\">";
    for (const Node& item : std::as_const(items)) {
        block_.html += isList ? "<li>" : "";
        write(item);
        block_.html += isList ? "</li>" : "";
    }
    if (!resultType.isEmpty()) {
        block_.html += "</div>";
        writeLabel(u"p", u"title", pageWord("return type", settings_.language));
        block_.html += "<div class=\"body\">";
        items[0].children.removeIf(std::not_fn(isTypeLink));
        writeParameter(items[0].set("name", {}).set("type", resultType));
    }
    block_.html += isList ? "</ul></div>" : "</div></div>";
}

void ElementWriter::writeParameter(const Node& node) {
    const QString name = node.get("name");
    static const QRegularExpression roleMarks(R"(:[\w:]+:(?=`)|`~?)");
    const QString type = node.get("type").remove(roleMarks);
    const Node* first =
        node.children.isEmpty() || node.children[0].kind != Kind::Paragraph ? nullptr : &node.children[0];
    open(u"p", first ? *first : node);
    if (!name.isEmpty())
        writeLabel(u"strong", u"parameter", name);
    if (!type.isEmpty()) {
        block_.html += name.isEmpty() ? "" : " (";
        block_.html += "<em class=\"type\">";
        writeType(type, node);
        block_.html += name.isEmpty() ? "</em>" : "</em>)";
    }
    if (first) {
        block_.html += name.isEmpty() && type.isEmpty() ? "" : " – ";
        writeContent(*first);
    }
    close(u"p");
    for (const Node& child : node.children.mid(first ? 1 : 0)) {
        if (!isTypeLink(child))
            write(child);
    }
}

} // namespace diglot
