#include "look/tones.h"

#include <QGuiApplication>
#include <QPalette>

namespace diglot {

bool isDarkTheme() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
}

QColor colourOf(Tone tone, bool isDark) {
    constexpr std::array light{0x1F2933, 0x586573, 0xFFFFFF, 0xF4F6F9, 0xDDE3EA,
                               0x1A5FC0, 0x8F5500, 0xB92626, 0x1A6F3D};
    constexpr std::array dark{0xDCE2E9, 0x98A4B3, 0x1C1F23, 0x272B31, 0x3A414A,
                              0x74ADF7, 0xEAB04F, 0xF58080, 0x68C78E};
    return QColor::fromRgb((isDark ? dark : light)[size_t(tone)]);
}

QColor washOf(Tone tone, int alpha) {
    QColor colour = colourOf(tone);
    colour.setAlpha(alpha);
    return colour;
}

} // namespace diglot
