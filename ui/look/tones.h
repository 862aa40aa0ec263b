#pragma once

#include <QColor>

namespace diglot {

/// The colours of widgets, editors and previews. `resources/web/page.css` has each under the same name.
enum class Tone : quint8 { Text, Muted, Paper, Tint, Rule, Accent, Caution, Danger, Good };

bool isDarkTheme();
QColor colourOf(Tone tone, bool isDark = isDarkTheme());
/// The same, faint enough to stand behind text.
QColor washOf(Tone tone, int alpha = 44);

/// In pixels: between related controls, and around a panel's contents.
inline constexpr int smallGap = 4;
inline constexpr int panelMargin = 8;

} // namespace diglot
