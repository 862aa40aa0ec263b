#include "markup/python_markdown/python_markdown_reader.h"

#include "markup/markdown/front_matter.h"
#include "markup/markdown/section_nesting.h"
#include "markup/python_markdown/stages.h"

namespace diglot::python_markdown {
namespace {

void nestHeadings(Node& parent) {
    for (Node& child : parent.children) {
        // They tell only the block reader where a later block belongs.
        removeAttribute(child, "unclosed");
        removeAttribute(child, "continues");
        if (!child.children.isEmpty())
            nestHeadings(child);
    }
    if (parent.child(Kind::Section))
        markdown::nestSections(std::exchange(parent.children, {}), parent);
}

void read(Reading& reading, const Rows& rows, Node& parent) {
    Node read;
    readStructure(reading, withHtmlHeld(reading, withFencesHeld(reading, withIncludes(reading, rows))), read);
    read.children += reading.footnotes;
    readInlines(reading, read);
    anchorHeadings(reading.extensions, read);
    nestHeadings(read);
    parent.children += read.children;
}

} // namespace

void readBlocks(rst::Context& context, const rst::Lines& lines, Node& parent) {
    Reading reading(context);
    read(reading, rowsOf(lines), parent);
}

void readPage(rst::Context& context, const QString& text, Node& root) {
    const Index begin = markdown::readFrontMatter(context, context.keep({MappedText(text)}), root);
    Reading reading(context);
    Rows rows = rowsOf(context.linesOf({MappedText(text.mid(begin), begin)}, tabWidth));
    // Every page ends with these files, which mostly define abbreviations and addresses.
    for (const QString& path : reading.extensions.option("pymdownx.snippets", "auto_append").toStringList()) {
        rst::Source appended;
        appended.mapped.appendStandIn("\n--8<-- \"" + path + u'"', {text.size(), text.size()});
        rows += rowsOf(context.linesOf(appended));
    }
    read(reading, rows, root);
}

} // namespace diglot::python_markdown
