#pragma once

namespace diglot {

/// On X11 a line of input takes Ctrl+E and Ctrl+K for itself, as Emacs does. This leaves them to the menus.
void leaveMenuKeysToMenus();

} // namespace diglot
