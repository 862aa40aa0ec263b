#pragma once

namespace diglot {

/// Gives every editor the font and white space that the settings name now.
void applyEditorPreferences();
/// Makes the text of all editors larger or smaller, and remembers it. No steps give the usual size back.
void zoomEditors(int steps);

} // namespace diglot
