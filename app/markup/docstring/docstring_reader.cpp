#include "markup/docstring/docstring_reader.h"

#include "markup/rst/block_parser.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>

namespace diglot::docstring {
namespace {

using rst::Line;
using rst::Lines;

// The role of the section that a line opens, or empty.
QString sectionRole(const Line& line) {
    static const QHash<QString, QString> roles = [] {
        const std::pair<const char*, const char*> groups[] = {
            {"parameters", "args,arguments,parameters,params,other parameters"},
            {"keywords", "keyword args,keyword arguments"},
            {"attributes", "attributes,receive,receives"},
            {"raises", "raise,raises,warn,warns"},
            {"returns", "return,returns,yield,yields"},
            {"examples", "example,examples"},
            {"admonition",
             "attention,caution,danger,error,hint,important,note,tip,warning,warnings,see also"},
            {"text", "notes,references,methods,todo,shape,shapes,inputs,outputs,supported platforms"}};
        QHash<QString, QString> table;
        for (const auto& [role, titles] : groups) {
            for (const QString& title : QString(titles).split(u','))
                table.insert(title, role);
        }
        return table;
    }();
    return line.text.endsWith(u':') && line.text.size() < 24
               ? roles.value(line.text.chopped(1).toString().toLower())
               : QString();
}

// The first colon that divides a name or type from its description: outside brackets, roles and backquotes.
Index dividingColon(QStringView line) {
    static const QRegularExpression skipped(R"(\G(?::[\w:+.-]+:`[^`]*`|``.*?``|`[^`]*`|::+|://))");
    int depth = 0;
    for (Index at = 0; at < line.size(); ++at) {
        const QChar character = line[at];
        if (character == u'(' || character == u'[') {
            ++depth;
        } else if (character == u')' || character == u']') {
            --depth;
        } else if (character == u':' || character == u'`') {
            if (const auto match = skipped.matchView(line, at); match.hasMatch())
                at = match.capturedEnd() - 1;
            else if (character == u':' && depth <= 0)
                return at;
        }
    }
    return -1;
}

// "head: description", where the description may go on in the lines below.
Node readItem(rst::Context& context, Lines lines, const QString& role) {
    const Line first = lines.constFirst();
    const Index colon = dividingColon(first.text);
    const Line head = first.mid(0, colon);
    Node item(Kind::Parameter, rst::placeOf(lines));
    const bool isNamed = role != u"returns" && role != u"raises";
    const Index open = isNamed && head.text.endsWith(u')') ? head.text.indexOf(u'(') : -1;
    const Line name = isNamed ? head.mid(0, open) : head.mid(0, 0);
    const Line type = !isNamed   ? head
                      : open < 0 ? head.mid(0, 0)
                                 : head.mid(open + 1, head.text.size() - open - 2).trimmed();
    item.set("name", name.text.toString().remove(u'\\')).set("type", type.text.toString());
    context.mark(name.place(), Mark::Argument);
    context.mark(type.place(), Mark::Option);
    lines = rst::dedented(lines, 1);
    lines[0] = first.mid(colon < 0 ? first.text.size() : colon + 1).trimmed();
    // Napoleon lets a list start right under the first line of a description.
    if (lines.size() > 1 && (rst::bulletSize(lines[1].text) > 0 || rst::enumeratorOf(lines[1].text)))
        lines.insert(1, first.mid(first.text.size()));
    rst::readBlocks(context, lines, item);
    return item;
}

void readItems(rst::Context& context, const Lines& lines, Node& section) {
    for (Index begin = 0; begin < lines.size();) {
        Index end = begin + 1;
        while (end < lines.size() && (lines[end].isBlank() || lines[end].indent() > lines[begin].indent()))
            ++end;
        Lines item = lines.mid(begin, end - begin);
        item[0] = item[0].trimmed();
        section.add(readItem(context, item, section.get("role")));
        begin = end;
    }
}

Node readSection(rst::Context& context, const Line& header, const QString& role, const Lines& body) {
    const QString title = header.text.chopped(1).toString();
    context.mark(header.place(), Mark::Keyword);
    Node section(role == u"admonition" ? Kind::Admonition : Kind::DocSection, header.place());
    if (section.kind == Kind::Admonition)
        section.set("type", title.toLower().remove(u' ').replace("warnings", "warning"));
    else
        section.set("role", role).add(Kind::Title, title);
    // A section that is written as a list already is ordinary reST.
    const bool isList = rst::bulletSize(body.first().text) > 0;
    const bool hasItems =
        role == u"parameters" || role == u"keywords" || role == u"attributes" || role == u"raises";
    if (hasItems && !isList)
        readItems(context, body, section);
    else if (role == u"returns" && !isList && dividingColon(body.first().text) > 0)
        section.add(readItem(context, body, role));
    else
        rst::readBlocks(context, body, section);
    return section;
}

} // namespace

void readBlocks(rst::Context& context, const Lines& lines, Node& parent) {
    Index proseStart = 0;
    for (Index at = 0; at < lines.size(); ++at) {
        const QString role = sectionRole(lines[at]);
        Index end = at + 1;
        while (!role.isEmpty() && end < lines.size() && (lines[end].isBlank() || lines[end].isIndented()))
            ++end;
        const Lines body = rst::withoutBlankEnds(rst::dedented(lines.mid(at + 1, end - at - 1)));
        if (body.isEmpty())
            continue;
        rst::readBlocks(context, lines.mid(proseStart, at - proseStart), parent, rst::Titles::Allowed);
        parent.add(readSection(context, lines[at], role, body));
        proseStart = end;
        at = end - 1;
    }
    rst::readBlocks(context, lines.mid(proseStart), parent, rst::Titles::Allowed);
}

} // namespace diglot::docstring
