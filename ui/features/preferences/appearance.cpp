#include "features/preferences/appearance.h"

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
constexpr QColor grey(0x80, 0x88, 0x92);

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
    palette.setColor(QPalette::PlaceholderText, grey);
    palette.setColor(QPalette::Highlight, QColor(0x2F, 0x7B, 0xE0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, isDark ? QColor(0x7A, 0xB4, 0xFF) : QColor(0x1A, 0x5F, 0xC4));
    return palette;
}

void drawCross(QPainter& painter, const QRectF& area, const QColor& colour, double size) {
    const QRectF cross = QRectF(0, 0, size, size).translated(area.center() - QPointF(size, size) / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, size / 4.5));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
    painter.restore();
}

// Fusion is the one style that follows a palette everywhere. Its button to close a tab is a red alarm,
// though, and its icons and empty check boxes vanish in the dark.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorTabClose)
            return drawCross(*painter, option->rect,
                             option->palette.color(option->state & State_Raised ? QPalette::Highlight
                                                                                : QPalette::PlaceholderText),
                             7);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && option->palette.window().color().lightness() < 128 &&
            !(option->state & State_HasFocus)) {
            painter->save();
            painter->setPen(grey);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        // No dock floats, and loading this icon for them would take a twentieth of the start.
        if (icon == SP_TitleBarNormalButton)
            return {};
        if (icon != SP_TitleBarCloseButton && icon != SP_DialogCloseButton && icon != SP_LineEditClearButton)
            return QProxyStyle::standardIcon(icon, option, widget);
        QPixmap cross(64, 64);
        cross.fill(Qt::transparent);
        QPainter painter(&cross);
        drawCross(painter, cross.rect(), grey, 32);
        painter.end();
        return cross;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

// A blinking cursor is all that would keep an idle window using the CPU, so it comes to rest.
class CursorRest : public QObject {
public:
    explicit CursorRest(QObject* application) : QObject(application) {
        idle_.setSingleShot(true);
        idle_.start(8000);
        connect(&idle_, &QTimer::timeout, [] { QApplication::setCursorFlashTime(0); });
        application->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (const auto type = event->type();
            type == QEvent::KeyPress || type == QEvent::InputMethod || type == QEvent::MouseButtonPress) {
            if (!idle_.isActive())
                QApplication::setCursorFlashTime(flashTime_);
            idle_.start();
        }
        return false;
    }

private:
    const int flashTime_ = QApplication::cursorFlashTime();
    QTimer idle_;
};

} // namespace

void setUpAppearance() {
    new CursorRest(qApp);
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
