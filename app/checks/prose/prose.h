#pragma once

#include "checks/check.h"
#include "checks/prose/prose_map.h"

namespace diglot {

/// The stretches that the map has as prose or as doubtful, block by block.
QList<Prose> proseOf(const Reading& reading, const ProseMap& map);
inline QList<Prose> proseOf(const Reading& reading) {
    return proseOf(reading, ProseMap(reading));
}
/// A rule can only say that its fix keeps the meaning of prose. Wherever such a fix would touch anything that
/// is not known to be prose, this makes it a fix that is only offered.
void doubtFixesBeyondProse(Check& check, QList<Problem>& problems);

} // namespace diglot
