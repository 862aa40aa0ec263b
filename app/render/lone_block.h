#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// A tree that has only the block of a preview that `path` leads into, under the titles and signatures that
/// are around it. So that block is the last to be rendered from it.
Tree withLoneBlock(const Tree& tree, const NodePath& path);

} // namespace diglot
