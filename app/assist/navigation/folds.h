#pragma once

#include "markup/tree.h"

namespace diglot {

/// Lines that can be put away under the line that introduces them.
struct Fold {
    /// Where that line begins.
    Index head = 0;
    /// From the start of the first hidden line to the end of the last.
    Range body;
};

/// The sections, directives, tables and long list items of a document, or the definitions of a Python file.
/// They are in order, and no two have the same head.
QList<Fold> foldsOf(const Tree& tree, const QString& text);

} // namespace diglot
