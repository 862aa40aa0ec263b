#pragma once

namespace diglot {

class MenuBuilder;

void addTranslationMenu(MenuBuilder& menus);

} // namespace diglot
