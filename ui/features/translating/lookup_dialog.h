#pragma once

namespace diglot {

class Workbench;

/// Shows how the selected words, or any others, have been translated elsewhere.
void lookUpTranslations(Workbench& window);

} // namespace diglot
