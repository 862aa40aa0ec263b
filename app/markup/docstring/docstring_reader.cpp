#include "markup/docstring/docstring_reader.h"

#include "markup/docstring/items.h"
#include "markup/rst/block_parser.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace diglot::docstring {
namespace {

using rst::Line;
using rst::Lines;

Node readItem(rst::Context& context, Lines lines, const Section& section) {
    const Head head = headOf(lines.constFirst(), section);
    Node item(Kind::Parameter, rst::placeOf(lines));
    item.set("name", head.name.text.toString().remove(u'\\')).set("type", head.type.text.toString());
    context.mark(head.name.place(), Mark::Argument);
    context.mark(head.type.place(), Mark::Option);
    // Napoleon makes a term and its definition of a result whose second line is indented, and so two
    // messages.
    if (!context.options.keepsMessages || section.role != u"returns" || section.isUnderlined ||
        head.description.isBlank())
        lines = rst::dedented(lines, 1);
    lines[0] = head.description;
    const Line blank = head.description.mid(head.description.text.size());
    if (lines.size() > 1 && head.description.text.endsWith(u"::")) {
        // What follows is a block of code, though it lost its indentation with the description's.
        rst::readBlocks(context, {head.description.mid(0, head.description.text.size() - 1)}, item);
        const Lines code = rst::withoutBlankEnds(lines.mid(1));
        if (!code.isEmpty())
            item.add({Kind::LiteralBlock, rst::placeOf(code), rst::textOf(code)});
        return item;
    }
    // A list may start right under the first line of a description.
    if (lines.size() > 1 && (rst::bulletSize(lines[1].text) > 0 || rst::enumeratorOf(lines[1].text)))
        lines.insert(1, blank);
    docstring::readBlocks(context, lines, item);
    return item;
}

// NumPy lists bare names under "See Also", each perhaps with a description. False if this is prose.
bool readRelatedNames(rst::Context& context, const Section& section, Node& parent) {
    static const QRegularExpression names(R"(\A[\w.]++(?:, *[\w.]++)*+,?\z)");
    static const QRegularExpression name(R"([\w.]*\w)");
    const QList<Lines> items = itemsOf(section.body);
    const auto namesOf = [](const Lines& item) { return item[0].mid(0, dividingColon(item[0].text)); };
    if (!std::ranges::all_of(
            items, [&](const Lines& item) { return names.matchView(namesOf(item).text).hasMatch(); }))
        return false;
    Node& list = parent.add({Kind::DefinitionList, rst::placeOf(section.body)});
    for (const Lines& lines : items) {
        const Line listed = namesOf(lines);
        Node& item = list.add({Kind::DefinitionListItem, rst::placeOf(lines)});
        Node& term = item.add({Kind::Term, listed.place()});
        for (const auto& match : name.globalMatchView(listed.text)) {
            const Place place = listed.mid(match.capturedStart(), match.capturedLength()).place();
            if (!term.children.isEmpty())
                term.add({Kind::Text,
                          {{term.children.last().place.range.end, place.range.begin}, place.document},
                          ", "});
            term.add({Kind::CrossReference, place, match.captured()})
                .set("refdomain", "py")
                .set("reftype", "obj")
                .set("reftarget", match.captured());
        }
        Lines description = rst::dedented(lines, 1);
        description[0] = lines[0]
                             .mid(dividingColon(lines[0].text) < 0 ? lines[0].text.size()
                                                                   : dividingColon(lines[0].text) + 1)
                             .trimmed();
        rst::readBlocks(context, description, item.add(Kind::Definition));
    }
    return true;
}

void readContent(rst::Context& context, const Section& section, Node& node) {
    static const QStringList listing{"parameters", "keywords", "attributes", "receives",
                                     "raises",     "warns",    "methods"};
    const bool isResult = section.role == u"returns" || section.role == u"yields";
    // A section that is written as a list already is ordinary reST.
    const bool isPlain = section.body.isEmpty() || rst::bulletSize(section.body.first().text) > 0;
    if (!isPlain && (listing.contains(section.role) || (isResult && section.isUnderlined))) {
        for (const Lines& item : itemsOf(section.body))
            node.add(readItem(context, item, section));
    } else if (!isPlain && isResult && dividingColon(section.body.first().text) > 0) {
        node.add(readItem(context, section.body, section));
    } else if (isPlain || !section.isUnderlined || node.get("type") != u"seealso" ||
               !readRelatedNames(context, section, node)) {
        rst::readBlocks(context, section.body, node,
                        section.isUnderlined ? rst::Titles::Allowed : rst::Titles::Forbidden);
    }
}

Node readSection(rst::Context& context, const Section& section) {
    for (const Line& line : section.header)
        context.mark(line.place(), Mark::Keyword);
    Node node(section.role == u"admonition" ? Kind::Admonition : Kind::DocSection,
              rst::placeOf(section.header));
    if (node.kind == Kind::Admonition)
        node.set("type", section.title.toLower().remove(u' ').replace("warnings", "warning"));
    else
        node.set("role", section.role).add({Kind::Title, section.header.first().place(), section.title});
    node.set("section", section.title).set("style", section.isUnderlined ? "numpy" : "google");
    readContent(context, section, node);
    return node;
}

} // namespace

void readBlocks(rst::Context& context, const Lines& lines, Node& parent) {
    const QScopedValueRollback depth(context.depth, context.depth + 1);
    const auto titles = parent.kind == Kind::Parameter ? rst::Titles::Forbidden : rst::Titles::Allowed;
    Index proseStart = 0;
    for (Index at = 0; at < lines.size() && context.depth < maxNesting; ++at) {
        const auto section = sectionAt(lines, at, context.options.settings);
        if (!section)
            continue;
        rst::readBlocks(context, lines.mid(proseStart, at - proseStart), parent, titles);
        parent.add(readSection(context, *section));
        proseStart = section->end;
        at = section->end - 1;
    }
    rst::readBlocks(context, lines.mid(proseStart), parent, titles);
}

} // namespace diglot::docstring
