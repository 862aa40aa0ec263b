#pragma once

#include "markup/rst/context.h"

namespace diglot::rst {

// Mistakes add nodes to `messages`, which the caller puts after the enclosing element.

/// An element of `kind` that holds the inline markup of `lines`.
Node inlineElement(Kind kind, Context& context, const Lines& lines, Nodes& messages);

struct InlinePiece {
    Node node;
    Range span; ///< Within the source's text.
};
QList<InlinePiece> readInlinePieces(Context& context, const Source& source, Nodes& messages);
Node textNode(const Source& source, Range span);

} // namespace diglot::rst
