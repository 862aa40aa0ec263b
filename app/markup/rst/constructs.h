#pragma once

#include "markup/rst/block_parser.h"

namespace diglot::rst {

// The body elements, in the order in which they are tried.

bool readBlockQuote(BlockParser& parser);
bool readBulletList(BlockParser& parser);
bool readEnumeratedList(BlockParser& parser);
bool readFieldList(BlockParser& parser);
bool readOptionList(BlockParser& parser);
bool readDoctest(BlockParser& parser);
bool readLineBlock(BlockParser& parser);
bool readGridTable(BlockParser& parser);
bool readSimpleTable(BlockParser& parser);
bool readExplicitMarkup(BlockParser& parser);
bool readCopiedExample(BlockParser& parser);
bool readOverline(BlockParser& parser);
bool readUnderlinedTitle(BlockParser& parser);
bool readDefinitionList(BlockParser& parser);
void readParagraph(BlockParser& parser);

/// One block quote, or several where attributions divide the lines.
Nodes blockQuotes(Context& context, const Lines& lines);
/// Makes a line block of lines, nesting those that are indented further.
Node nestedLineBlock(Place place, const Nodes& lines, const QList<Index>& indents);

} // namespace diglot::rst
