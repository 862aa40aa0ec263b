#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// Whether front matter would be read as before, but for the words that the edits put in its title or
/// description. A colon, a quote or a hash sign may end a value there.
bool keepsFrontMatter(const ParsedDocument& document, const QList<Edit>& edits);

} // namespace diglot
