#pragma once

#include "markup/parsed_document.h"

namespace diglot {

/// Notes on a tree in which flavour its document is read.
void noteFlavour(Tree& tree, Flavour flavour);
Flavour flavourOf(const Tree& tree);
/// True of a Markdown file, and of a docstring in a project whose pages are MkDocs'.
bool isInMarkdown(const ParsedDocument& document);

} // namespace diglot
