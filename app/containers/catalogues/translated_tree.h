#pragma once

#include "containers/catalogues/translation.h"

namespace diglot {

/// What Sphinx would make of the page. Its places are in the translation's text, and its other documents are
/// the original's. Its root has the `fuzzy` messages. A message's node has `dropped` if Sphinx would publish
/// none or only some of its translation.
Tree treeOf(const Translation& translation, const DocumentId& id, const ReadOptions& options);

} // namespace diglot
