#include "look/appearance.h"

#include "look/field_keys.h"
#include "look/flat_style.h"
#include "look/tones.h"

#include <BreezeIcons>
#include <QApplication>
#include <QIcon>
#include <QStyleHints>
#include <QTimer>
#include <QToolTip>

namespace diglot {
namespace {

ColourScheme chosenScheme = ColourScheme::System;

QPalette paletteOf(bool isDark) {
    const auto tone = [isDark](Tone each) { return colourOf(each, isDark); };
    QPalette palette(isDark ? tone(Tone::Rule) : tone(Tone::Paper), tone(Tone::Tint));
    QColor faded = tone(Tone::Muted);
    faded.setAlpha(150);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, tone(Tone::Text));
        palette.setColor(QPalette::Disabled, role, faded);
    }
    palette.setColor(QPalette::Base, tone(Tone::Paper));
    palette.setColor(QPalette::ToolTipBase, tone(Tone::Paper));
    palette.setColor(QPalette::PlaceholderText, tone(Tone::Muted));
    palette.setColor(QPalette::Highlight, tone(Tone::Accent));
    palette.setColor(QPalette::HighlightedText, tone(Tone::Paper));
    palette.setColor(QPalette::Link, tone(Tone::Accent));
    return palette;
}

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
    leaveMenuKeysToMenus();
    QApplication::setStyle(newFlatStyle());
    QApplication::styleHints()->setShowShortcutsInContextMenus(true);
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
    QToolTip::setPalette(paletteOf(isDark));
}

} // namespace diglot
