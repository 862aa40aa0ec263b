#pragma once

#include "markup/rst/context.h"

namespace diglot::notebook {

void readCells(rst::Context& context, const QString& text, Node& parent);

} // namespace diglot::notebook
