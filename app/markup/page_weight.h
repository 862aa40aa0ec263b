#pragma once

#include "markup/tree.h"

namespace diglot {

/// The characters in a node and all below it, where each element counts for 32 more.
Index weightOf(const Node& node);

/// Replaces all that the tree holds with the reason why it is not read, which `refusalOf` then gives.
void refuse(Tree& tree, const QString& reason);
void refuseAsTooLarge(Tree& tree);
/// Empty unless the document passed a limit, and was refused as a whole.
QString refusalOf(const Tree& tree);

} // namespace diglot
