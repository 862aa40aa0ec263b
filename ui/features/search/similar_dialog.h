#pragma once

namespace diglot {

class Workbench;

/// Offers to repeat the change at the cursor wherever the text reads alike. The change is the one since the
/// last save, or in a saved file since the last commit.
void applyToSimilar(Workbench& window);

} // namespace diglot
