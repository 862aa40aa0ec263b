#pragma once

namespace diglot {

class MenuBuilder;

void addFormatMenu(MenuBuilder& menus);
void addGoMenu(MenuBuilder& menus);

} // namespace diglot
