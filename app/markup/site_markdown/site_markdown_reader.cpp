#include "markup/site_markdown/site_markdown_reader.h"

#include "markup/markdown/front_matter.h"
#include "markup/markdown/markdown_reader.h"
#include "markup/markdown/section_nesting.h"
#include "markup/site_markdown/stages.h"

#include <QScopedValueRollback>

namespace diglot::site_markdown {
namespace {

void nestAllSections(Node& parent) {
    for (Node& child : parent.children)
        nestAllSections(child);
    if (parent.child(Kind::Section))
        markdown::nestSections(std::exchange(parent.children, {}), parent);
}

} // namespace

Nodes readFlat(rst::Context& context, const rst::Source& source, Range range) {
    if (context.depth >= maxNesting)
        return {context.report(
            "nesting", rst::Level::Error, source.place({range.begin, range.begin}),
            Tr::tr("This is nested more than %1 levels deep, so it is left out.").arg(maxNesting))};
    Reading reading(context, source, range);
    Draft draft = [&] {
        const QScopedValueRollback depth(context.depth, context.depth + 1);
        return draftOf(reading);
    }();
    Node read(Kind::Document, reading.place(range));
    markdown::readPlainBlocks(context, draft.source, read);
    assemble(reading, draft, read);
    return read.children;
}

void readPage(rst::Context& context, const QString& text, Node& root) {
    const rst::Source& source = context.keep({MappedText(text)});
    const Index begin = markdown::readFrontMatter(context, source, root);
    root.children += readFlat(context, source, {begin, text.size()});
    if (context.options.settings.flavour == Flavour::Hugo)
        narrowBareAddresses(root);
    anchorHeadings(context.options.settings, root);
    nestAllSections(root);
}

} // namespace diglot::site_markdown
