#pragma once

#include "markup/rewording/rewording.h"
#include "resolve/resolve.h"

namespace diglot {

/// Whether the page may also draw on its own text as a file: by including a part of itself, or by summarizing
/// an object that it describes. An edit then shows in other places too.
bool mayDrawOnItself(const Project& project, const ParsedDocument& document, const Resolved& resolved);

/// The way to the reworded node in the tree that was resolved before the edit. Empty if resolving did more
/// with its words than to leave them in place, or may do more with the new ones.
NodePath pathToReworded(const Project& project, const Tree& resolved, const Rewording& rewording);

} // namespace diglot
