#pragma once

#include "markup/markdown/myst_lines.h"
#include "markup/rst/context.h"

// The extensions of MyST that are read from what cmark has made of them.
namespace diglot::markdown {

Node nodeOf(const MystBlock& block, const rst::Source& source);
/// Applies inline attributes, substitutions and replacements to the text within a paragraph, title or cell.
void readMystInlines(rst::Context& context, Node& parent);
/// The fields of a paragraph that begins with `:name:`, or nothing.
std::optional<Node> readFieldList(rst::Context& context, const rst::Source& source, Range paragraph);
/// Makes a definition list of each list that is marked `definitions` and the paragraph before it, and gives
/// the attributes that stand on a line of their own to the block below.
void joinMystBlocks(Nodes& blocks);

} // namespace diglot::markdown
