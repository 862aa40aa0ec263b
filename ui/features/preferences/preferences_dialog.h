#pragma once

namespace diglot {

class Workbench;

/// The interface's language, the editors' text, and the keys of the commands that have one.
void showPreferences(Workbench& window);

} // namespace diglot
