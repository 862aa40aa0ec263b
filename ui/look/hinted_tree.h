#pragma once

#include "look/row_delegate.h"
#include "look/tones.h"
#include <QPainter>
#include <QTreeWidget>

namespace diglot {

/// A list that says what to do next while it is empty.
class HintedTree : public QTreeWidget {
public:
    HintedTree(const QString& name, int columns) {
        setAccessibleName(name);
        setColumnCount(columns);
        setHeaderHidden(true);
        setRootIsDecorated(false);
    }

    /// Makes it one column of rows under headings, as a side panel has it.
    void showGroups() {
        setRootIsDecorated(true);
        setUniformRowHeights(true);
        setIndentation(12);
        setItemDelegate(new RowDelegate(this));
        setContextMenuPolicy(Qt::CustomContextMenu);
    }

    void setHint(const QString& hint) {
        hint_ = hint;
        viewport()->update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QTreeWidget::paintEvent(event);
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (topLevelItemCount() == 0)
            painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             hint_);
    }

private:
    QString hint_;
};

} // namespace diglot
