#include "checks/check.h"
#include "markup/read.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// A line that is indented past the text of its bullet makes the line above a term in bold.
void reportDeepContinuation(Check& check, const Reading& reading, const Node& item) {
    const Node& term = item.children.first().children.first().children.first();
    const Node& body = item.children.first().children.first().children.last();
    const Index column = term.place.range.begin - lineAt(reading.text, term.place.range.begin).begin;
    if (body.children.isEmpty() || body.children.first().kind != Kind::Paragraph)
        return;
    const Range first = lineAt(reading.text, body.children.first().place.range.begin);
    const Index excess = leadingSpace(first.of(reading.text)).size() - column;
    Problem& problem = check.report(
        reading.id, firstLineOf(reading.text, body.children.first().place.range),
        Tr::tr(
            "This line is indented more than the text of its bullet, which turns the line above into a bold term."));
    QList<Edit> edits;
    for (Range line = first; excess > 0 && line.begin < body.place.range.end;
         line = lineAt(reading.text, std::min(line.end + 1, reading.text.size()))) {
        if (leadingSpace(line.of(reading.text)).size() >= excess)
            edits.append(Edit{{line.begin, line.begin + excess}});
        if (line.end >= reading.text.size())
            break;
    }
    if (!edits.isEmpty())
        problem.fixes.append({Tr::tr("Align it with the text above"), {{reading.id, edits}}});
}

// In a docstring, a line that is not indented past its parameter is read as another parameter.
void reportShallowContinuation(Check& check, const Reading& reading, const Node& section) {
    static const QRegularExpression names(R"(\A[*\w.]+(?:, *[*\w.]+)*\z)");
    for (const Node& item : section.children.mid(2)) {
        const QString name = section.get("role") == u"raises" ? item.get("type") : item.get("name");
        static const QRegularExpression typed(R"(\A[*\w]+ ?\()");
        if (item.kind != Kind::Parameter || names.match(name).hasMatch() || name.count(u' ') < 2 ||
            typed.match(name).hasMatch())
            continue;
        const Range line = firstLineOf(reading.text, item.place.range);
        offerEdit(
            check.report(
                reading.id, line,
                Tr::tr(
                    "This line is not indented under the item above, so it is published as an item of its own.")),
            Tr::tr("Indent it"), {{line.begin, line.begin}, "    "}, false);
    }
}

// Without a colon after the type, the lines of a result keep their indentation.
void reportDeepResult(Check& check, const Reading& reading, const Node& section) {
    visit(section, [&](const Node& node) {
        if (node.kind != Kind::DefinitionListItem || node.children.last().children.isEmpty())
            return;
        const QString term = node.children.first().place.range.of(reading.text).toString();
        const Node& body = node.children.last().children.first();
        if (node.children.size() == 2 && body.kind == Kind::Paragraph && term.count(u' ') >= 5 &&
            !term.endsWith(u':'))
            check.report(
                reading.id, firstLineOf(reading.text, body.place.range),
                Tr::tr(
                    "This line is indented more than the line above, which turns that line into a bold term."));
    });
}

void checkContinuationIndent(Check& check) {
    for (const Reading* reading : check.documents) {
        visit(reading->tree.root, [&](const Node& node) {
            if (node.place.document != 0 || node.children.isEmpty())
                return;
            if (node.kind == Kind::ListItem && node.children.first().kind == Kind::DefinitionList &&
                formatOf(reading->id) != Format::Markdown && !reading->entries.isEmpty())
                reportDeepContinuation(check, *reading, node);
            else if (node.kind == Kind::DocSection && node.get("style") == u"google" &&
                     listsNames(node.get("role")))
                reportShallowContinuation(check, *reading, node);
            else if (node.kind == Kind::DocSection && node.get("role") == u"returns")
                reportDeepResult(check, *reading, node);
        });
    }
}

} // namespace

Rule continuationIndent() {
    return {
        "continuation-indent",
        Severity::Warning,
        checkContinuationIndent,
        QT_TRANSLATE_NOOP(
            "Tr",
            "The second line of a parameter is indented too much, which makes a definition list of it, or too little, which makes it a parameter of its own."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip(x)\n\n    参数：\n        - **x** (float) - 输入，\n            不会被修改。\n",
         "            不会", "          不会"},
        Rule::RepairsMarkup};
}

} // namespace diglot::rules
