#include "shell/appearance.h"

#include <BreezeIcons>
#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>

namespace diglot {
namespace {

ColourScheme chosenScheme = ColourScheme::System;

QPalette paletteOf(bool isDark) {
    const QColor window = isDark ? QColor(0x2A, 0x2E, 0x33) : QColor(0xF2, 0xF3, 0xF5);
    const QColor text = isDark ? QColor(0xDC, 0xE2, 0xE9) : QColor(0x1F, 0x29, 0x33);
    QPalette palette(isDark ? window.lighter(125) : window.lighter(103), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role,
                         isDark ? QColor(0x75, 0x7D, 0x87) : QColor(0xA0, 0xA6, 0xAE));
    }
    palette.setColor(QPalette::Base, isDark ? QColor(0x1F, 0x22, 0x26) : QColor(Qt::white));
    palette.setColor(QPalette::PlaceholderText, QColor(0x80, 0x88, 0x92));
    palette.setColor(QPalette::Highlight, QColor(0x2F, 0x7B, 0xE0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

// Fusion is the one style that follows a palette everywhere, but its button to close a tab is a red alarm.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorTabClose)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const QRectF cross = QRectF(0, 0, 7, 7).translated(QRectF(option->rect).center() - QPointF(3.5, 3.5));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(option->palette.color(option->state & State_Raised ? QPalette::Highlight
                                                                                : QPalette::PlaceholderText),
                             1.5));
        painter->drawLine(cross.topLeft(), cross.bottomRight());
        painter->drawLine(cross.topRight(), cross.bottomLeft());
        painter->restore();
    }
};

} // namespace

void setUpAppearance() {
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(QIcon(":/icons/diglot.svg"));
    BreezeIcons::initIcons();
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp,
                     [] { applyColourScheme(chosenScheme); });
}

void applyColourScheme(ColourScheme scheme) {
    chosenScheme = scheme;
    const bool isDark =
        scheme == ColourScheme::Dark || (scheme == ColourScheme::System &&
                                         QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark);
    QIcon::setThemeName(isDark ? "breeze-dark" : "breeze");
    QApplication::setPalette(paletteOf(isDark));
}

} // namespace diglot
