#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// The edits, and those that move the underlines of titles and the borders of drawn tables to fit them.
QList<Edit> keptInShape(const ParsedDocument& document, const QList<Edit>& edits);
/// The same for the headings and tables in one part of it.
QList<Edit> keptInShape(const ParsedDocument& document, const Node& part, const QList<Edit>& edits);
/// The same for edits that only put other words in some places. It fails if the result is read differently
/// anywhere else.
Result<QList<Edit>> reworded(const ParsedDocument& document, const QList<Edit>& edits);

} // namespace diglot
