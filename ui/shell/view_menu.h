#pragma once

namespace diglot {

class MenuBuilder;

void addViewMenu(MenuBuilder& menus);

} // namespace diglot
