#pragma once

#include "text/problem.h"

#include <QWidget>

namespace diglot {

class DocumentEditor;

QString tooltipOf(const QList<Problem>& problems);

/// The editor's margin: the lines' numbers in the file, a sign for each line with a problem, and bars beside
/// lines that are uncommitted, alone or behind. A click beside a heading folds it.
class Gutter : public QWidget {
    Q_OBJECT
public:
    explicit Gutter(DocumentEditor* editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    DocumentEditor* editor_;
};

} // namespace diglot
