#pragma once

namespace diglot {

class MenuBuilder;

void addFormatMenu(MenuBuilder& menus);
void addCellMenu(MenuBuilder& menus);
void addGoMenu(MenuBuilder& menus);
void addCursorCommands(MenuBuilder& menus);
void addFoldingCommands(MenuBuilder& menus);

} // namespace diglot
