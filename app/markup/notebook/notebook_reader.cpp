#include "markup/notebook/notebook_reader.h"

#include "markup/markdown/markdown_reader.h"

namespace diglot::notebook {

void readCells(rst::Context& context, const QString& text, Node& parent) {
    markdown::readBlocks(context, context.keep({MappedText(text)}), parent);
}

} // namespace diglot::notebook
