#include "look/flat_style.h"

#include "look/icons.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace diglot {
namespace {

void drawBox(QPainter& painter, const QRectF& area, const QColor& fill,
             const QColor& edge = Qt::transparent) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

QColor fillOf(QStyle::State state) {
    return state & (QStyle::State_On | QStyle::State_Sunken)                  ? washOf(Tone::Accent)
           : state & QStyle::State_MouseOver && state & QStyle::State_Enabled ? washOf(Tone::Muted)
                                                                              : QColor(Qt::transparent);
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool hasFocus = option->state & State_HasFocus;
        switch (element) {
        case PE_IndicatorTabClose:
            return iconOf(Icon::Close, option->state & State_Raised ? Tone::Accent : Tone::Muted)
                .paint(painter, option->rect.adjusted(1, 1, -1, -1));
        case PE_PanelButtonTool:
            if (!(option->state & State_AutoRaise))
                return drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
            return drawBox(*painter, option->rect, fillOf(option->state));
        case PE_PanelButtonCommand: {
            const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            const bool isDefault = button && button->features & QStyleOptionButton::DefaultButton;
            drawBox(*painter, option->rect, option->palette.button().color(),
                    hasFocus || isDefault ? colourOf(Tone::Accent) : washOf(Tone::Muted, 110));
            return drawBox(*painter, option->rect, fillOf(option->state));
        }
        case PE_PanelItemViewRow:
            return;
        case PE_PanelItemViewItem:
            if (!(option->state & State_Selected))
                break;
            return painter->fillRect(option->rect,
                                     washOf(option->state & State_Active ? Tone::Accent : Tone::Muted, 56));
        case PE_FrameStatusBarItem:
        case PE_FrameTabBarBase:
            return;
        default:
            break;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // An empty box would vanish in the dark.
        if ((element == PE_IndicatorCheckBox || element == PE_FrameLineEdit) && isDarkTheme() && !hasFocus)
            drawBox(*painter, option->rect, Qt::transparent,
                    washOf(Tone::Muted, element == PE_FrameLineEdit ? 110 : 255));
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect area = option->rect;
        if (element == CE_Splitter) {
            painter->fillRect(area, colourOf(Tone::Rule));
        } else if (element == CE_TabBarTabShape) {
            painter->fillRect(area,
                              option->state & State_Selected ? colourOf(Tone::Paper) : fillOf(option->state));
            if (option->state & State_Selected)
                painter->fillRect(area.x(), area.y(), area.width(), 2, colourOf(Tone::Accent));
        } else if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
                   item && element == CE_ItemViewItem) {
            // The selection is a wash, on which text keeps its colour.
            QStyleOptionViewItem plain = *item;
            plain.palette.setColor(QPalette::HighlightedText, plain.palette.color(QPalette::Text));
            QProxyStyle::drawControl(element, &plain, painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control != CC_ScrollBar || !bar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        painter->fillRect(option->rect, colourOf(Tone::Paper));
        if (bar->maximum > bar->minimum)
            drawBox(*painter,
                    subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    washOf(Tone::Muted, option->state & (State_MouseOver | State_Sunken) ? 150 : 80));
    }

    // Scroll bars have no arrows.
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control != CC_ScrollBar || !bar)
            return QProxyStyle::subControlRect(control, option, part, widget);
        constexpr int shortestHandle = 28;
        const bool isUpright = bar->orientation == Qt::Vertical;
        const int length = isUpright ? bar->rect.height() : bar->rect.width();
        const qint64 whole = std::max<qint64>(qint64(bar->maximum) - bar->minimum + bar->pageStep, 1);
        const int handle =
            std::min(std::max(int(qint64(length) * bar->pageStep / whole), shortestHandle), length);
        const int start =
            sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - handle);
        const auto span = [&](int from, int size) {
            return isUpright ? QRect(0, from, bar->rect.width(), size)
                             : QRect(from, 0, size, bar->rect.height());
        };
        return part == SC_ScrollBarSlider    ? span(start, handle)
               : part == SC_ScrollBarSubPage ? span(0, start)
               : part == SC_ScrollBarAddPage ? span(start + handle, length - start - handle)
               : part == SC_ScrollBarGroove  ? span(0, length)
                                             : QRect();
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_SplitterWidth     ? 1
               : metric == PM_ScrollBarExtent ? 12
               : metric == PM_MenuButtonIndicator && widget && widget->inherits("QToolButton")
                   ? 0
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        // Every menu bar asks for this one, and Fusion would read its images at the start.
        if (icon == SP_ToolBarHorizontalExtensionButton)
            return iconOf(Icon::Forward);
        return icon == SP_DialogCloseButton || icon == SP_LineEditClearButton
                   ? iconOf(Icon::Close)
                   : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

QStyle* newFlatStyle() {
    return new FlatStyle;
}

} // namespace diglot
