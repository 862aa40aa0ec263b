#pragma once

#include <QtGlobal>

namespace diglot {

enum class ColourScheme : quint8 { System, Light, Dark };

/// Sets the style and icons of the application. Call it once.
void setUpAppearance();
void applyColourScheme(ColourScheme scheme);

} // namespace diglot
