#pragma once

#include <QStyledItemDelegate>

namespace diglot {

/// Draws a row of a side panel: its text, a muted detail after it, and a badge at the right edge.
class RowDelegate : public QStyledItemDelegate {
public:
    enum Role : int {
        DetailRole = Qt::UserRole + 100,
        BadgeRole,
        /// A `QPoint` of where a marked part of the text begins, and its length.
        MarkRole,
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace diglot
