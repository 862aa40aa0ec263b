#pragma once

namespace diglot {

class Workbench;

/// The interface's language, the editors' text, and the keys of the commands that have one.
void showPreferences(Workbench& window);
/// The same, with the cursor in the address of the service for drafts.
void showServicePreferences(Workbench& window);

} // namespace diglot
