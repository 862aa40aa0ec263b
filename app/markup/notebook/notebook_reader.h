#pragma once

#include "markup/notebook/cell_borders.h"
#include "markup/rst/context.h"

namespace diglot::notebook {

/// Reads a notebook's cells into `parent`. Each border is a comment, and a heading's section goes on through
/// the cells below it.
void readCells(rst::Context& context, const QString& text, Node& parent);

/// The type of the cell that the node is the border of, if it is one.
std::optional<CellType> borderType(const Node& node);
/// Whether the node is all of a code cell or a raw one.
inline bool isWholeCell(const Node& node) {
    return node.has("cell");
}
/// The formula of a code cell that begins with `%%latex`. Empty for any other node.
QString formulaOfCell(const Node& node);

/// MyST-NB reads a cell as any MyST page. Elsewhere it is Jupyter's Markdown, whatever MyST is told.
bool usesMystNb(const MarkupSettings& settings);
MarkupSettings settingsInCells(MarkupSettings settings);

} // namespace diglot::notebook
