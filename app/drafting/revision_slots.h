#pragma once

#include "drafting/guard/guard.h"

namespace diglot {

/// The words of a piece of `source`, as the piece `into` of `target` must have them: in its markup, and with
/// links and images that lead to the same things from there.
Result<QString> sourceFor(const Project& project, const Reading& source, const Piece& piece,
                          const Reading& target, const Piece& into);

/// A slot for each piece of the blocks `ours` of `target` that must follow the blocks `theirs`, which once
/// said `before`. It fails if the two are divided so differently that no piece answers to another.
Result<QList<Slot>> revisionSlots(const Project& project, const Reading& source, const Blocks& theirs,
                                  const std::shared_ptr<const Reading>& target, const Blocks& ours,
                                  const QString& before);

} // namespace diglot
