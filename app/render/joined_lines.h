#pragma once

#include "markup/node.h"

#include <optional>

namespace diglot {

/// The node without the line breaks that lie between two Chinese characters, where a browser would show a
/// space. Nothing if it has none.
std::optional<Node> withLinesJoined(const Node& node);

} // namespace diglot
