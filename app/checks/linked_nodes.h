#pragma once

#include "checks/check.h"

namespace diglot {

/// Whether the links, images and substitutions in `document` are judged while `reading` is checked. Those of
/// an included file mean something only on the page that includes it, unless the file is a page itself.
bool isLinkedHere(const Check& check, const Reading& reading, const DocumentId& document);

/// Calls `visitor` on each such node of the resolved page, with the document that it is written in.
void visitLinked(Check& check, const Reading& reading,
                 const std::function<void(const Node&, const DocumentId&)>& visitor);

} // namespace diglot
