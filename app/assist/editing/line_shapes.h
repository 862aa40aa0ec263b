#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// How an editor should wrap the lines of a document. Other lines hang under their indentation.
struct LineShapes {
    static LineShapes of(const ParsedDocument& document);

    /// For lines that begin with a marker, the offset that their continuation stands under.
    QList<Index> hangs;
    /// Drawn tables, which do not wrap.
    QList<Range> tables;
};

} // namespace diglot
