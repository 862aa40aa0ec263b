#pragma once

#include <QListWidget>

namespace diglot {

/// A list of plain texts that wrap to a narrow panel.
inline QListWidget* newWrappedList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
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
