#include "look/row_delegate.h"

#include "look/tones.h"

#include <QPainter>
#include <QWidget>

namespace diglot {

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    // An open row would get the icon of a button that is on.
    row.state &= ~QStyle::State_Open;
    const QStyle* style = row.widget->style();
    QRect room =
        style->subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget).adjusted(2, 0, -smallGap, 0);
    const QString text = std::exchange(row.text, {});
    style->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
    const QFontMetrics metrics(row.font);
    painter->save();
    painter->setFont(row.font);
    painter->setPen(colourOf(Tone::Muted));
    if (const QString badge = index.data(BadgeRole).toString(); !badge.isEmpty()) {
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, badge);
        room.setRight(room.right() - metrics.horizontalAdvance(badge) - panelMargin);
    }
    const QString shown = metrics.elidedText(text, row.textElideMode, room.width());
    const QRect rest = room.adjusted(metrics.horizontalAdvance(shown) + panelMargin, 0, 0, 0);
    if (rest.width() > 7 * metrics.averageCharWidth())
        painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                          metrics.elidedText(index.data(DetailRole).toString(), Qt::ElideLeft, rest.width()));
    if (const QPoint mark = index.data(MarkRole).toPoint(); mark.y() > 0) {
        const int left = metrics.horizontalAdvance(text.left(mark.x()));
        const int width = metrics.horizontalAdvance(text.mid(mark.x(), mark.y()));
        painter->fillRect(QRect(room.x() + left, room.y() + 2, width, room.height() - 4) & room,
                          washOf(Tone::Caution, 80));
    }
    painter->setPen(row.palette.color(QPalette::Text));
    painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    painter->restore();
}

// As tall for Latin letters as for Chinese ones, whose font is taller.
QSize RowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {0, option.fontMetrics.height() + 2 * smallGap};
}

} // namespace diglot
