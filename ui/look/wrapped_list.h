#pragma once

#include <QListWidget>
#include <QStyledItemDelegate>

namespace diglot {

/// Qt takes each line to be as tall as the one before, and so cuts off a Latin line after a Chinese one.
class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, option.fontMetrics.height() / 2);
    }
};

/// A list of plain texts that wrap to a narrow panel.
inline QListWidget* newWrappedList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setItemDelegate(new RoomyDelegate(list));
    list->setIconSize({16, 16});
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(40);
    return list;
}

} // namespace diglot
